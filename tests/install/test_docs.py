"""Runs the examples of the installed manual, against the installed product."""

import doctest
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from places import OUTSIDE, build, prefix, python, run

MANUAL = "share/doc/gavotte"


def pages():
    return sorted((prefix() / MANUAL).rglob("*.md"))


def blocks(language):
    found = [block for page in pages()
             for block in re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)]
    assert found, language
    return found


class DocsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=OUTSIDE))
        shutil.copytree(prefix() / MANUAL / "data", self.folder / "data")
        (self.folder / "build").symlink_to(prefix() / "bin")

    def shell(self, script, text=""):
        return subprocess.run(["bash", "-c", script], cwd=self.folder, input=text, capture_output=True, text=True,
                              env={**os.environ, "PATH": f"{prefix() / 'bin'}:{os.environ['PATH']}"})

    def test_transcripts(self):
        for block in blocks("console"):
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
                output = self.shell(command).stdout
                with self.subTest(command):
                    self.assertTrue(doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output)

    def test_commands(self):
        for command in re.findall("^gavotte .*", "".join(blocks("sh")), re.MULTILINE):
            done = self.shell(command)
            self.assertEqual(done.returncode, 2 if "faults" in command and "|" not in command else 0, command)
            self.assertNotIn("gavotte:", done.stderr)

    def test_files(self):
        problems = [*blocks("dlx"), *(block for block in blocks("json") if '"primary"' in block)]
        for command, samples in ("cover count", problems), ("tile", blocks("tile")):
            for sample in samples:
                self.assertEqual(self.shell(f"gavotte {command}", sample).returncode, 0, sample)

    def test_python(self):
        (self.folder / "examples.txt").write_text("\n".join(blocks("pycon")))
        self.assertEqual(run(python(), "-m", "doctest", "examples.txt", cwd=self.folder), "")
        [job] = blocks("python")
        (self.folder / "job.py").write_text(job)
        self.assertRegex(run(python(), "job.py", cwd=self.folder), r"(?ms)^3$.*'ambiguous'")

    def test_the_slurm_array(self):
        task, total = blocks("bash")
        shutil.copy(self.folder / "data/rota.dlx", self.folder / "problem.dlx")
        self.assertEqual(self.shell(f"for SLURM_ARRAY_TASK_ID in $(seq 1000); do {task} done; {total}").stdout, "3\n")

    def test_cpp(self):
        finding = next(block for block in blocks("cmake") if "find_package" in block).replace("::dlx", "::sudoku")
        (self.folder / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.21)\nproject(p CXX)\nadd_executable(my_program main.cc)\n{finding}")
        for program in blocks("cpp"):
            (self.folder / "main.cc").write_text(program)
            output = run(build(self.folder, f"-DCMAKE_PREFIX_PATH={prefix()}") / "my_program")
            self.assertEqual(output.splitlines(), re.findall(r'"\\n";  // (.*)', program))

    def test_links(self):
        for page in pages():
            prose = re.sub("```.*?```", "", page.read_text(), flags=re.DOTALL)
            for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
                headings = re.findall("^#+ (.*)", (page.parent / (name or page.name)).read_text("latin-1"),
                                      re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
                self.assertIn(anchor, ["", *anchors], page)

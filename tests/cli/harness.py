"""Runs the command that the environment variable GAVOTTE names."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"
GAVOTTE = os.environ.get("GAVOTTE", str(ROOT / "build" / "gavotte"))
SANITIZED = bool(os.environ.get("GAVOTTE_SANITIZED"))

PUZZLE = ".6.1.4.5...83.56..2.......18..4.7..6..6...3..7..9.1..45.......2..72.69...4.5.8.7."
SOLUTION = "963174258178325649254689731821437596496852317735961824589713462317246985642598173"
AMBIGUOUS = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
EMPTY = "." * 81


def run(*arguments, text="", **options):
    options.setdefault("stdout", subprocess.PIPE)
    done = subprocess.run([GAVOTTE, *map(str, arguments)], input=text, encoding="utf-8",
                          stderr=subprocess.PIPE, timeout=300, **options)
    assert done.returncode in (0, 1, 2, 3) and "Sanitizer" not in done.stderr, done.stderr
    return done


def records(*arguments, **options):
    output = run(*arguments, "--format", "jsonl", **options).stdout
    return [json.loads(line) for line in output.split("\n") if line]


def column(rows, field):
    return [row.get(field) for row in rows]


def start(*arguments):
    pipe = subprocess.PIPE
    return subprocess.Popen([GAVOTTE, *map(str, arguments)], text=True,
                            stdin=pipe, stdout=pipe, stderr=pipe)


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

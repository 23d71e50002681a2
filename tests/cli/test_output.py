"""Where output goes, and what a fault leaves behind."""

import gzip
import json
import os
import resource
import unittest

from harness import EMPTY, PUZZLE, SANITIZED, SOLUTION, CommandTest, records, run


class OutputTest(CommandTest):
    def test_a_link_stays_one_even_without_its_target(self):
        (self.folder / "link").symlink_to("target")
        run("solve", "--format", "line", "-o", self.folder / "link", text=PUZZLE)
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual((self.folder / "target").read_text(), SOLUTION + "\n")

    def test_a_descriptor_keeps_appending(self):
        with open(self.write("log", "first\n"), "a") as log:
            run("solve", "--format", "line", "-o", f"/dev/fd/{log.fileno()}", text=PUZZLE, pass_fds=[log.fileno()])
        self.assertEqual((self.folder / "log").read_text().split(), ["first", SOLUTION])

    def test_gzip(self):
        run("solve", "-o", self.folder / "set.JSON.gz", text=(PUZZLE + "\n") * 3000)
        self.assertEqual(len(json.loads(gzip.decompress((self.folder / "set.JSON.gz").read_bytes()))), 3000)

    def test_an_extension_that_would_lie_is_refused(self):
        for command, name in ("print", "book.pdf"), ("solve", "set.xlsx"), ("solve", "set.svg"), ("rate", "a.csv.zip"):
            done = run(command, "-o", self.folder / name, text=PUZZLE)
            self.assertEqual((done.returncode, "writes no" in done.stderr, os.listdir(self.folder)), (2, True, []))

    def test_a_long_csv_row_reads_back(self):
        note = '"x",' * 500_000
        table = run("solve", "--format", "csv", text=json.dumps({"puzzle": PUZZLE, "note": note})).stdout
        self.assertTrue(records("check", text=table)[0]["meta"]["note"] == note)

    def test_direction_controls_are_escaped_for_people_only(self):
        source = json.dumps({"id": "a\u202eb\u2066", "puzzle": EMPTY})
        self.assertIn("(a\\u202eb\\u2066)", run("check", text=source).stdout)
        self.assertEqual(records("check", text=source)[0]["id"], "a\u202eb\u2066")

    @unittest.skipIf(SANITIZED, "the sanitizers need vast address space")
    def test_running_out_of_memory_keeps_the_old_file(self):
        old = self.write("count", "old")
        done = run("cover", "count", "-o", old, text="a b\n" + "a b\n" * 4_000_000,
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (80 << 20, 80 << 20)))
        self.assertEqual((done.returncode, "out of memory" in done.stderr), (2, True))
        self.assertEqual((old.read_text(), os.listdir(self.folder)), ("old", ["count"]))

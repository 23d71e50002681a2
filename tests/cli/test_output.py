"""Where output goes, and what a fault leaves behind."""

import gzip
import json
import os
import resource
import unittest

from harness import EMPTY, PUZZLE, SANITIZED, SOLUTION, CommandTest, records, run

CHOICES = "a b c\n" + "a |1\nb |2\nc |3\n" * 4
PIGEONS = ("p0 p1 p2 p3 p4 p5 | h0 h1 h2 h3 h4\n"
           + "".join(f"p{pigeon} h{hole}\n" for pigeon in range(6) for hole in range(5)))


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


class WholeResultTest(CommandTest):
    def fail_to_replace(self, *arguments, code=3, **options):
        """Returns what was left beside the old file, if anything."""
        old = self.write("old.txt", PUZZLE)
        done = run(*arguments, "-o", old, **options)
        self.assertEqual((done.returncode, old.read_text()), (code, PUZZLE), arguments)
        self.assertEqual(list(self.folder.glob(".gavotte*")), [])
        partial = self.folder / "old.partial.txt"
        self.assertEqual(partial.exists(), str(partial) in done.stderr, arguments)
        kept = partial.read_text() if partial.exists() else None
        partial.unlink(missing_ok=True)
        return kept

    def test_what_a_limit_cut_short_goes_beside_the_file(self):
        whole = records("cover", "why", "--stats", text=PIGEONS)[0]["nodes"]
        for arguments, text, expected in [
                ("cover count --engine dlx --max-nodes 20", "3|a\n" + "a\n" * 9, "undecided: at least"),
                ("cover solve --all --max-nodes 20", CHOICES, "Solution 2"),
                ("cover best --top 9 --start 0,1,2 --max-nodes 0", CHOICES, "not proved cheapest"),
                (f"cover why --max-nodes {whole - 1}", PIGEONS, "Fewer might fail too"),
                ("cover estimate --max-nodes 1", CHOICES, "undecided: about"),
                ("tile --max-nodes 100", "region 8x8\npieces dominoes any", "undecided: at least")]:
            self.assertIn(expected, self.fail_to_replace(*arguments.split(), text=text) or "", arguments)

    def test_an_undecided_run_with_nothing_to_show_leaves_no_file(self):
        for command in "count", "solve", "best", "why", "marginals", "sample":
            self.assertIsNone(self.fail_to_replace("cover", command, "--max-nodes", 1, text=PIGEONS), command)
        for flags in [], ["--first"]:
            self.assertIsNone(self.fail_to_replace("tile", "--max-nodes", 1, *flags,
                                                   text="region 6x10\npieces pentominoes"))

    def test_that_there_is_no_solution_is_a_whole_result(self):
        old = self.write("old.json", "old")
        self.assertEqual((run("cover", "solve", "-o", old, text=PIGEONS).returncode, old.read_text()), (1, "[]\n"))

    def test_generate_keeps_its_pattern(self):
        self.assertIsNone(self.fail_to_replace("generate", "--pattern", self.folder / "old.txt", code=2))

    def test_generate_gives_up(self):
        self.assertIsNone(self.fail_to_replace("generate", "--seed", 1, "--rating", "10-11", "--max-attempts", 3))
        kept = self.fail_to_replace("generate", "--seed", 1, "--count", 500, "--grade", "hard", "--max-attempts", 40)
        self.assertIn(len(records("check", text=kept)), range(1, 500))

    def test_dedupe_against_half_a_set(self):
        cut = self.write("cut.txt.gz", gzip.compress(f"{PUZZLE}\n".encode() * 500)[:-20])
        self.assertIsNone(self.fail_to_replace("dedupe", "--drop", "--against", cut, code=2, text=EMPTY))

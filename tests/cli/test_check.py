"""check, solve and count: records, text and exit codes."""

import csv
import json
import os

from harness import AMBIGUOUS, DATA, EMPTY, PUZZLE, SOLUTION, CommandTest, column, records, run


class CheckTest(CommandTest):
    def test_shipped_puzzles_are_proper(self):
        done = run("check", DATA / "sample.json", *sorted(DATA.glob("*.board")))
        self.assertEqual((done.returncode, done.stdout), (0, ""))

    def test_each_fault_has_its_verdict_and_its_line(self):
        rows = records("check", DATA / "faults.json")
        self.assertEqual(column(rows, "verdict"), ["unique", "multiple", "unsolvable", "unsolvable",
                                                   "malformed", "malformed", "unique"])
        self.assertEqual(rows[2]["reason"], "r1c2 and r1c3 both hold 9")
        self.assertEqual(rows[6]["claimed"], "wrong")
        lines = run("check", "faults.json", cwd=DATA).stdout.splitlines()
        self.assertEqual(len(lines), 6)
        self.assertEqual(lines[1], "faults.json:4: #3 (clash): unsolvable: r1c2 and r1c3 both hold 9")

    def test_exit_codes(self):
        for code, arguments, text in [
            (0, ["check"], PUZZLE), (1, ["check"], EMPTY), (2, ["check"], ""),
            (2, ["check"], f"{EMPTY}\n{PUZZLE[1:]}"), (2, ["check", "missing.txt", "-"], PUZZLE),
            (3, ["check", "--max-nodes", 1], EMPTY), (0, ["solve", "--first"], EMPTY),
            (0, ["count"], AMBIGUOUS), (3, ["count", "--limit", 0, "--timeout", 0.01], EMPTY),
            (1, ["check"], json.dumps({"puzzle": PUZZLE, "solution": SOLUTION[::-1]})),
            (2, ["check", "--threads", 0], PUZZLE), (2, ["check", "--only", "good"], PUZZLE),
            (2, ["chekc"], PUZZLE), (2, ["check", "--rules", '{"thermo": 1}'], PUZZLE),
            (2, ["check", "--rules", '{"regions": %s}' % ("[" * 60000 + "]" * 60000)], PUZZLE),
            (0, ["--help"], ""), (0, ["--version"], ""),
        ]:
            self.assertEqual(run(*arguments, text=text).returncode, code, arguments)

    def test_a_board_is_solved_in_its_own_layout(self):
        done = run(DATA / "medium.board", "--show-puzzle")
        solved = "".join(" ".join(SOLUTION[i:i + 9]) + "\n" for i in range(0, 81, 9))
        board = (DATA / "medium.board").read_text()
        self.assertEqual(done.stdout, f"Initial board:\n{board}Solved board:\n{solved}")
        self.assertRegex(done.stderr, r"\d [mu]?s")

    def test_count(self):
        rows = records("count", "--limit", 100, text=f"{AMBIGUOUS}\n{EMPTY}")
        self.assertEqual([(r["count"], r["capped"]) for r in rows], [(26, False), (100, True)])

    def test_fields_filter_and_format_by_extension(self):
        output = self.folder / "out.csv"
        source = json.dumps([{"id": "a", "puzzle": PUZZLE}, {"id": '=1,"x"', "puzzle": EMPTY}])
        run("check", "--only", "multiple", "--fields", "verdict,id", "-o", output, text=source)
        self.assertEqual(list(csv.reader(output.read_text().splitlines())),
                         [["verdict", "id"], ["multiple", '\'=1,"x"']])
        self.assertEqual(json.loads(run("check", "--only", "solved", "--format", "json",
                                        text=PUZZLE).stdout), [])

    def test_output_is_valid_input(self):
        first = records("check", DATA / "sample.json")
        for form in ("json", "jsonl"):
            again = records("check", text=run("solve", DATA / "sample.json", "--format", form).stdout)
            self.assertEqual(again, [{**row, "claimed": "correct"} for row in first])

    def test_threads_and_instruction_sets_change_nothing(self):
        text = "".join(AMBIGUOUS[:i % 81] + str(i % 10) + AMBIGUOUS[i % 81 + 1:] + "\n" for i in range(3000))

        def run_on(isa, *arguments):
            return run(*arguments, text=text, env={**os.environ, "GAVOTTE_ISA": isa}).stdout

        expected = run_on("baseline", "check", "--format", "json", "--threads", 1)
        self.assertEqual(len(json.loads(expected)), 3000)
        for threads, isa in [(5, "baseline"), (2, "avx2"), (3, "avx512")]:
            with self.subTest(isa):
                if isa not in run_on(isa, "--version"):
                    self.skipTest(f"this processor has no {isa}")
                self.assertEqual(run_on(isa, "check", "--format", "json", "--threads", threads), expected)

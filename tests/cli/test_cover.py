"""cover, and the models that convert writes."""

import json

from harness import AMBIGUOUS, DATA, CommandTest, column, records, run

ROTA = DATA / "rota.dlx"


class CoverTest(CommandTest):
    def test_count(self):
        self.assertEqual(run("cover", "count", ROTA).stdout, "3\n")
        parts = [records("cover", "count", ROTA, "--shard", f"{k}/2")[0]["count"] for k in (1, 2)]
        self.assertEqual(sum(map(int, parts)), 3)

    def test_best_and_solve(self):
        self.assertEqual(column(records("cover", "best", "--top", 5, ROTA), "cost"), [7, 8, 9])
        self.assertEqual(run("cover", "best", ROTA).stdout,
                         "Solution 1, cost 7:\n  mon bob room:A |1\n  tue bob |1\n  wed ann room:A |5\n")
        self.assertEqual(len(json.loads(run("cover", "solve", "--limit", 2, "--format", "json", ROTA).stdout)), 2)

    def test_verify(self):
        self.assertEqual(run("cover", "verify", ROTA, "--options", "1,3,4").stdout, "correct, cost 7\n")
        self.assertEqual(run("cover", "verify", ROTA, "--options", "1,2,5").returncode, 1)

    def test_an_uncoverable_item_is_named(self):
        for command, code in [("count", 0), ("solve", 1), ("best", 1)]:
            done = run("cover", command, text="a b c\na b\nb c\n")
            self.assertEqual(done.returncode, code)
            self.assertIn("item 'c' cannot be covered", done.stderr)

    def test_a_budget_gives_no_count(self):
        done = run("cover", "count", "--max-nodes", 1, "--format", "json", text="a b\na\na\nb\nb\n")
        self.assertEqual((done.returncode, json.loads(done.stdout).get("count")), (3, None))

    def test_estimate(self):
        self.assertEqual(records("cover", "estimate", text="a b\na\na\nb\nb\nb\n")[0]["solutions"], 6)

    def test_a_sudoku_model_has_the_puzzles_solutions(self):
        model = run("convert", "--to", "dlx", text=AMBIGUOUS).stdout
        self.assertEqual(run("cover", "count", text=model).stdout, "26\n")
        self.assertEqual(run("convert", "--to", "dlx", DATA / "sample.json").returncode, 2)

    def test_stats_have_the_same_fields_in_tile(self):
        for arguments in ("cover", "count", ROTA), ("tile", DATA / "soma.tile"):
            self.assertEqual(list(records(*arguments, "--stats")[0])[-2:], ["nodes", "seconds"])

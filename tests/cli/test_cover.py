"""cover, and the models that convert writes."""

import json
import re
import resource
import subprocess
import sys
import unittest

from harness import AMBIGUOUS, DATA, SANITIZED, CommandTest, column, records, run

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

    @unittest.skipIf("without Clp" in run("--version").stdout, "the proof needs the linear relaxation")
    def test_both_models_of_a_roster_have_the_same_least_cost(self):
        example = [sys.executable, DATA.parent / "tools/examples/roster.py", DATA / "ward.txt"]
        for model in [], ["--schedules"]:
            problem = subprocess.run(example + model, capture_output=True, text=True, check=True).stdout
            self.assertEqual(column(records("cover", "best", text=problem), "cost"), [101])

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

    def test_a_start_and_a_bound(self):
        model = "a b c\n" + "".join(f"{x} {y} |{k}\n{x} |5\n" for k, (x, y) in enumerate(["ab", "bc", "ca"], 1))
        [row] = records("cover", "best", "--start", "1,3,5", "--max-nodes", 0, text=model)
        self.assertEqual((row["cost"], row["proved"]), (15, False))
        self.assertIn(row["lower_bound"], range(1, 7))
        self.assertIn("the start is not a solution", run("cover", "best", "--start", "1", text=model).stderr)

    def test_why(self):
        model = "mon tue wed | ann bob cy\nmon ann\ntue ann\nwed bob\nwed cy\n"
        done = run("cover", "why", text=model)
        self.assertEqual(done.returncode, 1)
        self.assertIn("  tue needs 1, and has 1 option\nThose options compete for ann.\n", done.stdout)
        self.assertEqual(records("cover", "why", text=model), [{
            "conflict": ["mon", "tue"], "compete_for": [{"item": "ann", "most": 1}],
            "needs": [{"item": "mon", "least": 1, "options": 1}, {"item": "tue", "least": 1, "options": 1}]}])
        self.assertEqual(run("cover", "why", ROTA).returncode, 0)

    def test_why_shows_a_proof_by_parity(self):
        ring = "a 2|b c 2|d e\na b\nb c\nc d\nd e\ne a\nb d\n"
        done = run("cover", "why", text=ring)
        self.assertEqual(done.returncode, 1)
        self.assertIn("yet they need 7 in all, which is odd.\n  a b c d e\n", done.stdout)
        self.assertEqual(records("cover", "why", text=ring)[0]["parity"], {"items": list("abcde"), "total": 7})

    def test_a_bound_may_be_open(self):
        for bounds, count in ("1:", 7), (":", 8), ("2:", 4):
            self.assertEqual(run("cover", "count", text=f"{bounds}|a\na\na\na\n").stdout, f"{count}\n")

    def test_distinct(self):
        square = "a b c d\na b\nc d\na c\nb d\na\nb\nc\nd\n"
        if "without nauty" in run("--version").stdout:
            return self.assertIn("no nauty", run("cover", "count", "--distinct", text=square).stderr)
        self.assertEqual(records("cover", "count", "--distinct", text=square), [{"count": "7", "distinct": "3"}])
        self.assertEqual(records("cover", "count", "--distinct", "--forbid", 0, text=square)[0]["distinct"], "4")
        listed = column(records("cover", "solve", "--distinct", text=square), "options")
        self.assertEqual(sorted(map(len, listed)), [2, 3, 4])
        self.assertEqual(len(records("cover", "solve", "--distinct", "--limit", 2, text=square)), 2)
        done = run("cover", "count", "--distinct", "--shard", "1/2", text=square)
        self.assertIn("--distinct has no shards", done.stderr)

    def test_marginals_and_samples_agree_with_the_list(self):
        solutions = column(records("cover", "solve", "--all", ROTA), "options")
        for row in records("cover", "marginals", ROTA):
            having = [options for options in solutions if row["option"] in options]
            self.assertEqual(int(row["count"]), len(having))
            self.assertEqual(column(records("cover", "solve", "--all", "--force", row["option"], ROTA), "options"),
                             having)
        drawn = column(records("cover", "sample", "--count", 60, ROTA), "options")
        self.assertEqual((len(drawn), set(map(tuple, drawn))), (60, set(map(tuple, solutions))))
        for command in "count", "solve", "best", "why", "marginals", "sample", "estimate":
            self.assertIn("has no option 99", run("cover", command, "--forbid", 99, ROTA).stderr)

    def test_other_solvers_agree_on_what_convert_writes(self):
        for model in ROTA.read_text(), "2|a b | x\na x:A |-1\na x:B\na b x:A |2\nx |-9\n", "2|a | x\na x:A\na x:B\n":
            best = column(records("cover", "best", text=model), "cost")
            programme = self.write("model.lp", run("cover", "convert", "--to", "lp", text=model).stdout)
            subprocess.run(["glpsol", "--lp", programme, "-o", self.folder / "out"], capture_output=True, check=True)
            found = re.findall(r"INTEGER OPTIMAL\nObjective: +cost = (\S+)", (self.folder / "out").read_text())
            self.assertEqual(list(map(int, found)), best)
            free = re.sub(r" \|-?\d+", "", model)
            clauses = self.write("model.cnf", run("cover", "convert", "--to", "cnf", text=free).stdout)
            output = subprocess.run(["cadical", "-q", clauses], capture_output=True, text=True).stdout
            self.assertEqual("s SATISFIABLE" in output, bool(best))
            if best:
                options = len(records("cover", "marginals", text=free))
                chosen = [int(v) - 1 for v in re.findall(r" ([1-9]\d*)", output) if int(v) <= options]
                self.assertEqual(run("cover", "verify", "--options", chosen, text=free).returncode, 0)
        for form, lacking in ("cnf", "costs"), ("csv", "colours"):
            self.assertIn("cannot hold " + lacking, run("cover", "convert", "--to", form, ROTA).stderr)

    def test_stats_have_the_same_fields_in_tile(self):
        for arguments in ("cover", "count", ROTA), ("tile", DATA / "soma.tile"):
            self.assertEqual(list(records(*arguments, "--stats")[0])[-2:], ["nodes", "seconds"])

    def test_an_estimate_that_was_cut_short_says_so(self):
        done = run("cover", "estimate", "--max-nodes", 1, "--format", "json", ROTA)
        self.assertEqual((done.returncode, json.loads(done.stdout)["verdict"]), (3, "undecided"))
        self.assertIn("1 probe in", done.stderr)
        self.assertIn("out of nodes", done.stderr)

    @unittest.skipIf(SANITIZED, "the sanitizers need vast address space")
    def test_a_shard_needs_little_memory(self):
        done = run("cover", "solve", "--shard", "1/1000", "--threads", 1, text="500|a\n" + "a\n" * 20_000,
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20)))
        self.assertEqual((done.returncode, done.stdout.count("  a\n")), (0, 500))

    def test_the_summary_names_the_form(self):
        for command in "count", "solve", "estimate", "verify", "convert":
            self.assertIn("read as a 0/1 matrix under a line of sizes\n",
                          run("cover", command, text="2 3\n1 0 0\n0 1 1\n").stderr)
        self.assertIn("read as Knuth's form\n", run("cover", "count", ROTA).stderr)

    def test_convert_writes_each_form_to_its_own_extension(self):
        model = "a b\na\nb\n"
        for form in "dlx", "json", "csv", "lp", "cnf":
            for flags in [], ["--to", form]:
                path = self.write(f"out.{form}", "old")
                run("cover", "convert", *flags, "-o", path, text=model)
                self.assertEqual(path.read_text(), run("cover", "convert", "--to", form, text=model).stdout)
        refused = run("cover", "convert", "--to", "json", "-o", self.folder / "a.csv", ROTA)
        self.assertIn("writes no csv", refused.stderr)

    def test_options_keep_their_names(self):
        sets = '{"A": [1, 4], "B": [2], "C": [2, 4]}'
        for text in sets, *(run("cover", "convert", "--to", form, text=sets).stdout for form in ("json", "csv")):
            self.assertEqual(run("cover", "solve", text=text).stdout, "Solution 1:\n  A: 1 4\n  B: 2\n")
            self.assertEqual(records("cover", "best", text=text), [{"options": [0, 1], "names": ["A", "B"], "cost": 0}])
            self.assertEqual(records("cover", "marginals", text=text)[2], {"option": 2, "name": "C", "count": "0"})
            self.assertIn("100.0%  B: 2\n", run("cover", "marginals", text=text).stdout)

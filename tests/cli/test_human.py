"""explain and rate, and the models for other solvers."""

import json
import re
import subprocess

from harness import AMBIGUOUS, DATA, PUZZLE, SOLUTION, CommandTest, column, records, run

# Arto Inkala's, which is beyond the ladder.
HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


class HumanTest(CommandTest):
    def test_rate(self):
        done = run("rate", text=f"{PUZZLE}\n{AMBIGUOUS}")
        self.assertRegex(done.stdout, r"#1: \d\.\d easy .*\n.*#2: multiple")
        self.assertRegex(done.stderr, r"easy +1 #+\n +medium +0")
        self.assertNotIn("rating", records("rate", text=AMBIGUOUS)[0])

    def test_ratings_depend_on_neither_order_nor_threads(self):
        puzzles = column(records("convert", DATA / "sample.json"), "puzzle") * 5
        forwards = records("rate", "--threads", 1, "--fields", "puzzle,rating", text="\n".join(puzzles))
        backwards = records("rate", "--threads", 3, "--fields", "puzzle,rating", text="\n".join(puzzles[::-1]))
        self.assertEqual(forwards, backwards[::-1])

    def test_the_classroom_method_solves_anything(self):
        allowed = "naked-single,hidden-single,pointing,naked-pair,guess"
        row = records("explain", "--techniques", allowed, text=HARDEST)[0]
        self.assertEqual(sum(len(step["place"]) for step in row["steps"]), HARDEST.count("."))
        self.assertTrue(row["lower_bound"] and "guess" in row["techniques"])
        self.assertLessEqual(set(row["techniques"]), set(allowed.replace("-", " ").split(",")))

    def test_a_hint(self):
        self.assertEqual(len(records("explain", "--next", text=PUZZLE)[0]["steps"]), 1)
        hint = run("explain", "--next", "--candidates", text=PUZZLE).stdout
        self.assertRegex(hint, r"(?s)\| 39 .*\n1\. .*fits only in")

    def test_a_hint_reads_the_players_grid_in_any_form(self):
        played = SOLUTION[1] + SOLUTION[1:40] + PUZZLE[40:]
        rows = [[int(digit) if digit != "." else None for digit in played[at:at + 9]] for at in range(0, 81, 9)]
        for text in (json.dumps({"puzzle": PUZZLE, "current": played}), json.dumps({"board": PUZZLE, "current": rows}),
                     f"Grid;Current\n{PUZZLE};{played[:40] + SOLUTION[40:]}",
                     run("check", "--format", "csv", text=json.dumps({"puzzle": PUZZLE, "current": played})).stdout):
            [row] = records("explain", "--hint", text=text)
            self.assertEqual((row["mistakes"], row["steps"], row.get("claimed") == "wrong"), (["r1c1"], [], False))
        self.assertIn("wrong: r1c1", run("explain", "--hint", text=text).stdout)

    def test_a_hint_in_a_killer_without_a_grid(self):
        made = records("generate", "--variant", "killer", "--size", 6, "--seed", 1)[0]
        current = made["solution"][:3] + "0" * 33
        row = records("explain", "--hint", text=json.dumps({"rules": made["rules"], "current": current}))[0]
        *before, [placed] = column(row["steps"], "place")
        self.assertEqual((row["mistakes"], any(before)), ([], False))
        cell = 6 * int(placed["cell"][1]) + int(placed["cell"][3]) - 7
        self.assertEqual((current[cell], made["solution"][cell]), ("0", placed["digit"]))

    def test_a_players_grid_that_does_not_fit_gets_no_hint(self):
        done = run("explain", "--hint", text=json.dumps({"puzzle": PUZZLE, "current": "1" + "." * 15}))
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("'current' is no grid of this puzzle: it has 16 cells", done.stderr)

    def test_a_budget_gives_no_rating(self):
        row = records("rate", "--max-nodes", 3, text=PUZZLE)[0]
        self.assertEqual((row["verdict"], row.get("rating")), ("undecided", None))


class ModelTest(CommandTest):
    def test_glpk_solves_the_integer_programme(self):
        model = self.write("model.lp", run("convert", "--to", "lp", text=PUZZLE).stdout)
        subprocess.run(["glpsol", "--lp", model, "-o", self.folder / "out"], check=True, capture_output=True)
        placed = sorted(re.findall(r"x_(\d_\d)_(\d) +\* +1 ", (self.folder / "out").read_text()))
        self.assertEqual("".join(digit for _, digit in placed), SOLUTION)

    def test_cadical_solves_the_clauses(self):
        model = self.write("model.cnf", run("convert", "--to", "cnf", text=PUZZLE).stdout)
        output = subprocess.run(["cadical", "-q", model], capture_output=True, text=True, check=False).stdout
        self.assertEqual("".join(str((int(v) - 1) % 9 + 1) for v in re.findall(r" ([1-9]\d*)", output)), SOLUTION)

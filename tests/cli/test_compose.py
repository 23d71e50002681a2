"""Variants and print."""

import json
import subprocess
from xml.etree import ElementTree

from harness import DATA, EMPTY, PUZZLE, CommandTest, column, records, run

QUICK_TECHNIQUES = ("hidden-single,naked-single,direct-pointing,direct-claiming,pointing,claiming,naked-pair,"
                    "hidden-pair,x-wing,xy-wing,unique-loop,bug,aligned-pair-exclusion,chain,guess")
X_WINDOKU = json.dumps({
    "puzzle": ".......1.....2...3.........4....3.......5...6....1.........78......6........32...",
    "rules": {"diagonals": True, "windows": True}})


class VariantTest(CommandTest):
    def test_rules_survive_a_round_trip(self):
        for form in ("jsonl", "csv"):
            again = records("check", text=run("solve", DATA / "variants.json", "--format", form).stdout)
            self.assertEqual(set(column(again, "verdict")), {"unique"})
            self.assertEqual(column(again, "rules"), column(json.loads((DATA / "variants.json").read_text()), "rules"))

    def test_explain_keeps_the_true_digit_of_the_x_windoku(self):
        steps = records("explain", "--techniques", QUICK_TECHNIQUES, text=X_WINDOKU)[0]["steps"]
        self.assertIn([{"cell": "r1c6", "digit": "4"}], column(steps, "place"))
        self.assertFalse(any({"cell": "r1c6", "digit": "4"} in step["eliminate"] for step in steps))

    def test_explain_names_the_rule_of_a_step(self):
        rows = [row for row in records("explain", DATA / "variants.json") if "cages" in row["rules"]]
        self.assertEqual((rows[0]["rating_scale"], rows[0].get("lower_bound")), ("variant", None))
        step = next(step for step in rows[0]["steps"] if step["technique"] == "one rule")
        self.assertRegex(step["rules"][0], r"^\d+ cage at r\dc\d$")
        self.assertIn("The " + step["rules"][0], step["text"])

    def test_faulty_rules_get_their_cause(self):
        def cage(total, *cells):
            return {"sum": total, "cells": cells}

        for rules, cause in [
            ({"regions": "1111122233334444"}, "region '1' has 5 cells"),
            ({"cages": [cage(3, "r1c1", "r1c1")]}, "r1c1 twice"),
            ({"arrows": [{"circle": ["r1c1"]}]}, "line"),
            ({"cages": [cage(3, "r1c5")]}, "r1c5, which is off the grid"),
            ({"cages": [cage(8, "r1c1", "r1c2")]}, "add up to 8"),
            ({"diagonals": "maybe"}, "true or false"),
        ]:
            self.assertIn(cause, records("check", text=json.dumps({"puzzle": "." * 16, "rules": rules}))[0]["reason"])

    def test_other_solvers_count_the_same(self):
        text = ".Shape~4x4.Sandwich~2~R1.BlackDot~R3C2~R3C3.Arrow~R4C1~R3C2~R2C3"
        count = records("count", "--engine", "backtrack", text=text)[0]["count"]
        self.assertGreater(count, 0)
        self.assertEqual(int(run("cover", "count", text=run("convert", "--to", "dlx", text=text).stdout).stdout), count)
        for source, solvable in (text, True), (text + ".Thermo~R4C1~R3C2", False):
            clauses = self.write("model.cnf", run("convert", "--to", "cnf", text=source).stdout)
            self.assertEqual(subprocess.run(["cadical", clauses], capture_output=True).returncode == 10, solvable)
            programme = self.write("model.lp", run("convert", "--to", "lp", text=source).stdout)
            report = subprocess.run(["glpsol", "--lp", programme], capture_output=True, text=True).stdout
            self.assertEqual("INTEGER OPTIMAL SOLUTION FOUND" in report, solvable)

    def test_links_open_as_the_same_puzzles(self):
        links = run("convert", DATA / "variants.json", "--format", "fpuzzles").stdout
        self.assertEqual(column(records("check", text=links), "solution"),
                         column(records("check", DATA / "variants.json"), "solution"))
        self.assertEqual(run("convert", "--format", "fpuzzles", text=".Sum~5~R1C1~R5C5").returncode, 2)

    def test_repair_names_rules(self):
        text = ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~4~R1C3~R1C4.Thermo~R4C1~R4C2"
        self.assertEqual(list(records("repair", text=text)[0]["conflict_rules"]), ["cages"])
        self.assertIn("cage of 3 at r1c1 r1c2", run("repair", text=text).stdout)

    def test_generate_obeys_rules_and_says_when_it_drops_them(self):
        arguments = ("generate", "--size", 6, "--seed", 1, "--rules", '{"thermometers": [["r1c1", "r2c2", "r3c3"]]}')
        again = records("check", text=run(*arguments, "--format", "json").stdout)
        self.assertEqual(column(again, "verdict"), ["unique"])
        self.assertIn("no room for the rules", run(*arguments).stderr)


class PictureTest(CommandTest):
    def test_svg_is_well_formed(self):
        sheet = ElementTree.fromstring(run("print", "--answers", DATA / "variants.json").stdout)
        self.assertEqual(len(sheet.findall("{*}svg")), 6)

    def test_users_text_is_escaped_on_every_page(self):
        source = json.dumps([{"id": "<b>&", "puzzle": puzzle} for puzzle in (PUZZLE, EMPTY)])
        for command in ("print", "check", "explain"):
            page = run(command, "--format", "html", text=source).stdout
            self.assertTrue("&lt;b&gt;&amp;" in page and "<b>" not in page and "<svg" in page, command)

    def test_convert_says_when_it_drops_rules(self):
        self.assertIn("rules of 3 puzzles", run("convert", DATA / "variants.json", "--format", "line").stderr)
        self.assertNotIn("warning", run("convert", DATA / "variants.json", "--format", "csv").stderr)

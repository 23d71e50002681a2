"""Variants, print and tile."""

import json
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

    def test_explain_refuses_cages(self):
        done = run("explain", DATA / "variants.json")
        self.assertEqual(done.returncode, 2)
        self.assertIn('do not know the rule "cages"', done.stderr)

    def test_faulty_rules_get_their_cause(self):
        def cage(total, *cells):
            return {"sum": total, "cells": cells}

        for rules, cause in [
            ({"regions": "1111122233334444"}, "region '1' has 5 cells"),
            ({"cages": [cage(3, "r1c1", "r1c2"), cage(2, "r1c2")]}, "overlap at r1c2"),
            ({"cages": [cage(3, "r1c5")]}, "r1c5, which is off the grid"),
            ({"cages": [cage(8, "r1c1", "r1c2")]}, "add up to 8"),
            ({"diagonals": "maybe"}, "true or false"),
        ]:
            self.assertIn(cause, records("check", text=json.dumps({"puzzle": "." * 16, "rules": rules}))[0]["reason"])


class PictureTest(CommandTest):
    def test_svg_is_well_formed(self):
        sheet = ElementTree.fromstring(run("print", "--answers", DATA / "variants.json").stdout)
        self.assertEqual(len(sheet.findall("{*}svg")), 6)

    def test_users_text_is_escaped_on_every_page(self):
        source = json.dumps([{"id": "<b>&", "puzzle": puzzle} for puzzle in (PUZZLE, EMPTY)])
        for command in ("print", "check", "explain"):
            page = run(command, "--format", "html", text=source).stdout
            self.assertTrue("&lt;b&gt;&amp;" in page and "<b>" not in page and "<svg" in page, command)


class TileTest(CommandTest):
    def test_published_counts(self):
        for text, counts in [
            ("region 3x20\npieces pentominoes", ("8", "2")),
            ((DATA / "soma.tile").read_text(), ("11520", "240")),
            ("region 4x4\npieces dominoes 8", ("36", "9")),
            ("region 8x8\npieces dominoes any", ("12988816", "1629189")),
            ("region\n####\n####\npiece L 2\n###\n#\nflips no", ("1", "1")),
        ]:
            row = records("tile", text=text)[0]
            self.assertEqual((row["count"], row["distinct"]), counts, text)

    def test_drawings_and_faults(self):
        self.assertIn("+-------+\n| D   D |\n+-------+", run("tile", text="region 1x2\npieces dominoes").stdout)
        ElementTree.fromstring(run("tile", "--format", "svg", DATA / "soma.tile").stdout)
        self.assertIn("line 2: the sets are", run("tile", text="region 2x2\npieces hexes").stderr)

    def test_convert_says_when_it_drops_rules(self):
        self.assertIn("rules of 3 puzzles", run("convert", DATA / "variants.json", "--format", "line").stderr)
        self.assertNotIn("warning", run("convert", DATA / "variants.json", "--format", "csv").stderr)

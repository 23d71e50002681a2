"""Every command on boards that are no plain square, and on general rules."""

import json

from harness import CommandTest, column, records, run

BOARDS = [
    {"board": "4x6"},
    {"board": "4x4", "digits": "0-3"},
    {"board": "4x4", "grids": ["r1c1", "r3c3"]},
    {"board": "4x4", "extra_cells": ["r6c1"], "sums": [{"cells": ["r6c1", "r1c1"], "sum": 5}]},
    {"board": "4x4", "any_of": [{"odd_cells": ["r1c1"]}, {"regex_lines": [{"cells": ["r1c2"], "pattern": "2"}]}]},
]


class BoardsTest(CommandTest):
    def test_a_generated_puzzle_passes_through_every_command(self):
        for rules in BOARDS:
            with self.subTest(rules=rules):
                [made] = records("generate", "--rules", json.dumps(rules), "--seed", 1)
                text = json.dumps(made)
                [checked] = records("check", "--minimal", text=text)
                self.assertEqual([checked[key] for key in ("verdict", "claimed", "redundant")],
                                 ["unique", "correct", []])
                self.assertEqual(column(records("count", text=text), "count"), [1])
                self.assertEqual(column(records("repair", text=text), "verdict"), ["unique"])
                self.assertEqual(run("candidates", text=text).returncode, 0)
                self.assertIn("<svg", run("print", text=text).stdout)
                for form in "text", "line", "csv", "json":
                    [again] = records("check", text=run("convert", "--format", form, text=text).stdout)
                    self.assertEqual(again.get("claimed"), None if form == "line" else "correct")
                    self.assertEqual([again[key] for key in ("puzzle", "rules", "solution")],
                                     [made[key] for key in ("puzzle", "rules", "solution")], form)

    def test_a_draft_is_an_empty_board(self):
        draft = json.dumps({"rules": {"board": "2x4", "digits": "0-3"}})
        self.assertEqual(column(records("count", text=draft), "count"), [4 * 3 * 2 * 4])

    def test_minimal_lists_needless_rules(self):
        # The solution begins with 12, so the second rule holds anyway.
        rules = {"allowed_digits": [{"cells": ["r1c1"], "digits": [1]}], "even_cells": ["r1c2"]}
        [row] = records("check", "--minimal", text=json.dumps({"puzzle": "......2..3.....4", "rules": rules}))
        self.assertEqual((row["verdict"], row["redundant_rules"]), ("unique", {"even_cells": ["r1c2"]}))

    def test_stats_name_the_method(self):
        [row] = records("check", "--stats", text=json.dumps({"rules": BOARDS[-1]}))
        self.assertEqual((row["answered_by"], list(row["methods"])), ("propagation", ["propagation"]))
        self.assertEqual(row["methods"]["propagation"]["nodes"], row["nodes"])

    def test_every_board_is_explained(self):
        for rules in BOARDS:
            made = run("generate", "--rules", json.dumps(rules), "--seed", 1, "--format", "json").stdout
            [row] = records("explain", text=made)
            self.assertEqual((row["rating_scale"], row.get("lower_bound")), ("variant", None))
            self.assertNotIn("None of the techniques", run("explain", text=made).stdout)
            self.assertEqual(run("explain", "--format", "html", text=made).stdout.count("<svg"), len(row["steps"]))

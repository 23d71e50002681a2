"""A verdict is about the whole puzzle, also where a part of it is prose or a drawing."""

import json

from harness import CommandTest, column, records, run

PROPER, SOLUTION = "1.....2..3.....4", "1243342143122134"
PROSE = {"ruleset": "Primes never touch."}
LINE = {"line": [{"lines": [["R1C1", "R2C2"]]}]}


def f_puzzles(grid="." * 16, **keys):
    cells = [{"value": int(cell), "given": True} if cell != "." else {} for cell in grid]
    return json.dumps({"size": 4, "grid": [cells[row:row + 4] for row in range(0, 16, 4)], **keys})


class UnreadTest(CommandTest):
    def test_only_uniqueness_can_stand(self):
        for text, verdict in [
            (f_puzzles(**PROSE), "undecided"),
            (f_puzzles("11" + "." * 14, **PROSE), "undecided"),
            (f_puzzles(PROPER, **PROSE), "unique"),
            (f_puzzles(PROPER, **LINE), "undecided"),
            (f_puzzles(PROPER, **LINE, solution=SOLUTION), "unique"),
            (f_puzzles(PROPER, **PROSE, solution=SOLUTION[::-1]), "undecided"),
            (f_puzzles(foglight=["R1C1"]), "multiple"),
        ]:
            [row] = records("check", text=text)
            self.assertEqual((row["verdict"], row.get("claimed") == "wrong"), (verdict, False), text)
            self.assertEqual(column(records("check", text=json.dumps(row)), "verdict"), [verdict], text)

    def test_the_solution_of_an_earlier_draft_counts_as_none(self):
        cages = [{"cells": [f"R{cell // 4 + 1}C{cell % 4 + 1}"], "value": SOLUTION[cell]} for cell in range(16)]
        [row] = records("check", text=f_puzzles(killercage=cages, solution="2134431234211243", **PROSE))
        self.assertEqual((row["verdict"], row["claimed"]), ("unique", "wrong"))

    def test_the_reason_has_the_partial_verdict_and_the_way_out(self):
        draft = f_puzzles(**PROSE, **LINE)
        self.assertRegex(records("check", text=draft)[0]["reason"], "more than one.*--ignore-field ruleset,line ")
        for waiver, verdict in [(["--ignore-field", "ruleset"], "undecided"), (["--rules", "{}"], "multiple"),
                                (["--ignore-field", "ruleset,line"], "multiple")]:
            for text in draft, run("convert", "--format", "csv", text=draft).stdout:
                self.assertEqual(column(records("check", *waiver, text=text), "verdict"), [verdict])

    def test_every_command_withholds_its_answer(self):
        for command in ["solve"], ["solve", "--first"], ["count"], ["rate"], ["explain"], ["candidates"], \
                ["repair"], ["repair", "--apply"], ["check", "--minimal"]:
            done = run(*command, "--format", "jsonl", text=f_puzzles(**PROSE))
            self.assertEqual((done.returncode, set(json.loads(done.stdout)) - {"index", "puzzle", "meta"}),
                             (3, {"verdict", "reason", "unread"}), command)
        self.assertEqual(column(records("solve", "--first", text=f_puzzles(PROPER, **PROSE)), "verdict"), ["solved"])
        self.assertEqual(run("convert", "--to", "dlx", text=f_puzzles(**PROSE)).returncode, 3)

    def test_no_form_launders_them(self):
        for form in "json", "jsonl", "csv", "text", "line", "fpuzzles":
            written = run("convert", "--format", form, text=f_puzzles(antiking=True, **PROSE, **LINE)).stdout
            [row] = records("check", text=written)
            self.assertEqual((row["rules"], row["unread"], row["meta"]),
                             ({"anti_king": True}, {"ruleset": "prose", "line": "drawing"}, PROSE | LINE), form)

    def test_other_prose_makes_another_puzzle(self):
        texts = [f_puzzles(**PROSE), f_puzzles(ruleset="Squares never touch."), f_puzzles(**PROSE)]
        self.assertEqual(column(records("dedupe", text="\n".join(texts)), "duplicate_of"), [None, None, 1])

    def test_a_picture_has_the_prose(self):
        picture = run("print", text=f_puzzles(ruleset="Primes <never> touch.", **LINE)).stdout
        self.assertIn("Primes &lt;never&gt; touch.", picture)
        self.assertNotIn("Not shown", picture)

    def test_a_rewritten_file_keeps_what_could_not_be_read(self):
        for command in ["repair", "--apply"], ["convert"], ["dedupe", "--drop"]:
            for form in "json", "csv", "line", "text":
                self.assertIn(PROPER * 5, run(*command, "--format", form, text=f'{{"puzzle": "{PROPER * 5}"}}').stdout)

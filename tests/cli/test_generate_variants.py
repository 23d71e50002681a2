"""generate, to a number of clues, and under other rules than the classic ones."""

import collections
import json

from harness import CommandTest, column, records, run

THERMOMETER = '{"thermometers": [["r1c1", "r2c2", "r3c3"]]}'


def generate(*options, count=3):
    return records("generate", "--count", count, "--seed", 1, *options)


def as_text(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def clues_of(row):
    return len(row["puzzle"].replace(".", ""))


class GeneratedTest(CommandTest):
    def assert_proper(self, rows):
        self.assertTrue(rows)
        checked = records("check", "--engine", "sat", text=as_text(rows))
        self.assertEqual([(row["verdict"], row["claimed"]) for row in checked], [("unique", "correct")] * len(rows))

    def assert_graded(self, grade, *options, count=2):
        rows = generate("--grade", grade, *options, count=count)
        rated = records("rate", text=as_text({key: row[key] for key in ("puzzle", "rules") if key in row}
                                             for row in rows))
        self.assertEqual(column(rated, "grade"), [grade] * count, options)
        self.assertEqual(column(rated, "rating"), column(rows, "rating"))
        return rows

    def assert_refused(self, cause, *options):
        done = run("generate", *options)
        self.assertEqual((done.returncode, done.stdout), (2, ""), options)
        self.assertIn(cause, done.stderr)


class CluesTest(GeneratedTest):
    def test_the_counts_spread_over_the_range(self):
        rows = generate("--clues", "36-40", count=40)
        self.assert_proper(rows)
        self.assertEqual(set(map(clues_of, rows)), {36, 37, 38, 39, 40})

    def test_a_symmetry_gives_the_counts_that_it_can(self):
        rows = generate("--clues", "36-40", "--symmetry", "rotate90", count=20)
        self.assertEqual(set(map(clues_of, rows)), {36, 37, 40})
        for grid in column(rows, "puzzle"):
            self.assertTrue(all((grid[i] == ".") == (grid[i % 9 * 9 + 8 - i // 9] == ".") for i in range(81)))

    def test_one_count_under_any_rules(self):
        for clues, *options in ((22,), (81,), (4, "--size", 4), (150, "--size", 16), (160, "--variant", "samurai"),
                                (13, "--size", 6, "--variant", "jigsaw", "--symmetry", "diagonal"),
                                (12, "--size", 6, "--rules", THERMOMETER), (2, "--variant", "kenken"),
                                (6, "--size", 6, "--variant", "killer", "--symmetry", "mirror")):
            rows = generate("--clues", clues, *options, count=2)
            self.assert_proper(rows)
            self.assertEqual(list(map(clues_of, rows)), [clues] * 2)

    def test_many_clues_with_a_grade(self):
        for grade in "easy", "hard":
            rows = self.assert_graded(grade, "--clues", "36-40")
            self.assertLessEqual(set(map(clues_of, rows)), {36, 37, 38, 39, 40})

    def test_many_clues_with_a_technique(self):
        [row] = generate("--clues", 35, "--technique", "xy-wing", count=1)
        self.assertEqual(clues_of(row), 35)
        self.assertIn("XY-Wing", records("rate", text=row["puzzle"])[0]["techniques"])

    def test_impossible_counts_are_refused(self):
        self.assert_refused("fewer than 17", "--clues", "10-16")
        self.assert_refused("fewer than 8", "--clues", 7, "--variant", "jigsaw")
        self.assert_refused("only 81 cells", "--clues", 82)
        self.assert_refused("only 369 cells", "--clues", 400, "--variant", "samurai")
        self.assert_refused("symmetry", "--clues", "38-39", "--symmetry", "rotate90")
        self.assert_refused("symmetry", "--clues", 15, "--symmetry", "mirror", "--size", 6)
        self.assert_refused("the pattern has 6 clues", "--clues", 7, "--pattern", "X..X.X....X.X..X")
        for bad in "40-36", "many", "36-", "3.5":
            self.assert_refused("like 36-40", "--clues", bad)

    def test_what_cannot_be_found_gives_up(self):
        done = run("generate", "--size", 4, "--clues", 14, "--grade", "hard", "--max-attempts", 2)
        self.assertEqual(done.returncode, 3)


class VariantsTest(GeneratedTest):
    def test_kenken_mixes_cages_and_operations(self):
        rows = generate("--variant", "kenken", count=10)
        self.assert_proper(rows)
        self.assertEqual({(row["puzzle"], row["rules"]["no_boxes"]) for row in rows}, {("." * 36, True)})
        kinds = collections.Counter()
        for row in rows:
            cages = row["rules"]["arithmetic_cages"]
            cells = [cell for cage in cages for cell in cage["cells"]]
            self.assertEqual((len(cells), len(set(cells))), (36, 36))
            kinds.update(f"{len(cage['cells'])}{cage.get('operation', '')}" for cage in cages)
        self.assertLessEqual(kinds.pop("1", 0), 10)
        self.assertEqual(set(kinds), {"2+", "2-", "2*", "2/", "3+", "3*", "4+", "4*"})

    def test_kenken_of_other_sizes_and_digits(self):
        for size, rules in (4, "{}"), (7, "{}"), (5, '{"digits": "0-4"}'):
            rows = generate("--variant", "kenken", "--size", size, "--rules", rules)
            self.assert_proper(rows)
            self.assertEqual(column(rows, "puzzle"), ["." * size * size] * 3)

    def test_overlapping_grids(self):
        for name, grids in (("samurai", 5), ("twodoku", 2), ("sohei", 4), ("gattai-8", 8), ("shogun", 11),
                            ("sumo", 13), ("butterfly", 4), ("flower", 5), ("windmill", 5)):
            [row] = generate("--variant", name, "--clues", f"{28 * grids}-{50 * grids}", count=1)
            self.assertEqual(len(row["rules"]["grids"]), grids)

    def test_rules_and_patterns_may_span_the_grids(self):
        [row] = generate("--variant", "twodoku", "--rules", '{"odd_cells": ["r15c15"]}', "--clues", 90, count=1)
        self.assertIn(row["solution"][-1], "13579")
        pattern = "".join("." if mark == "." else "X" for mark in row["puzzle"])
        [other] = generate("--variant", "twodoku", "--pattern", pattern, count=1)
        self.assertEqual([mark == "." for mark in other["puzzle"]], [mark == "." for mark in pattern])

    def test_every_format_reads_back(self):
        for options in ("kenken",), ("samurai", "--clues", 200):
            for form in "text", "line", "json", "jsonl", "csv":
                made = run("generate", "--variant", *options, "--count", 2, "--seed", 1, "--format", form).stdout
                self.assertEqual(column(records("check", text=made), "verdict"), ["unique"] * 2, form)

    def test_conflicts_are_refused(self):
        self.assert_refused("are 9x9", "--variant", "samurai", "--size", 6)
        self.assert_refused("other grids", "--variant", "samurai", "--rules", '{"variant": "twodoku"}')
        self.assert_refused("cages already", "--variant", "kenken", "--rules",
                            '{"arithmetic_cages": [{"cells": ["r1c1"], "target": 1}]}')
        self.assert_refused("no symmetry", "--variant", "killer", "--symmetry", "mirror")
        self.assert_refused("never", "--variant", "killer", "--technique", "unique rectangle")
        self.assert_refused("never", "--technique", "house sum")


class GradesTest(GeneratedTest):
    def test_cages_are_steered_to_a_grade(self):
        for variant in "killer", "kenken":
            for grade in "easy", "medium", "hard":
                rows = self.assert_graded(grade, "--variant", variant, "--size", 6, count=1)
                self.assertEqual(column(rows, "puzzle"), ["." * 36])

    def test_clues_are_steered_to_a_grade(self):
        self.assert_graded("easy", "--variant", "twodoku", "--clues", "60-70", count=1)
        self.assert_graded("easy", "--rules", '{"anti_knight": true}', count=1)
        self.assert_graded("medium", "--size", 6, "--rules", THERMOMETER)

    def test_the_seed_alone_decides(self):
        for options in (("--variant", "kenken", "--size", 5, "--grade", "medium"),
                        ("--clues", "30-34", "--grade", "easy", "--symmetry", "mirror")):
            self.assertEqual(generate(*options, "--threads", 3), generate(*options, "--threads", 1))

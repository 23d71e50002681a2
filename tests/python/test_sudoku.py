"""Puzzles from Python, with the command as the reference."""

import copy
import json
import pickle
import random
from xml.etree import ElementTree

import gavotte
import numpy
from harness import AMBIGUOUS, DATA, EMPTY, PUZZLE, SOLUTION, CommandTest, column, records

DIGITS = [0 if c == "." else int(c) for c in PUZZLE]
ROWS = [DIGITS[i:i + 9] for i in range(0, 81, 9)]
MISTYPED = "..4..75.617.........6.....2..16...94....7....54...82..7.....1.........486.89..3.."
FILES = [DATA / name for name in ("sample.json", "faults.json", "variants.json", "evil.board")]


def text(grid):
    return None if grid is None else str(grid)


def damaged(count):
    rng = random.Random(1)
    for _ in range(count):
        cell = rng.randrange(81)
        yield PUZZLE[:cell] + rng.choice(".....123456789") + PUZZLE[cell + 1:]


class InputTest(CommandTest):
    def test_every_form_of_one_puzzle(self):
        array = numpy.array(ROWS)
        forms = [PUZZLE, PUZZLE.encode(), DIGITS, tuple(DIGITS), ROWS, list(PUZZLE), gavotte.Puzzle(PUZZLE),
                 [[d or None for d in row] for row in ROWS], [[str(d or ".") for d in row] for row in ROWS],
                 [PUZZLE[i:i + 9] for i in range(0, 81, 9)], "\n".join(" ".join(map(str, row)) for row in ROWS),
                 array, array.ravel(), list(array), numpy.asfortranarray(array), numpy.where(array, array, -1),
                 numpy.where(array, array, numpy.nan), numpy.array(list(PUZZLE)).reshape(9, 9),
                 *(array.astype(kind) for kind in ("u1", "i1", "i2", "u2", "i4", ">i4", "u8", "f2", "f4", object))]
        for form in forms:
            with self.subTest(form=form):
                self.assertEqual(str(gavotte.check(form).solution), SOLUTION)
                self.assertEqual(gavotte.Puzzle(form).grid, ROWS)

    def test_one_puzzle_gets_the_result_that_it_would_among_many(self):
        deep = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
        lettered = PUZZLE.translate(str.maketrans("123456789", "ABCDEFGHI"))
        puzzles = [*damaged(60), EMPTY, deep, lettered, PUZZLE.replace(".", "0"), "1234" + "." * 12]
        for ask in gavotte.check, lambda given: gavotte.solve(given, first=True):
            for puzzle, expected in zip(puzzles, ask(puzzles)):
                for result in ask(puzzle), ask(gavotte.Puzzle(puzzle)), pickle.loads(pickle.dumps(ask(puzzle))):
                    self.assertEqual(vars(result), vars(expected))
                    self.assertEqual(repr(result), repr(expected))

    def test_every_form_of_many(self):
        for count in 0, 1, 9, 81:
            array = numpy.array([DIGITS] * count, int).reshape(count, 81)
            forms = [[PUZZLE] * count, iter([PUZZLE] * count), [ROWS] * count, [DIGITS] * count, list(array), array,
                     array.reshape(count, 9, 9), array[::-1], numpy.array([PUZZLE] * count, str)]
            for form in forms:
                with self.subTest(count=count, form=form):
                    self.assertEqual(gavotte.check(form).verdicts(), ["unique"] * count)

    def test_sixteen_rows_of_sixteen(self):
        self.assertEqual(gavotte.solve(numpy.zeros((16, 16)), first=True).puzzle.size, 16)
        self.assertEqual(gavotte.solve([[0] * 16] * 16, first=True).puzzle.size, 16)
        self.assertEqual(len(gavotte.check(numpy.zeros((16, 4, 4)))), 16)
        self.assertEqual(len(gavotte.check(["." * 16] * 16)), 16)

    def test_one_bad_puzzle_raises(self):
        for bad, cause in [(PUZZLE[1:], "80 cells"), ([256 + 6] + DIGITS[1:], "r1c1"), (DIGITS[:-1] + [1.5], "r9c9"),
                           (numpy.array([256] + DIGITS[1:]), "r1c1"), (numpy.array([-2] + DIGITS[1:], "i1"), "r1c1"),
                           (numpy.array([numpy.inf] + DIGITS[1:]), "r1c1"), (numpy.zeros((2, 3, 27)), "shape"),
                           ([ROWS[0][1:], ROWS[1] + [0], *ROWS[2:]], "row 1 has 8"), ("\ud800", "cell"),
                           (None, "no grid"), ({"puzzle": PUZZLE}, "mapping")]:
            with self.subTest(cause), self.assertRaisesRegex(gavotte.InputError, cause):
                gavotte.check(bad)

    def test_a_bad_puzzle_among_many_loses_no_other(self):
        results = gavotte.check([PUZZLE, "123", None, float("nan"), {}, AMBIGUOUS])
        self.assertEqual(results.verdicts(), ["unique"] + ["malformed"] * 4 + ["multiple"])
        self.assertIn("3 cells", results[1].reason)
        self.assertEqual(repr(results), "<Results: 4 malformed, 1 unique, 1 multiple>")
        self.assertEqual(results.solutions().sum(axis=(1, 2)).tolist(), [405, 0, 0, 0, 0, 405])

    def test_bad_arguments(self):
        for arguments in [{"threads": 0}, {"timeout": float("nan")}, {"max_nodes": -1}, {"limit": -1},
                          {"threads": 1.5}, {"rules": {"thermometers": True}}]:
            with self.subTest(arguments), self.assertRaises(gavotte.InputError):
                gavotte.count([PUZZLE], **arguments)

    def test_results_do_not_follow_the_array(self):
        array = numpy.array([DIGITS], numpy.uint8)
        results = gavotte.check(array)
        array[:] = 0
        self.assertEqual(str(results[-1].puzzle), PUZZLE)

    def test_mixed_sizes_make_no_array(self):
        with self.assertRaisesRegex(gavotte.InputError, "different sizes"):
            gavotte.check([PUZZLE, "." * 16]).solutions()


class QuestionTest(CommandTest):
    def agree(self, question, paths, **fields):
        results = getattr(gavotte, question)(puzzle for path in paths for puzzle in gavotte.read(path))
        expected = records(question, *paths)
        self.assertEqual(results.verdicts(), column(expected, "verdict"))
        for field, convert in fields.items():
            self.assertEqual([convert(getattr(result, field)) for result in results], column(expected, field), field)

    def test_check_agrees_with_the_command(self):
        many = self.write("many.txt", "\n".join(damaged(3000)))
        self.agree("check", [*FILES, many], solution=text, other_solution=text, claimed=text, reason=text)

    def test_count_agrees_with_the_command(self):
        self.agree("count", FILES, count=lambda count: count)
        capped = gavotte.count(AMBIGUOUS, limit=5)
        self.assertEqual((capped.count, capped.capped), (5, True))
        self.assertEqual(gavotte.count("." * 16, limit=None).count, 288)

    def test_rate_agrees_with_the_command(self):
        self.agree("rate", FILES, rating=lambda rating: rating, grade=text, hardest=text, reason=text,
                   techniques=lambda names: list(names) or None)

    def test_repair(self):
        found, expected = gavotte.repair(MISTYPED), records("repair", text=MISTYPED)[0]
        self.assertEqual(list(found.conflict), expected["conflict"])
        self.assertEqual([str(fix.puzzle) for fix in found.fixes], column(expected["fixes"], "puzzle"))
        self.assertIn((gavotte.Change("r1c3", 4, 9),), [fix.changes for fix in found.fixes])
        fixes = gavotte.repair([AMBIGUOUS, "?"])[0].fixes
        self.assertEqual(set(gavotte.check(fix.puzzle for fix in fixes).verdicts()), {"unique"})

    def test_setters_rules(self):
        rules = {"thermometers": [["r1c1", "r1c2", "r2c2"]]}
        self.assertEqual(gavotte.count("." * 16, rules=rules).count, 48)
        self.assertEqual(gavotte.Puzzle(".Shape~4x4.Thermo~R1C1~R1C2~R2C2").rules, rules)
        self.assertEqual(gavotte.repair("3" + "." * 15, rules=rules | {"odd_cells": ["r4c4"]}).conflict_rules, rules)

    def test_other_boards(self):
        wide = gavotte.generate(rules={"board": "4x6"}, seed=1)
        self.assertEqual([len(row) for row in wide.grid], [6] * 4)
        self.assertEqual(gavotte.check(wide).solution, wide.solution)
        self.assertEqual(gavotte.check(pickle.loads(pickle.dumps(wide))).verdict, "unique")
        from_zero = {"board": "2x4", "digits": "0-3"}
        self.assertEqual(gavotte.count("0.......", rules=from_zero).count, 3 * 2 * 4)

    def test_unread_prose_withholds_the_verdict(self):
        text = json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "ruleset": "Primes never touch."})
        for puzzle in text, pickle.loads(pickle.dumps(gavotte.Puzzle(text))):
            for ask in gavotte.check, gavotte.count, gavotte.rate, gavotte.repair, gavotte.candidates:
                self.assertEqual(ask(puzzle).verdict, "undecided")
            self.assertRegex(gavotte.check(puzzle).reason, "more than one solution.*'ruleset'")
            self.assertEqual(gavotte.check(gavotte.Puzzle(puzzle, ignore_fields=["ruleset"])).verdict, "multiple")
        self.assertIn("ruleset", gavotte.Puzzle(text).warning)

    def test_a_budget_gives_no_answer(self):
        self.assertEqual(gavotte.solve(EMPTY, first=True).verdict, "solved")
        self.assertEqual(gavotte.check(EMPTY, max_nodes=1).reason, "out of nodes")
        found = gavotte.count(EMPTY, limit=None, timeout=0.01)
        self.assertEqual((found.verdict, found.count, found.reason), ("undecided", None, "out of time"))
        self.assertEqual(gavotte.rate(PUZZLE, max_nodes=3).rating, None)

    def test_a_hint_starts_from_the_players_grid(self):
        solution = gavotte.check(PUZZLE).solution
        played = numpy.array(solution.grid, dtype=float)
        played[4:] = numpy.nan
        [(cell, _)] = gavotte.explain(PUZZLE, current=played).steps[-1].place
        self.assertGreater(cell, "r5")
        self.assertEqual(gavotte.explain(PUZZLE, current=solution).steps, ())
        played[0, :2] = played[0, 1::-1]
        self.assertEqual(gavotte.explain(PUZZLE, current=played.tolist()).mistakes, ("r1c1", "r1c2"))
        with self.assertRaisesRegex(gavotte.InputError, "no grid of this puzzle"):
            gavotte.explain(PUZZLE, current="123")

    def test_a_variant_has_its_own_scale(self):
        killer = gavotte.generate(variant="killer", size=6, seed=1)
        self.assertEqual([found.rating_scale for found in gavotte.rate([killer, PUZZLE])], ["variant", None])

    def test_rules_replace_a_puzzles_own(self):
        for form in PUZZLE, ROWS, numpy.array(ROWS), gavotte.Puzzle(PUZZLE):
            self.assertEqual(gavotte.check(form, rules={"diagonals": True}).verdict, "unsolvable")
        self.assertEqual(gavotte.check(gavotte.Puzzle(PUZZLE, rules={"diagonals": True}), rules={}).verdict, "unique")

    def test_generate_agrees_with_the_command(self):
        expected = records("generate", "--count", 5, "--seed", 7, "--grade", "medium", "--symmetry", "mirror")
        made = gavotte.generate(5, seed=7, grade="medium", symmetry="mirror")
        self.assertEqual([(str(p), str(p.solution)) for p in made], [(r["puzzle"], r["solution"]) for r in expected])
        self.assertEqual(gavotte.generate(seed=7, grade="medium", symmetry="mirror"), made[0])
        self.assertEqual(gavotte.generate(0), [])

    def test_generate_refuses_or_gives_up(self):
        for arguments in [{"grade": "tough"}, {"techniques": ["magic"]}, {"grade": "easy", "rating": (7, 8)},
                          {"rating": 3}]:
            with self.subTest(arguments), self.assertRaises(gavotte.InputError):
                gavotte.generate(**arguments)
        with self.assertRaises(gavotte.UndecidedError) as caught:
            gavotte.generate(size=4, grade="extreme", max_attempts=20)
        self.assertEqual(caught.exception.partial, [])


class PuzzleTest(CommandTest):
    def test_read_keeps_what_the_file_says(self):
        easy, medium, evil, small = gavotte.read(DATA / "sample.json")
        self.assertEqual((easy.id, easy.line, easy.solution, small.size), ("easy", 2, None, 4))
        self.assertEqual((str(medium.solution), evil.meta), (SOLUTION, {"note": "26 clues"}))
        self.assertEqual(next(gavotte.read(DATA / "variants.json")).rules, {"diagonals": True, "windows": True})

    def test_a_malformed_record_has_no_grid(self):
        short = list(gavotte.read(DATA / "faults.json"))[4]
        for use in gavotte.check, lambda puzzle: puzzle.grid:
            with self.assertRaisesRegex(gavotte.InputError, "faults.json, line 6: the puzzle has 80 cells"):
                use(short)

    def test_a_field_is_refused_until_it_is_ignored(self):
        path = self.write("thermo.json", f'{{"puzzle": "{PUZZLE}", "thermo": ["hot"]}}')
        self.assertIn("'thermo'", next(gavotte.read(path)).error)
        [puzzle] = gavotte.read(path, ignore_fields=["thermo"])
        self.assertEqual((gavotte.check(puzzle).verdict, puzzle.meta), ("unique", {"thermo": ["hot"]}))

    def test_read_errors(self):
        with self.assertRaises(FileNotFoundError):
            gavotte.read(self.folder / "absent")
        with self.assertRaisesRegex(gavotte.InputError, "no puzzle found"):
            list(gavotte.read(self.write("prose.txt", "Nothing here.\n")))

    def test_symbols_outlive_their_reader(self):
        greek = str.maketrans("123456789", "αβγδεζηθι")
        puzzle = next(gavotte.read(self.write("greek.txt", PUZZLE.translate(greek)), symbols="αβγδεζηθι"))
        self.assertEqual(str(gavotte.solve(copy.deepcopy(puzzle)).solution), SOLUTION.translate(greek))

    def test_pickling(self):
        results = gavotte.repair(puzzle for path in FILES for puzzle in gavotte.read(path))
        copies = pickle.loads(pickle.dumps(results))
        self.assertEqual(copies, list(results))
        self.assertEqual((copies[2].puzzle.id, copies[2].puzzle.meta), ("evil", {"note": "26 clues"}))

    def test_a_notebook_gets_a_picture(self):
        for thing, digits in (gavotte.Puzzle(PUZZLE), 81 - PUZZLE.count(".")), (gavotte.check(AMBIGUOUS), 81):
            picture = ElementTree.fromstring(thing._repr_svg_())
            self.assertEqual((picture.get("width"), sum(map(str.isdigit, picture.itertext()))), ("324", digits))

"""What editors and setters ask from Python."""

import re
import unittest

import gavotte
from harness import AMBIGUOUS, DATA, PUZZLE, column, records, run


class EditingTest(unittest.TestCase):
    def test_explain_gives_the_commands_steps(self):
        [puzzle] = gavotte.read(DATA / "evil.board")
        [row] = records("explain", DATA / "evil.board")
        found = gavotte.explain(puzzle)
        self.assertEqual((list(map(str, found.steps)), found.rating), (column(row["steps"], "text"), row["rating"]))
        self.assertEqual(gavotte.explain(puzzle, next=True).steps, found.steps[:1])
        self.assertEqual(gavotte.explain(AMBIGUOUS).steps, ())

    def test_candidates(self):
        found = gavotte.candidates(AMBIGUOUS)
        self.assertEqual(str(found.marked), records("candidates", text=AMBIGUOUS)[0]["candidates"])
        self.assertEqual(found.candidates[0][8], (2,))
        self.assertIsNone(gavotte.candidates("." * 256, max_nodes=1).candidates)

    def test_mended_puzzles_keep_their_ids(self):
        repaired = [one for one in gavotte.repair(gavotte.read(DATA / "faults.json")) if one.fixes]
        self.assertEqual([one.mended.id for one in repaired], [one.puzzle.id for one in repaired])
        self.assertEqual(set(gavotte.check([one.mended for one in repaired]).verdicts()), {"unique"})

    def test_dedupe_agrees_with_the_command(self):
        paths = [DATA / name for name in ("sample.json", "faults.json", "variants.json", "variants.json")]
        found = gavotte.dedupe(puzzle for path in paths for puzzle in gavotte.read(path))
        expected = records("dedupe", *paths)
        for field in "canonical", "duplicate_of", "duplicate_in", "compared", "reason":
            self.assertEqual([getattr(one, field) for one in found], column(expected, field), field)

    def test_dedupe_drops_disguised_copies_and_those_of_another_set(self):
        puzzles = [PUZZLE, AMBIGUOUS, "no grid", PUZZLE[::-1]]
        self.assertEqual(list(map(str, gavotte.dedupe(puzzles, drop=True))), [PUZZLE, AMBIGUOUS, "# malformed"])
        self.assertEqual([(one.duplicate_of, one.duplicate_in) for one in gavotte.dedupe(puzzles, against=[AMBIGUOUS])],
                         [(None, None), (1, "<against>"), (None, None), (1, None)])
        with self.assertRaisesRegex(gavotte.InputError, "against: puzzle 3"):
            gavotte.dedupe([PUZZLE], against=puzzles)

    def test_fixes_and_marks_in_other_symbols(self):
        draft = gavotte.Puzzle("α.....β..γ......", symbols="αβγδ")
        [change] = gavotte.repair(draft).fixes[0].changes
        self.assertEqual(change, gavotte.repair("1.....2..3......").fixes[0].changes[0])
        self.assertEqual(gavotte.candidates(draft).candidates, gavotte.candidates("1.....2..3......").candidates)

    def test_patterns_variants_and_books(self):
        self.assertEqual(re.sub(r"\d", "X", str(gavotte.generate(pattern=gavotte.Puzzle(PUZZLE)))),
                         re.sub(r"\d", "X", PUZZLE))
        self.assertEqual(gavotte.generate(variant="killer", seed=1).rules,
                         records("generate", "--variant", "killer", "--seed", 1)[0]["rules"])
        self.assertEqual(gavotte.book(gavotte.read(DATA / "variants.json")),
                         run("print", "--format", "html", DATA / "variants.json").stdout)

    def test_a_book_for_a_printer(self):
        puzzles = gavotte.read(DATA / "variants.json")
        self.assertEqual(gavotte.book(puzzles, page="6x9in", author="A", black_ink=True, per_page=1),
                         run("print", "--page", "6x9in", "--author", "A", "--black-ink", "--per-page", 1,
                             DATA / "variants.json").stdout)
        self.assertNotIn("Contents", gavotte.book(puzzles, front_matter=False))
        for page, puzzle, cause in ("6x9", PUZZLE, "needs a unit"), ("a6", "." * 625, "too large for the page"):
            with self.assertRaisesRegex(gavotte.InputError, cause):
                gavotte.book([puzzle], page=page)

"""Generating to a number of clues, and with invented cages."""

import unittest

import gavotte


def clues_of(puzzle):
    return sum(bool(clue) for row in puzzle.grid for clue in row)


class SettingTest(unittest.TestCase):
    def test_clues_are_a_number_or_a_range(self):
        self.assertEqual(clues_of(gavotte.generate(clues=38, seed=1)), 38)
        self.assertEqual(set(map(clues_of, gavotte.generate(20, clues=(36, 38), grade="easy", seed=1))), {36, 37, 38})

    def test_wrong_clues_are_refused(self):
        for clues in 16, -1, 36.5, "many", (40, 36), (1, 2, 3):
            with self.assertRaisesRegex(gavotte.InputError, "clues"):
                gavotte.generate(clues=clues)

    def test_a_graded_kenken(self):
        puzzle = gavotte.generate(variant="kenken", grade="easy", seed=1)
        self.assertEqual((len(puzzle.grid), clues_of(puzzle)), (6, 0))
        self.assertIn("arithmetic_cages", puzzle.rules)
        self.assertEqual(gavotte.rate(puzzle).grade, "easy")

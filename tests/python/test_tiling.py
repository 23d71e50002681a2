"""Tilings from Python, with the command as the reference."""

import unittest

import gavotte
from harness import DATA, records, run

DOMINOES = "region 2x3\npieces dominoes any"


class TilingTest(unittest.TestCase):
    def test_counts_and_packings(self):
        census = gavotte.tile(DOMINOES, show=5)
        self.assertEqual((census.count, census.distinct, len(census.packings)), (3, 2, 2))
        self.assertEqual([[list(map(list, piece.cells)) for piece in packing] for packing in census.packings],
                         [[piece["cells"] for piece in row["pieces"]]
                          for row in records("tile", "--show", 5, text=DOMINOES)])
        self.assertEqual(gavotte.tile(DOMINOES, show=0), gavotte.Census(count=3, distinct=2, packings=()))

    def test_first_does_not_count(self):
        census = gavotte.tile(DATA / "soma.tile", first=True)
        [packing] = census.packings
        self.assertEqual((census.count, len({cell for piece in packing for cell in piece.cells})), (None, 27))
        self.assertEqual(gavotte.tile("region 3x3\npieces dominoes any", first=True).count, 0)

    def test_drawings(self):
        for form in "text", "svg":
            self.assertEqual(gavotte.tile(DOMINOES, form=form), run("tile", "--format", form, text=DOMINOES).stdout)

    def test_errors(self):
        self.assertRaisesRegex(gavotte.InputError, "line 2", gavotte.tile, "region 2x2\npieces bricks")
        self.assertRaisesRegex(gavotte.InputError, "show", gavotte.tile, DOMINOES, show=-1)
        self.assertRaises(FileNotFoundError, gavotte.tile, DATA / "absent.tile")
        with self.assertRaisesRegex(gavotte.UndecidedError, "out of nodes") as caught:
            gavotte.tile("region 6x10\npieces pentominoes", max_nodes=1)
        self.assertEqual((caught.exception.partial.count, caught.exception.partial.distinct), (0, None))

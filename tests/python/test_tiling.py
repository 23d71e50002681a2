"""Tilings from Python, with the command as the reference."""

import gzip
import pickle

import gavotte
from harness import DATA, CommandTest, records, run

DOMINOES = "region 2x3\npieces dominoes any"
TETRAHEXES = "lattice hexagonal\nregion 4x7\npieces tetrahexes"


class TilingTest(CommandTest):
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

    def test_rotations_shards_and_pieces(self):
        self.assertEqual(gavotte.tile(DATA / "soma.tile", rotations_only=True).distinct, 480)
        parts = [gavotte.tile(TETRAHEXES, shard=(k, 3)) for k in (1, 2, 3)]
        self.assertEqual((sum(part.count for part in parts), parts[0].distinct, parts[0].packings), (18, None, ()))
        self.assertEqual(gavotte.tile(TETRAHEXES, form="text", pieces=True),
                         run("tile", "--pieces", text=TETRAHEXES).stdout)
        self.assertRaisesRegex(gavotte.InputError, "form", gavotte.tile, TETRAHEXES, pieces=True)

    def test_a_tiling_is_an_exact_cover_problem(self):
        for text in (TETRAHEXES, "region 3x3\npieces dominoes any\nholes 1:3", "region 2x2x2\npiece a,b 2\n##\n#\n"
                     "piece a,b 0:2\n#", "region\n+##\n##+\npieces trominoes:L 1:2"):
            cover = pickle.loads(pickle.dumps(gavotte.TilingCover(text)))
            census = gavotte.tile(text, show=1000)
            packings = [cover.packing(solution) for solution in cover]
            self.assertEqual((cover.count(), len(packings)), (census.count, census.count), text)
            self.assertTrue(census.packings and set(census.packings) <= set(packings), text)
        cover = gavotte.TilingCover(DOMINOES)
        upright = cover.placements.index(gavotte.Placement("D", ((0, 0), (1, 0))))
        self.assertEqual((cover.options[upright], cover.count(force=[upright])), (((0, 0), (1, 0)), 2))

    def test_a_burrtools_file(self):
        problems = "".join(f'<problem><shapes><shape id="1" count="{count}"/></shapes><result id="0"/></problem>'
                           for count in (4, 1))
        path = self.write("box.xmpuzzle", gzip.compress(f"""<puzzle version="2"><shapes>
            <voxel x="2" y="2" z="2" type="0">++++++++</voxel><voxel x="2" y="1" z="1" type="0">##</voxel>
            </shapes><problems>{problems}</problems></puzzle>""".encode()))
        self.assertEqual((gavotte.tile(path).distinct, gavotte.tile(path, problem=2).distinct), (2, 1))
        self.assertEqual(gavotte.TilingCover(path, problem=2).count(), 12)

    def test_errors(self):
        self.assertRaisesRegex(gavotte.InputError, "line 2", gavotte.tile, "region 2x2\npieces bricks")
        self.assertRaisesRegex(gavotte.InputError, "show", gavotte.tile, DOMINOES, show=-1)
        self.assertRaises(FileNotFoundError, gavotte.tile, DATA / "absent.tile")
        with self.assertRaisesRegex(gavotte.UndecidedError, "out of nodes") as caught:
            gavotte.tile("region 6x10\npieces pentominoes", max_nodes=1)
        self.assertEqual((caught.exception.partial.count, caught.exception.partial.distinct), (0, None))

"""The command `tile`: its files, its drawings, and BurrTools' files."""

import gzip
import json
import re
from xml.etree import ElementTree

from harness import DATA, CommandTest, records, run

SVG = "{http://www.w3.org/2000/svg}"
TETRAHEXES = "lattice hexagonal\nregion 4x7\npieces tetrahexes"


def counts(text, *flags):
    [row] = records("tile", "--show", 0, *flags, text=text)
    return int(row["count"]), int(row["distinct"])


def drawing(text, *flags):
    return run("tile", *flags, text=text).stdout.split("\n\n", 1)[1]


class CountTest(CommandTest):
    def test_published_counts(self):
        for text, expected in [
            ("region 3x20\npieces pentominoes", (8, 2)),
            ((DATA / "soma.tile").read_text(), (11520, 240)),
            ("region 4x4\npieces dominoes 8", (36, 9)),
            ("region 8x8\npieces dominoes any", (12988816, 1629189)),
            ("region\n####\n####\npiece L 2\n###\n#\nflips no", (1, 1)),
            (TETRAHEXES, (18, 9)),
        ]:
            self.assertEqual(counts(text), expected, text)
        self.assertIn("480 distinct under rotation", run("tile", DATA / "soma.tile", "--rotations-only").stdout)

    def test_the_distinct_packings_give_all_under_symmetry(self):
        for side, pieces in (3, "piece M any\n#\npiece L\n##\n#"), (5, "pieces trominoes any\npiece M\n#"):
            text = f"region {side}x{side}\n{pieces}"
            rows = records("tile", "--show", 10000, text=text)
            moves = [lambda r, c: (c, r), lambda r, c: (side - 1 - r, c)]
            packings = {frozenset(frozenset(map(tuple, piece["cells"])) for piece in row["pieces"]) for row in rows}
            for move in moves * 3:
                packings |= {frozenset(frozenset(move(*cell) for cell in piece) for piece in p) for p in packings}
            self.assertEqual((int(rows[0]["count"]), int(rows[0]["distinct"])), (len(packings), len(rows)))

    def test_first_areas_and_a_budget_for_the_whole_run(self):
        [row] = records("tile", "--first", DATA / "soma.tile")
        self.assertEqual(len({tuple(cell) for piece in row["pieces"] for cell in piece["cells"]}), 27)
        done = run("tile", text="region 9x9\npieces tetrominoes any")
        self.assertEqual((done.returncode, "81 cells" in done.stderr), (1, True))
        text = "region 8x8\npieces dominoes any"
        budget = records("tile", "--stats", "--threads", 1, text=text)[0]["nodes"] - 10
        [row] = records("tile", "--stats", "--max-nodes", budget, text=text)
        self.assertEqual((row["verdict"], row["nodes"] <= budget, "distinct" in row), ("undecided", True, False))

    def test_shards_add_up_and_give_only_a_count(self):
        rows = [records("tile", "--shard", f"{k}/3", text=TETRAHEXES)[0] for k in (1, 2, 3)]
        self.assertEqual((sum(int(row["count"]) for row in rows), [list(row) for row in rows]), (18, [["count"]] * 3))
        done = run("tile", "--shard", "2/2", text="region 1x3\npieces dominoes any")
        self.assertEqual((done.returncode, done.stdout), (0, "0 packings in shard 2/2\n"))
        self.assertIn("only one of --first, --shard", run("tile", "--first", "--shard", "1/2", text=TETRAHEXES).stderr)

    def test_the_exact_cover_problem_has_the_same_count(self):
        for text in (TETRAHEXES, "region 3x3\npieces dominoes any\nholes 1:3", "region\n+##\n##+\npieces dominoes 2",
                     "region 2x2x2\npiece a:|b 2\n##\n#\npiece 0,0,0\n#\npiece 0,0,0\n#"):
            for form in "dlx", "json":
                problem = run("tile", "--to", form, text=text).stdout
                self.assertEqual(int(run("cover", "count", text=problem).stdout), counts(text)[0], text)
        run("tile", "--to", "csv", "-o", self.folder / "matrix.csv", text=TETRAHEXES)
        self.assertEqual(run("cover", "count", self.folder / "matrix.csv").stdout, "18\n")


class FileTest(CommandTest):
    def test_it_may_be_typed_in_many_ways(self):
        for text in ["Region 2 x 3\nPIECES Dominoes ANY", "\ufeff\r\npieces dominoes any  \r\n\r\nregion 3X2\r\n",
                     "lattice cubic\rregion\t2×3 // a box\rpieces dicubes 3", "region 2x3\npieces domino 1:",
                     "region\n\t###\n\n\t###\u00a0\npiece upright any\n#\nLAYER\n#"]:
            self.assertEqual(counts(text), (3, 2), text)

    def test_pictures_are_the_regions_that_sizes_give(self):
        for lattice, pieces, pictures in [
            ("triangular", "diamonds any\npieces moniamonds 2", ["v^v^v^\n v^v^v^", "  ^#####\n ######"]),
            ("hexagonal", "dihexes any", ["# # #\n # # #", "  # # #\n.#.#.#"]),
        ]:
            for wrap in "", "wrap rows", "wrap columns", "wrap Columns, rows":
                start = f"lattice {lattice}\npieces {pieces}\n{wrap}\nregion"
                for picture in pictures:
                    if "." not in picture or not wrap:
                        self.assertEqual(counts(f"{start}\n{picture}"), counts(f"{start} 2x3"), (picture, wrap))

    def test_wraps_and_holes(self):
        for text, expected in [
            ("region 1x6\nwrap columns\npieces dominoes any", (2, 1)),
            ("region\n.####\nwrap columns\npieces dominoes any", (1, 1)),
            ("region\n#.###\nwrap columns\npieces dominoes any", (1, 1)),
            ("region 4x1x1\nwrap layers\npieces dominoes any", (2, 1)),
            ("region\n+##+\npieces dominoes any", (2, 2)),
            ("region\n+##+\npieces dominoes any\nholes 2", (1, 1)),
            ("region 1x4\npieces dominoes any\nholes any", (5, 4)),
            ("region 3x3\npieces dominoes 4\nholes 1", (18, 3)),
        ]:
            self.assertEqual(counts(text), expected, text)

    def test_a_fault_has_its_line(self):
        for text, message in [
            ("region 2x2\npieces hexes", "line 2: the sets are"),
            ("region 2x2\n\npieces hexiamonds", "line 3: hexiamonds need the line 'lattice triangular'"),
            ("region 2x2\npieces pentominoes:LQ", "line 2: the set has no piece 'Q', only F I L"),
            ("region 2x2x2\npieces one-sided-tetrominoes", "line 2: one-sided pieces need a flat region"),
            ("lattice penrose\nregion 2x2", "line 1: the lattice must be one of square|cubic|"),
            ("lattice hexagonal\nregion 2x2x2", "line 2: only the cubic lattice has layers"),
            ("lattice hexagonal\nregion\n# #\n# #", "line 4: the cell in column 1 is out of step"),
            ("lattice triangular\nregion\n^v^\n^v^", "line 4: the cell in column 1 is out of step"),
            ("lattice triangular\nregion\n###", "line 2: draw at least one triangle as '^' or 'v'"),
            ("lattice triangular\nregion\n^v^\nwrap columns", "line 4: the ends of the longest row do not fit"),
            ("lattice hexagonal\nregion\n#\n #\n#\nwrap rows", "line 6: to wrap its rows"),
            ("region\n^v", "line 2: '^' and 'v' need the line"),
            ("region 2x2\nwrap layers", "line 2: a flat region has no layers"),
            ("region 2x2\nwrap", "line 2: expected what wraps round"),
            ("region 2x2\nregion 2x2", "line 2: there is only one line 'region'"),
            ("region 2x2\n##", "line 1: a picture cannot follow"),
            ("region 65x64", "line 1: a region has 1 to 4096 cells"),
            ("region 2x2\npiece a\n#+", "line 2: only a region has cells that may stay empty"),
            ("region 2x2\npiece a 2:1\n#", "line 2: expected a name, and perhaps a count"),
            ("region 2x2\nholes some", "line 2: expected a count"),
            ("region 2x2\nsymmetry none", "line 2: expected lattice, region"),
            ("region 2x2", "a region and some pieces are needed"),
        ]:
            done = run("tile", text=text)
            self.assertEqual(done.returncode, 2, text)
            self.assertIn(message, done.stderr)


class DrawingTest(CommandTest):
    def test_each_lattice_in_text(self):
        for text, lines in [
            ("region\n##+\npieces dominoes\npieces monominoes 0\nholes 1", ["+-------+", "| D   D | .", "+-------+"]),
            ("region 2x1x1\npieces dicubes", ["+---+   +---+", "| D |   | D |", "+---+   +---+"]),
            ("region\n#.#\nwrap columns\npieces dominoes", ["----+   +----", "  D |   | D", "----+   +----"]),
            ("lattice hexagonal\nregion\n# #\n #\npieces trihexes:A",
             [" / \\ / \\", "| A   A |", " \\     /", "  | A |", "   \\ /"]),
            ("lattice triangular\nregion\n^v\npieces diamonds", ["   ______", "  /     /", " /D  D /", "/_____/"]),
        ]:
            self.assertEqual(drawing(text).splitlines(), lines, text)

    def test_long_names_are_told_apart(self):
        names = ["big-hook", "big-tee", "b1", "corner", "é", "<a>&\"", "12"]
        text = f"region 1x{len(names)}\n" + "".join(f"piece {name}\n#\n" for name in names)
        _, cells, _, *legend = drawing(text, "--first").splitlines()
        labels = cells.replace("|", " ").split()
        meanings = dict(line.split(": ") for line in legend)
        self.assertCountEqual([meanings.get(label, label) for label in labels], [*set(names) - {"corner"}, "c"])
        svg = ElementTree.fromstring(run("tile", "--first", "--format", "svg", text=text).stdout)
        self.assertCountEqual([title.text for title in svg.iter(SVG + "title")], names)
        self.assertCountEqual([words.text for words in svg.iter(SVG + "text")], labels + legend)

    def test_svg_has_a_polygon_for_each_cell(self):
        for text, cells, corners in [((DATA / "soma.tile").read_text(), 27, 4), (TETRAHEXES, 28, 6),
                                     ("lattice triangular\nregion 2x3\npieces triamonds any", 12, 3)]:
            svg = ElementTree.fromstring(run("tile", "--format", "svg", "--show", 2, text=text).stdout)
            self.assertEqual([picture.get("y") for picture in svg], ["0", svg[0].get("height")])
            polygons = re.findall("M([^z]*)z", "".join(group[1].get("d") for group in svg[1].iter(SVG + "g")))
            self.assertEqual([len(polygon.split()) for polygon in set(polygons)], [2 * corners] * cells)

    def test_the_pieces_are_drawn_with_their_names(self):
        sheet = run("tile", "--pieces", text="region 1x1\npieces hexominoes").stdout
        self.assertCountEqual(re.findall(r"\d+", sheet), [str(number) for number in range(1, 36)] * 6)
        self.assertLessEqual(max(map(len, sheet.splitlines())), 80)
        self.assertEqual(run("tile", "--pieces", "--format", "json", text=TETRAHEXES).returncode, 2)


def voxel(x, y, z, marks, more=""):
    return f'<voxel x="{x}" y="{y}" z="{z}" type="0" {more}>{marks}</voxel>\n'


def problem(shapes, rest="", attributes=""):
    return f'<problem {attributes}><shapes>{shapes}</shapes><result id="0"/>{rest}</problem>\n'


def burr(voxels, problems, grid=0, colours=0):
    palette = '<color red="1" green="2" blue="3"/>' * colours
    return (f'<?xml version="1.0"?>\n<puzzle version="2">\n<gridType type="{grid}"/><colors>{palette}</colors>\n'
            f"<shapes>\n{voxels}</shapes><problems>\n{problems}</problems><comment>Mine</comment></puzzle>\n")


BOX = voxel(2, 2, 2, "#" * 8) + voxel(2, 1, 1, "##", 'name="a &lt;bar&gt;" weight="2"')
FOUR_BARS = '<shape id="1" count="4"/>'


class BurrTest(CommandTest):
    def test_assemblies_are_found_and_said_to_be_no_more(self):
        saved = "<solutions><solution><assembly>0 0 0 0</assembly></solution></solutions>"
        xml = burr(BOX, problem('<shape id="1" count="4"><group group="1" count="2"/></shape>', saved, 'state="2"'))
        path = self.write("box.xmpuzzle", gzip.compress(xml.encode()))
        self.assertRegex(run("tile", path).stdout, "^9 packings, 2 distinct.*\n.*whether they come apart is not tested")
        done = run("tile", path, "--format", "jsonl")
        row = json.loads(done.stdout)
        self.assertEqual((row["distinct"], row["disassembly"], row["pieces"][0]["name"]), ("2", "untested", "a <bar>"))
        self.assertIn("come apart is not tested", done.stderr)
        self.assertEqual(counts("\ufeff\n" + xml.replace("\n", "\r\n").replace("####", "##\n ##")), (9, 2))

    def test_x_runs_fastest_and_pieces_are_never_mirrored(self):
        left, right = voxel(2, 2, 2, "###__#__"), voxel(2, 2, 2, "###___#_")
        one = problem('<shape id="1"/>')
        self.assertEqual((counts(burr(left + left, one)), counts(burr(left + right, one))), ((1, 1), (0, 0)))
        [row] = records("tile", text=burr(voxel(3, 1, 2, "__#__#") + voxel(2, 1, 1, "##"), one))
        self.assertEqual(row["pieces"], [{"name": "S2", "cells": [[0, 0, 2], [1, 0, 2]]}])

    def test_variable_cells_ranges_and_holes(self):
        voxels = voxel(4, 1, 1, "#+++") + voxel(2, 1, 1, "##")
        some = '<shape id="1" min="0" max="2"/><shape id="0" count="0"/>'
        for shapes, attributes, count in [(some, "", 2), (some, 'maxHoles="1"', 1),
                                          ('<shape id="1"/>', 'maxHoles="0"', 1)]:
            self.assertEqual(counts(burr(voxels, problem(shapes, "", attributes)))[0], count, (shapes, attributes))

    def test_colours(self):
        voxels = voxel(3, 1, 1, "+1+2+") + voxel(2, 1, 1, "#2#")
        for pairs, count in [([], 1), ([(1, 0)], 2), ([(0, 1)], 1), ([(1, 0), (1, 1)], 4)]:
            bitmap = "".join(f'<pair piece="{piece}" result="{result}"/>' for piece, result in pairs)
            xml = burr(voxels, problem('<shape id="1"/>', f"<bitmap>{bitmap}</bitmap>"), colours=2)
            rows = records("tile", "--show", 9, text=xml)
            self.assertEqual((rows[0]["count"], len(rows), sorted(rows[0]["pieces"][0]["colours"])),
                             (str(count), count, [0, 2]), pairs)

    def test_several_problems(self):
        xml = burr(BOX, problem(FOUR_BARS) + problem('<shape id="0"/>') + problem(FOUR_BARS, "<magnets/>"))
        self.assertIn("the first of 3 problems; --problem 2 takes", run("tile", text=xml).stderr)
        self.assertEqual((counts(xml), counts(xml, "--problem", 2)), ((9, 2), (1, 1)))
        self.assertIn("no problem 4: the file has 3", run("tile", "--problem", 4, text=xml).stderr)

    def test_what_is_not_understood_is_refused_by_name(self):
        sound = burr(BOX, problem(FOUR_BARS))
        for xml, message in [
            (burr(BOX, problem(FOUR_BARS), grid=1), "line 3: the grid of triangular prisms is not supported"),
            (burr(BOX, problem(FOUR_BARS), grid=2), "the grid of spheres"),
            (burr(BOX, problem(FOUR_BARS), grid=9), "the grid of type 9"),
            (burr(BOX, problem(FOUR_BARS, "<magnets/>")), "line 8: the element 'magnets' is unknown"),
            (burr(BOX, problem(FOUR_BARS, "", 'mirror="1"')), "line 8: the attribute 'mirror' of 'problem' is unknown"),
            (burr(BOX, problem(FOUR_BARS, '<result id="1"/>')), "only one 'result'"),
            (burr(BOX, problem(BOX)), "a 'voxel' cannot be here"),
            (burr(BOX, problem('<shape id="2"/>')), "the 'id' of 'shape' must be a number from 0 to 1"),
            (burr(BOX, problem('<shape id="1" min="2"/>')), "the 'max' of 'shape'"),
            (burr(BOX, problem("")), "a problem must have 1 to"),
            (burr(BOX, ""), "no problem"),
            (sound.replace('<result id="0"/>', '<result id="4294967295"/>'), "no result shape"),
            (sound.replace(">##<", ">#<"), "line 6: the shape must have x * y * z = 2 marks, and has fewer"),
            (sound.replace(">##<", ">###<"), "and has more"),
            (sound.replace(">##<", ">#+<"), "line 6: a piece cannot have variable cells"),
            (sound.replace(">##<", ">#x<"), "not 'x'"),
            (sound.replace(">##<", ">##1<"), "the file has no colour '1'"),
            (sound.replace('version="2"', 'version="3"'), "only the versions 1 and 2"),
            (sound.replace("<puzzle", '<!DOCTYPE puzzle [<!ENTITY a "b">]><puzzle'), "line 2: a DOCTYPE"),
            (sound[:-20], "invalid XML"),
            ("<a>" * 1000, "nested too deeply"),
            ("<html/>", "begins with 'puzzle', not with 'html'"),
        ]:
            done = run("tile", text=xml)
            self.assertEqual((done.returncode, done.stdout), (2, ""), message)
            self.assertIn(message, done.stderr)

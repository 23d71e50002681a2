import json
import re
from xml.etree import ElementTree

from harness import PUZZLE, CommandTest, run

COLOUR_WORDS = r"\b(red|green|blue|purple|pink|peach|teal|gold|yellow|orange|olive|brown|lavender)\b"


def book(rows, *options):
    return run("print", "--format", "html", *options, text="\n".join(map(json.dumps, rows)))


def captions(html):
    return [re.sub("<.*?>", "", caption) for caption in re.findall("<figcaption.*?</figcaption>", html)]


def figures_per_page(html):
    return [page.count("<figure") for page in html.split("<section") if "<figure" in page]


def f_puzzles(**members):
    return {"size": 4, "grid": [[{}] * 4] * 4, **members}


def with_drawings(**meta):
    return {"puzzle": "." * 16, "meta": meta, "unread": dict.fromkeys(meta, "drawing")}


def picture(row, *options):
    return run("print", *options, text=json.dumps(row)).stdout


class PageTest(CommandTest):
    def test_sizes_as_people_write_them(self):
        for size, css in [("6x9in", "6in 9in"), (" 6 × 9 Inches", "6in 9in"), ('5.5" by 8.5"', "5.5in 8.5in"),
                          ("152X229MM", "152mm 229mm"), ("15,2 x 22.9 cm", "15.2cm 22.9cm"), ("A4", "210mm 297mm"),
                          ("a5", "148mm 210mm"), ("US Letter", "8.5in 11in"), ("6in 200mm", "6in 200mm")]:
            self.assertIn(f"size: {css};", run("print", "--page", size, text=PUZZLE).stdout)
        self.assertNotRegex(book([{"puzzle": PUZZLE}]).stdout, "[ ;{]size:")

    def test_bad_sizes(self):
        for size, cause in [("6x9", "needs a unit"), ("6x9mm", "too small"), ("152x229in", "too large"),
                            ("0x9in", "too small"), ("6x9x2in", "not understood"), ("infxnanin", "not understood"),
                            ("", "not understood"), ("6x9in}", "not understood")]:
            done = book([{"puzzle": PUZZLE}], "--page", size)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(cause, done.stderr)
        self.assertIn("no pages", run("print", "--format", "svg", "--page", "a4", text=PUZZLE).stderr)

    def test_large_grids_get_more_room(self):
        rows = [{"puzzle": PUZZLE}] * 4 + [{"puzzle": "." * 256}] * 2 + [{"puzzle": "." * 625}]
        for options, counts in [([], [4, 1, 1, 1]), (["--page", "6x9in"], [2, 2, 1, 1, 1]),
                                (["--per-page", 4], [4, 2, 1])]:
            done = book(rows, "--no-answers", "--no-grades", *options)
            self.assertEqual(figures_per_page(done.stdout), counts)
            self.assertEqual("1 puzzle would be too small" in done.stderr, "--per-page" in options)
        done = book(rows, "--page", "a6")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("puzzle 7 is too large for the page", done.stderr)


class OwnWordsTest(CommandTest):
    def test_names_that_people_use(self):
        for fields in [{"title": "T & U", "author": "A", "grade": "Tricky", "ruleset": "Normal rules apply."},
                       {"Title": "T & U", "SETTER": "A", "Difficulty": "Tricky", "Rules": "Normal rules apply."},
                       {"meta": {"metadata": {"name": "T & U", "createdBy": {"name": "A"}, "level": "Tricky",
                                              "rule_text": ["Normal rules apply."]}}}]:
            html = book([{"puzzle": PUZZLE, **fields}]).stdout
            self.assertEqual(captions(html)[0], "1. T &amp; U · by A · Tricky")
            self.assertEqual(html.count("Normal rules apply."), 1)
            self.assertIn("<h1>Tricky</h1>", html)

    def test_own_grades_make_the_sections(self):
        rows = [{"puzzle": PUZZLE, "difficulty": grade} for grade in ("Spicy", "HARD", 2, "very_easy", "hard", 7.5)]
        html = book(rows, "--no-front-matter", "--no-answers").stdout
        self.assertEqual(re.findall("<h1>(.*?)<", html), ["Very easy", "Easy", "HARD", "Level 2", "Spicy"])
        self.assertEqual(captions(html)[1], "2 · difficulty 7.5")
        self.assertEqual(captions(book(rows, "--no-grades", "--no-answers").stdout), list("123456"))

    def test_an_editors_note_is_not_printed(self):
        self.assertNotIn("Paid", book([{"puzzle": PUZZLE, "comment": "Paid in May"}]).stdout)

    def test_text_stays_text(self):
        evil = '</style><script>"&\x01'
        row = f_puzzles(title=evil, author=evil, ruleset=evil, difficulty=evil,
                        text=[{"cells": ["R1C1"], "value": evil}], cage=[{"cells": ["R2C2"], "value": evil}])
        html = book([row], "--title", evil, "--author", evil).stdout
        self.assertEqual((html.count("</style>"), "<script" in html, "Not shown" in html), (1, False, False))
        self.assertIn('<script>"&', "".join(ElementTree.fromstring(picture(row)).itertext()))


class DrawingTest(CommandTest):
    def test_each_kind_is_drawn_in_its_place(self):
        ink, cells = "#123456", ["R1C1", "R1C2"]
        for meta, mark in [
            ({"line": [{"lines": [cells], "outlineC": ink}]}, 'd="M20.0 20.0L60.0 20.0"'),
            ({"circle": [{"cells": cells, "baseC": ink}]}, 'cx="40.0" cy="20.0" r="10.0"'),
            ({"rectangle": [{"cells": ["R2C2"], "baseC": ink, "width": 1, "height": 0.5}]}, "M80.0 70.0L40.0 70.0"),
            ({"text": [{"cells": ["R0C1"], "value": "Z", "fontC": ink, "angle": 90}]}, "rotate(90.0 20.0 -20.0)"),
            ({"cage": [{"cells": cells, "value": "<9", "outlineC": ink}]}, ">&lt;9<"),
            ({"drawings": [{"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 2, "y": 1}]],
                            "style": {"color": ink + "80"}}]}, 'd="M20.0 20.0L80.0 40.0"'),
            ({"drawings": [{"type": 2001, "cages": [{"cells": [0, 1], "value": "x7"}],
                            "style": {"text": {"color": ink}}}]}, ">x7<"),
            ({"drawings": [{"type": 2002, "symbols": [[1, 2, 1]],
                            "params": [{}, {"type": "ellipse", "rx": 0.2, "ry": 0.2, "fill": ink}]}]},
             'cx="40.0" cy="80.0" r="8.0"'),
        ]:
            svg = picture(with_drawings(**meta))
            self.assertTrue(ink in svg and mark in svg and "Not shown" not in svg, (meta, svg))
            self.assertIn(mark, picture(with_drawings(**meta), "--ignore-field", *meta))
        for meta in {"shading": {"r2c3": "#000"}}, {"colors": {"r2c3": 4}}:
            self.assertIn('<rect x="80" y="40" width="40"', picture(with_drawings(**meta)))

    def test_what_cannot_be_drawn_is_said_to_be_missing(self):
        good = {"cells": ["R1C1"]}
        for bad in [{"baseC": 'red" onload="x'}, {"baseC": "url(#a)"}, {"width": "nan"}, {"width": 1e300},
                    {"height": -1}, {"angle": "1)"}, {"cells": ["R900C1"]}, {"cells": []}, {"cells": [[1]]}]:
            svg = picture(with_drawings(circle=[good, good | bad]))
            self.assertEqual(len(ElementTree.fromstring(svg).findall(".//{*}circle")), 1, bad)
            self.assertIn("Not shown: part of the drawing 'circle'.", svg)
        for meta in [{"bgimage": ["a.png"]}, {"line": 3}, {"cage": [{"cells": ["R0C0"]}]},
                     {"drawings": [{"type": 2002, "symbols": [[1, 1, 5]], "params": [{}]}]}]:
            done = run("print", text=json.dumps(with_drawings(**meta)))
            self.assertIn("Not shown: the drawing", done.stdout)
            self.assertIn("cannot be shown", done.stderr)

    def test_black_ink_has_letters_for_colours(self):
        row = f_puzzles(whispers=[{"lines": [["R1C1", "R1C2"]]}], renban=[{"lines": [["R2C1", "R2C2"]]}])
        html = book([row], "--black-ink").stdout
        self.assertNotRegex(html, COLOUR_WORDS)
        for letter in "GP":
            self.assertTrue(f">{letter}</text>" in html and f"line lettered {letter}" in html)
        row["line"] = [{"lines": [["R3C1", "R3C2"]], "outlineC": colour} for colour in ("#00f", "#0505ff", "#adf")]
        html = book([row], "--black-ink", "--no-answers").stdout
        self.assertIn("b for blue, b2 for another blue.", html)
        self.assertEqual((html.count(">b</text>"), html.count(">b2</text>")), (2, 1))
        for colour in re.findall(r'[ "]#([0-9a-f]{3,6})\b', html):
            self.assertEqual(colour, colour[:len(colour) // 3] * 3)

    def test_a_bare_grid_has_its_geometry_and_a_line_of_its_own(self):
        twins = json.dumps({"puzzle": "." * 36, "rules": {"board": "4x4", "grids": ["r1c1", "r3c3"]}})
        done = run("print", "--bare", text=f'{twins}\n{{"puzzle": "123"}}\n{{"puzzle": "{PUZZLE}"}}')
        first, missing, last = done.stdout.splitlines()
        self.assertIn('data-rows="6" data-columns="6" data-symbols="1 2 3 4"', first)
        self.assertIn('data-cells="r1c1 r1c2 r1c3 r1c4 - - r2c1 ', first)
        self.assertEqual((missing, done.returncode, last.count("</text>")), ("", 2, 81 - PUZZLE.count(".")))

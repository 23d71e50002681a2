"""Prints books to PDF with Chromium, and reads them back with Poppler."""

import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from harness import DATA, PUZZLE, CommandTest, run

OVERFLOW = Path(__file__).with_name("overflow.js").read_text()
POINTS_PER_MM = 72 / 25.4
PROSE = "Neighbours along a WIDE MEANDERING line (in any colour) differ by at least 5, unless they don't. "


def output_of(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, check=True, timeout=120).stdout


def setter_puzzle(title, ruleset):
    return {"size": 9, "grid": [[{"c": "#D0D0FF"}] + [{}] * 8] * 9, "title": title, "author": "Setter 7",
            "ruleset": ruleset, "whispers": [{"lines": [["R1C1", "R2C2", "R2C3"]]}],
            "sandwichsum": [{"cell": "R0C4", "value": "10"}],
            "line": [{"lines": [["R5C5", "R5C10"]], "outlineC": "#FF8000", "width": 0.4}],
            "circle": [{"cells": ["R11C5"], "baseC": "#00CC03", "width": 0.9, "height": 0.5, "angle": 30}],
            "text": [{"cells": ["R3C0"], "value": "A < B", "fontC": "#FF0000", "size": 0.6, "angle": 270}]}


def assortment():
    """Puzzles of many sizes, with few words and with several pages of them."""
    rows = json.loads((DATA / "variants.json").read_text())
    rows += [{"puzzle": PUZZLE, "difficulty": grade} for grade in ["easy"] * 5 + ["Fiendish"] * 9]
    rows += [{"puzzle": "." * 256}, {"puzzle": "." * 625},
             {"puzzle": "." * 441, "rules": {"grids": ["r1c1", "r1c13", "r7c7", "r13c1", "r13c13"]}}]
    rows += [setter_puzzle("Short", PROSE), setter_puzzle("Long " * 30, (PROSE * 9 + "\n") * 9 + "W" * 200 + " FINIS")]
    return "\n".join(map(json.dumps, rows))


@unittest.skipUnless(shutil.which("chromium") and shutil.which("pdfinfo"), "needs chromium and poppler-utils")
class PrintedBookTest(CommandTest):
    def print_book(self, text, *options, paper=""):
        """Checks what holds of every book, and returns its size in millimetres and its pages."""
        done = run("print", "--format", "html", *options, text=text)
        self.assertEqual(done.returncode, 0, done.stderr)
        extras = f"<style>@page {{ size: {paper} }}</style>" if paper else ""
        page = self.write("book.html", done.stdout.replace("</head>", f"{extras}<script>{OVERFLOW}</script></head>"))
        self.pdf = self.folder / "book.pdf"
        # Chromium has no sandbox as root. It gets no network either.
        output_of("chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                  "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
                  f"--user-data-dir={self.folder / 'profile'}", f"--print-to-pdf={self.pdf}", page)
        self.assertEqual(json.loads(re.search(rb"Title: +(.*)", output_of("pdfinfo", self.pdf))[1]), [])
        pages = ElementTree.fromstring(output_of("pdftotext", "-bbox", self.pdf, "-")).findall(".//{*}page")
        texts = output_of("pdftotext", "-layout", self.pdf, "-").decode().split("\f")[:-1]
        self.assertEqual((len(pages), len(pages) % 2), (done.stdout.count("<section"), 0))
        self.check_numbers(texts)
        self.check_margins(pages)
        [size] = {(page.get("width"), page.get("height")) for page in pages}
        return tuple(float(side) / POINTS_PER_MM for side in size), texts

    def check_numbers(self, texts):
        for number, text in enumerate(texts[1:], 2):
            if text.strip():
                self.assertEqual(text.split()[-1], str(number))
        contents = "".join(text for text in texts if "Contents" in text)
        lines = re.findall(r"^ *(\S.*?) {2,}(\d+)$", contents, re.MULTILINE)
        self.assertTrue(lines)
        for name, number in lines:
            first = next(i for i, text in enumerate(texts, 1) if "Contents" not in text
                         and re.search(r"(?<!\S)" + re.escape(name[:12]), text))
            self.assertEqual(int(number), first, name)

    def check_margins(self, pages):
        for number, page in enumerate(pages[1:], 2):
            if len(page):
                left = min(float(word.get("xMin")) for word in page)
                right = float(page.get("width")) - max(float(word.get("xMax")) for word in page)
                inner, outer = (left, right) if number % 2 else (right, left)
                self.assertGreater(outer / POINTS_PER_MM, 6.4, number)
                self.assertGreater((inner - outer) / POINTS_PER_MM, 4, number)

    def assert_size(self, size, width, height):
        self.assertAlmostEqual(size[0], width, delta=0.4)
        self.assertAlmostEqual(size[1], height, delta=0.4)

    def has_colour(self):
        pixels = re.sub(rb"P6\n\d+ \d+\n255\n", b"", output_of("pdftoppm", "-r", 30, self.pdf))
        return not pixels[0::3] == pixels[1::3] == pixels[2::3]

    def test_a_paperback_in_black_ink(self):
        size, texts = self.print_book(assortment(), "--page", "6x9in", "--black-ink", "--title", "Low & Tide " * 12)
        self.assert_size(size, 152.4, 228.6)
        self.assertIn("rules, continued", "".join(texts))
        self.assertIn("FINIS", "".join(texts))
        self.assertFalse(self.has_colour())

    def test_without_a_size_it_fits_a4_and_letter(self):
        wide = {"puzzle": ["." * 45] * 9, "rules": {"grids": [f"r1c{column}" for column in range(1, 38, 6)]}}
        text = assortment() + "\n" + json.dumps(wide)
        self.assert_size(self.print_book(text, paper="A4")[0], 210, 297)
        self.assert_size(self.print_book(text, "--per-page", 6, paper="letter")[0], 215.9, 279.4)
        self.assertTrue(self.has_colour())

    def test_a_pocket_book_with_pages_of_contents(self):
        text = "\n".join(json.dumps({"id": i, "title": f"Tide {i}", "puzzle": PUZZLE}) for i in range(40))
        size, texts = self.print_book(text, "--page", "10,5 × 14,8 cm")
        self.assert_size(size, 105, 148)
        self.assertEqual(sum("Contents" in text for text in texts), 3)

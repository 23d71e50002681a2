"""An editor's way to a book, and a setter's to a puzzle."""

import json
import re

from harness import AMBIGUOUS, PUZZLE, SOLUTION, CommandTest, column, records, run

CHAINED = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"


def collection():
    return "\n".join(column(records("generate", "--count", 12, "--seed", 3), "puzzle"))


def is_connected(cells):
    reached = [min(cells)]
    for r, c in reached:
        reached += ({(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & set(cells)) - set(reached)
    return len(reached) == len(cells)


class EditorTest(CommandTest):
    def test_apply_mends_and_keeps_the_rest(self):
        book = [{"id": "a", "puzzle": PUZZLE, "page": 1}, {"id": 7, "puzzle": "66" + PUZZLE[2:], "page": 2},
                {"id": "c", "puzzle": "1.....2..3......", "rules": {"anti_knight": False}, "page": 3}]
        done = run("repair", "--apply", text=json.dumps(book))
        mended = json.loads(done.stdout)
        self.assertEqual((done.returncode, column(mended, "id")), (0, ["a", 7, "c"]))
        self.assertEqual([len(row.get("changes", [])) for row in mended], [0, 1, 1])
        again = records("check", text=done.stdout)
        self.assertEqual(column(again, "verdict"), ["unique"] * 3)
        self.assertEqual(column(again, "meta"), [{"page": page} for page in (1, 2, 3)])
        self.assertEqual(again[1]["solution"], SOLUTION)
        self.assertEqual(run("repair", "--apply", text="1111" + "." * 12).returncode, 1)

    def test_rate_sorts_and_selects(self):
        text = AMBIGUOUS + "\n" + collection()
        rated = records("rate", text=text)
        ordered = sorted(rated, key=lambda row: row.get("rating", 99))
        self.assertEqual(json.loads(run("rate", "--sort", "--format", "json", text=text).stdout), ordered)
        for flags, wanted in ((["--grade", "easy"], lambda row: row["grade"] == "easy"),
                              (["--rating", "2.6-9"], lambda row: row["rating"] >= 2.6),
                              (["--technique", "pointing"], lambda row: "pointing" in row["techniques"])):
            chosen = records("rate", *flags, text=text)
            self.assertTrue(chosen)
            self.assertEqual(chosen, list(filter(wanted, rated[1:])))

    def test_each_answer_names_the_page_of_its_puzzle(self):
        book = run("print", "--format", "html", "--per-page", 2, "--no-front-matter", text=collection()).stdout
        pages = re.sub("</?(strong|p)>", "", book).split("<section")[1:]
        page_of, answers, headings = {}, {}, []
        for number, page in enumerate(pages, 1):
            self.assertIn(f"<footer>{number}</footer>", page)
            headings += re.findall(r"<h1>(\w+)", page)
            for puzzle, grade in re.findall(r"<figcaption[^>]*>(\d+) · ([a-z]+)<", page):
                self.assertEqual(grade, headings[-1].lower())
                page_of[puzzle] = str(number)
            answers.update(re.findall(r"<figcaption[^>]*>(\d+) · page (\d+)", page))
        self.assertEqual((answers, list(answers)), (page_of, [str(n) for n in range(1, 13)]))
        self.assertEqual(headings, sorted(headings, key="Easy Medium Hard Expert Extreme Answers".index))

    def test_every_link_of_a_chain_has_a_true_reason(self):
        [row] = records("explain", text=CHAINED)
        links = [(link, chain) for step in row["steps"] for chain in step.get("chains", []) for link in chain]
        self.assertTrue(any("house" in link for link, _ in links))
        for link, chain in links:
            kind, _, number = link.get("house", "").partition(" ")
            for other in [chain[i] for i in link["because"]] if kind else []:
                r, c = int(other["cell"][1]), int(other["cell"][3])
                self.assertEqual(int(number), {"row": r, "column": c, "box": (r - 1) // 3 * 3 + (c + 2) // 3}[kind])
        lines = run("explain", text=CHAINED).stdout.splitlines()
        self.assertLessEqual(max(map(len, lines[1:])), 120)
        self.assertRegex("\n".join(lines), r"\(\d+\) So r\dc\d is (\d): the only other \1 in ")


class SetterTest(CommandTest):
    def test_candidates_are_the_digits_of_all_solutions(self):
        for rules in "{}", '{"thermometers": [["r1c2", "r2c2", "r3c3"]]}':
            puzzle = "1" + "." * 14 + "2"
            trials = [puzzle[:i] + d + puzzle[i + 1:] for i in range(16) for d in "1234"]
            verdicts = column(records("check", "--rules", rules, text="\n".join(trials)), "verdict")
            want = "".join(d if verdicts[4 * i + int(d) - 1] != "unsolvable" and puzzle[i] in "." + d else "."
                           for i in range(16) for d in "1234")
            self.assertEqual(column(records("candidates", "--rules", rules, text=puzzle), "candidates"), [want])
        self.assertIn("<svg", run("candidates", "--format", "html", text=AMBIGUOUS).stdout)

    def test_a_pattern(self):
        pattern = re.sub(r"\d", "X", PUZZLE)
        rows = self.write("pattern.txt", "\n".join(" ".join(pattern[i:i + 9]) for i in range(0, 81, 9)))
        made = records("generate", "--pattern", pattern, "--count", 3, "--seed", 1, "--threads", 1)
        for source in rows, PUZZLE:
            self.assertEqual(records("generate", "--pattern", source, "--count", 3, "--seed", 1, "--threads", 3), made)
        for row in records("check", text="\n".join(column(made, "puzzle"))):
            self.assertEqual((row["verdict"], re.sub(r"\d", "X", row["puzzle"])), ("unique", pattern))
        for bad, cause in ("X" * 16 + "." * 65, "fewer than 17"), ("X" * 63 + "." * 18, "row 8 and row 9"), ("X.", "2"):
            done = run("generate", "--pattern", bad)
            self.assertEqual((done.returncode, cause in done.stderr), (2, True))

    def test_killers_and_jigsaws(self):
        for variant, size in ("killer", 9), ("killer", 6), ("jigsaw", 9), ("jigsaw", 7):
            text = run("generate", "--variant", variant, "--size", size, "--count", 3, "--seed", 1).stdout
            rows = records("check", "--engine", "dlx", text=text)
            self.assertEqual({(row["verdict"], row["claimed"]) for row in rows}, {("unique", "correct")})
            self.assertEqual(len({json.dumps(row["rules"]) for row in rows}), 3)
            for rules in column(rows, "rules"):
                labels = rules.get("regions", "")
                parts = [[divmod(i, size) for i, x in enumerate(labels) if x == label] for label in set(labels)]
                parts += [[(int(cell[1]), int(cell[3])) for cell in cage["cells"]] for cage in rules.get("cages", [])]
                self.assertTrue(all(map(is_connected, parts)))
                self.assertEqual(sum(map(len, parts)), size * size)
                self.assertLessEqual(sum(len(part) == 1 for part in parts), 2)

    def test_an_easy_large_grid(self):
        made = run("generate", "--size", 16, "--grade", "easy", "--seed", 1, "--format", "line").stdout
        self.assertEqual(column(records("rate", text=made), "grade"), ["easy"])
        self.assertGreater(made.count("."), 128)

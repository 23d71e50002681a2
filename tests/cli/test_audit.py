"""Encodings, convert, repair and dedupe."""

import gzip
import json

from harness import AMBIGUOUS, DATA, PUZZLE, SOLUTION, CommandTest, column, records, run

TYPO = "..4..75.617.........6.....2..16...94....7....54...82..7.....1.........486.89..3.."
TRANSPOSED = "".join(PUZZLE[9 * (i % 9) + i // 9] for i in range(81))


class FileTest(CommandTest):
    def test_encodings_and_gzip(self):
        table = f"name;puzzle\r\nZoë 🧩;{PUZZLE}\r\n"
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
            for pack in (bytes, gzip.compress):
                rows = records("check", self.write("set", pack(table.encode(encoding))))
                self.assertEqual([(r["id"], r["solution"]) for r in rows], [("Zoë 🧩", SOLUTION)])

    def test_damaged_gzip_keeps_what_came_before(self):
        packed = gzip.compress(f"{PUZZLE}\n".encode()) * 2
        self.assertEqual(len(records("check", self.write("two.gz", packed))), 2)
        done = run("solve", self.write("cut.gz", packed[:-50]))
        self.assertEqual((done.returncode, done.stdout[:81]), (2, SOLUTION))
        self.assertIn("truncated", done.stderr)

    def test_gzip_may_be_padded(self):
        done = run("solve", self.write("padded.gz", gzip.compress(PUZZLE.encode()) + bytes(100_000)))
        self.assertEqual((done.returncode, done.stdout), (0, SOLUTION + "\n"))

    def test_the_summary_says_how_files_were_read(self):
        self.write("a.csv", f"quiz,answer,diagonal\n{PUZZLE},{SOLUTION},no\n{PUZZLE},,yes\n")
        self.write("b.txt", SOLUTION)
        summary = run("check", "a.csv", "b.txt", "b.txt", cwd=self.folder).stderr.splitlines()
        self.assertEqual(summary[:2], [
            "a.csv: read as csv, puzzle from 'quiz', solution from 'answer', rules from 'diagonal'",
            "b.txt and 1 more file: read as text"])
        self.assertIn("2 grids already full", summary[2])

    def test_an_ignored_field_stays_ignored_in_the_output(self):
        source = json.dumps({"puzzle": PUZZLE, "thermo": [[0, 1]], "Rules": "Fog of war"})
        self.assertEqual(run("check", text=source).returncode, 2)
        for form in "jsonl", "csv":
            output = run("check", "--ignore-field", "thermo,rules", "--format", form, text=source).stdout
            [row] = records("check", text=output)
            self.assertEqual((row["verdict"], row["meta"]), ("unique", {"thermo": [[0, 1]], "Rules": "Fog of war"}))

    def test_a_gzip_bomb_is_refused(self):
        self.assertIn("expands", run("check", self.write("bomb.gz", gzip.compress(b"1" * 40_000_000))).stderr)

    def test_convert_keeps_what_each_form_has_room_for(self):
        def read(*arguments, **options):
            return records("convert", *arguments, **options)

        original = read(DATA / "sample.json")
        kept = {"line": ["puzzle"], "text": ["puzzle", "id", "solution"]}
        for form in ("line", "text", "json", "jsonl", "csv"):
            again = read(text=run("convert", DATA / "sample.json", "--format", form).stdout)
            for field in kept.get(form, ["puzzle", "id", "solution", "meta"]):
                self.assertEqual(column(again, field), column(original, field), form)


class AuditTest(CommandTest):
    def test_repair(self):
        typo, ambiguous = records("repair", text=f"{TYPO}\n{AMBIGUOUS}")
        changes = [fix["changes"] for fix in typo["fixes"] if fix["changes"][0]["to"] != "."]
        self.assertEqual(changes, [[{"cell": "r1c3", "from": "4", "to": "9"}]])
        self.assertIn([{"cell": "r6c3", "from": ".", "to": "5"}], column(ambiguous["fixes"], "changes"))
        self.assertIn("[4]", run("repair", text=TYPO).stdout)
        mended = run("repair", "--format", "line", text=f"{TYPO}\n{AMBIGUOUS}").stdout
        self.assertEqual(run("check", text=mended).returncode, 0)

    def test_repair_mends_pencil_marks_too(self):
        for grid in TYPO, AMBIGUOUS:
            marks = "".join(d if cell in (".", d) else "." for cell in grid for d in "123456789")
            mended = run("repair", "--format", "line", text=marks).stdout
            self.assertEqual((len(mended), run("check", text=mended).returncode), (730, 0))
            self.assertEqual(records("repair", text=marks)[0]["fixes"][0]["candidates"], mended.strip())

    def test_minimal(self):
        rows = records("check", "--minimal", text=f"{SOLUTION}\n1.....2..3.....4")
        self.assertEqual([len(row["redundant"]) for row in rows], [81, 0])

    def test_dedupe(self):
        text = "\n".join([PUZZLE, AMBIGUOUS, TRANSPOSED, "1.....2..3.....4", "1.....2..3.....4"])
        rows = records("dedupe", text=text)
        self.assertEqual(column(rows, "duplicate_of"), [None, None, 1, None, 4])
        self.assertEqual(rows[4]["compared"], "exactly")
        done = run("dedupe", "--drop", text=text)
        self.assertEqual((done.returncode, len(done.stdout.split())), (1, 3))

    def test_dedupe_against(self):
        train = self.write("train.json", json.dumps([TYPO, PUZZLE]))
        rows = records("dedupe", "--against", train, text=f"{AMBIGUOUS}\n{TRANSPOSED}")
        self.assertEqual([(r.get("duplicate_of"), r.get("duplicate_in")) for r in rows],
                         [(None, None), (2, str(train))])
        self.assertEqual(run("dedupe", "--against", train, "-o", train, text=PUZZLE).returncode, 2)

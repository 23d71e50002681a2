"""generate."""

import hashlib

from harness import CommandTest, column, records, run


class GenerateTest(CommandTest):
    def test_puzzles_are_proper_and_minimal(self):
        for options in ([], ["--size", 6], ["--rules", '{"anti_knight": true}', "--size", 6]):
            made = run("generate", "--count", 8, "--seed", 1, "--format", "jsonl", *options).stdout
            self.assertEqual(column(records("check", "--minimal", text=made), "redundant"), [[]] * 8)

    def test_the_seed_alone_decides(self):
        options = ("generate", "--count", 6, "--seed", 2, "--grade", "medium", "--symmetry", "mirror",
                   "--format", "line")
        made = run(*options, "--threads", 1).stdout
        self.assertEqual(run(*options, "--threads", 3).stdout, made)
        self.assertEqual(column(records("rate", text=made), "grade"), ["medium"] * 6)
        self.assertTrue(all((p[i] == ".") == (p[i + 8 - 2 * (i % 9)] == ".") for p in made.split() for i in range(81)))

    def test_a_seed_keeps_its_puzzles_between_versions(self):
        made = run("generate", "--count", 300, "--seed", 7, "--format", "line").stdout
        self.assertEqual(made[:27], ".17....6...6..4.7.....3....")
        self.assertEqual(hashlib.sha256(made.encode()).hexdigest()[:16], "5221a6a8a4862b83")

    def test_a_required_technique(self):
        made = run("generate", "--seed", 3, "--technique", "xy-wing").stdout
        self.assertIn("XY-Wing", records("rate", text=made)[0]["techniques"])

    def test_an_impossible_request_ends(self):
        done = run("generate", "--size", 4, "--grade", "extreme", "--max-attempts", 100)
        self.assertEqual(done.returncode, 3)
        self.assertIn("gave up", done.stderr)
        self.assertEqual(run("generate", "--size", 25, "--timeout", 0.2).returncode, 3)
        self.assertEqual(run("generate", "--size", 4, "--rules", '{"anti_king": true}').returncode, 2)

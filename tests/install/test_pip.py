"""The Python package, from a git URL and from a wheel."""

import unittest

from places import OUTSIDE, ROOT, git_url, new_python, pip, prefix, python, run

TYPED_PROGRAM = """
import gavotte
one = gavotte.rate("." * 81)
many = gavotte.count(gavotte.read("puzzles.json"))
reveal_type((one.rating, many[0].count, gavotte.generate(), gavotte.generate(2)[0].size))
reveal_type((gavotte.ExactCover({"x": "ab"}).first(), gavotte.ExactCover(["ab"]).best(2)[0].options))
"""


class PipTest(unittest.TestCase):
    def test_the_tests_pass_on_a_package_from_git(self):
        self.assertIn("from-git", run(python(), "-c", "import gavotte; print(gavotte.__file__)"))
        run(python(), "-B", "-m", "unittest", "test_sudoku", "test_cover", cwd=ROOT / "tests/python",
            PYTHONPATH=str(ROOT / "tests/cli"), GAVOTTE=str(prefix() / "bin/gavotte"))

    def test_a_wheel_needs_no_other_package(self):
        bare = new_python("from-wheel")
        pip(bare, "wheel", "--wheel-dir", OUTSIDE / "dist", f"gavotte @ {git_url()}")
        pip(bare, "install", *(OUTSIDE / "dist").glob("gavotte-*.whl"))
        self.assertEqual(run(bare, "-c", "import gavotte; print(gavotte.count([[0] * 4] * 4).count)"), "288\n")
        with self.assertRaisesRegex(AssertionError, r"install gavotte\[dask\]"):
            run(bare, "-c", "import gavotte.cluster")

    def test_a_users_type_checker_sees_the_types(self):
        found = run("/usr/bin/mypy", "--strict", "--python-executable", python(), "-c", TYPED_PROGRAM)
        self.assertIn("[Union[float, None], Union[int, None], gavotte._puzzle.Puzzle, int]",
                      found.replace("builtins.", ""))
        self.assertIn("[Union[list[str], None], list[int]]", found.replace("builtins.", ""))

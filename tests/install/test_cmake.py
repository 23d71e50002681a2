"""What `cmake --install` and `cpack` give, and the ways for a project to use the libraries."""

import os
import re
import unittest

from places import OUTSIDE, ROOT, as_a_reader, build, build_folder, prefix, repository, run

CONSUMER = ROOT / "tests/install/consumer"


def without(*packages):
    return [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in packages]


class PlainBuildTest(unittest.TestCase):
    def test_the_line_of_the_readme(self):
        """It has the tests on. Forgetting that they were off keeps the objects of the manual's build."""
        cache = build_folder() / "CMakeCache.txt"
        cache.write_text(re.sub(r"(?m)^(//.*\n)*BUILD_TESTING:.*\n", "", cache.read_text()))
        [line] = re.findall("`(cmake -B build && [^`]*)`", (ROOT / "README.md").read_text())
        as_a_reader(line, CMAKE_BUILD_PARALLEL_LEVEL=str(os.cpu_count()))
        self.assertIn("PASSED", run(build_folder() / "tests/gavotte_tests", "--gtest_filter=Verify.*"))
        self.assertEqual(list(build_folder().rglob("Unity")), [])

    def test_the_manual_names_every_package(self):
        listed = set(re.findall(r"[\w+.-]+", (ROOT / "docs/install.md").read_text()))
        needed = run("bash", "-c", 'source tools/setup.sh; echo "${build_packages[@]}" "${test_packages[@]}"', cwd=ROOT)
        self.assertEqual(set(needed.split()) - listed, set())


class CommandTest(unittest.TestCase):
    def test_the_main_job(self):
        sample = prefix() / "share/doc/gavotte/data/sample.json"
        self.assertIn("4 unique", run(prefix() / "bin/gavotte", "check", sample))

    def test_the_man_page_has_every_option(self):
        page = run("man", "--warnings", "--manpath", prefix() / "share/man", "gavotte", MANWIDTH="200")
        self.assertNotIn("troff:", page)
        for command in "check", "generate", "cover count":
            self.assertIn(f"gavotte {command} [OPTION...]", page)
            for option in re.findall(r"--[a-z-]+", run(prefix() / "bin/gavotte", *command.split(), "--help")):
                self.assertIn(option, page)

    def test_completion(self):
        script = prefix() / "share/bash-completion/completions/gavotte"
        run("shellcheck", script)
        for typed, offered in [("co", "count convert cover"), ("cover be", "best"), ("cover best --to", "--top"),
                               ("check --format js", "json jsonl"), ("check --format = cs", "csv"),
                               ("check some.json --mini", "--minimal"), ("check co", "")]:
            words = f"COMP_WORDS=(gavotte {typed}) COMP_CWORD={len(typed.split())}"
            found = run("bash", "-c", f'source "$0"; {words}; _gavotte; echo "${{COMPREPLY[@]}}"', script)
            self.assertEqual(found.strip(), offered, typed)

    def test_the_debian_package(self):
        run("cpack", "--config", build_folder() / "CPackConfig.cmake", "-B", OUTSIDE / "deb")
        [package] = (OUTSIDE / "deb").glob("gavotte_*.deb")
        depends = {part.split()[0] for part in run("dpkg-deb", "--field", package, "Depends").split(",")}
        self.assertLessEqual({"libc6", "libgmp10", "zlib1g", "libabsl-dev", "libgmp-dev", "libcadical-dev",
                              "libexpat1-dev", "libyaml-dev"}, depends)
        self.assertIn("Inst gavotte", run("apt-get", "install", "--simulate", "--reinstall", package))
        run("dpkg-deb", "--extract", package, OUTSIDE / "unpacked")
        self.assertIn("with CaDiCaL", run(OUTSIDE / "unpacked/usr/bin/gavotte", "--version"))


class LibraryTest(unittest.TestCase):
    def test_find_package(self):
        folder = build(CONSUMER, f"-DCMAKE_PREFIX_PATH={prefix()}", *without("nlohmann_json", "CLI11", "utf8cpp"))
        self.assertEqual((run(folder / "uses_dlx"), run(folder / "uses_sudoku")), ("2\n", "multiple\n"))

    def test_add_subdirectory(self):
        folder = build(CONSUMER, f"-DFOLDER={ROOT}", "-DBUILD_TESTING=ON", *without("GTest", "benchmark", "CLI11"),
                       targets=["uses_dlx"])
        self.assertEqual((run(folder / "uses_dlx"), list(folder.rglob("*sudoku.a"))), ("2\n", []))

    def test_fetch_content(self):
        folder = build(CONSUMER, f"-DGIT_URL={repository().as_uri()}", targets=["uses_dlx"])
        self.assertEqual(run(folder / "uses_dlx"), "2\n")

    def test_the_examples_need_only_dlx(self):
        folder = build(repository() / "tools/examples", f"-DCMAKE_PREFIX_PATH={prefix()}", *without("ZLIB"))
        self.assertIn("0 tests failed out of 3", run("ctest", cwd=folder))

    def test_the_c_example_needs_no_other_package(self):
        folder = build(repository() / "tools/c/example", f"-DCMAKE_PREFIX_PATH={prefix()}", *without("absl", "ZLIB"))
        self.assertIn("0 tests failed out of 1", run("ctest", cwd=folder))

    def test_the_shared_library_exports_only_c(self):
        [library] = prefix().rglob("libgavotte.so")
        self.assertEqual(run("nm", "--dynamic", "--defined-only", "--just-symbols", library).split(),
                         ["gavotte_free", "gavotte_serve", "gavotte_version"])

    def test_a_build_without_tests_needs_no_test_library(self):
        self.assertIn("Build files have been written", run(
            "cmake", "-S", ROOT, "-B", OUTSIDE / "bare", "-DBUILD_TESTING=OFF",
            *without("GTest", "benchmark", "Python3")))

    def test_each_public_header_stands_alone(self):
        include = prefix() / "include/gavotte"
        headers = sorted(include.rglob("*.h"))
        public = [*ROOT.glob("dlx/*.h"), *ROOT.glob("sudoku/*.h"), ROOT / "gavotte.h"]
        self.assertCountEqual([path.relative_to(include) for path in headers],
                              [path.relative_to(ROOT) for path in public])
        self.assertEqual(run("g++", "-std=c++20", "-Wall", "-fsyntax-only", "-I", include, *headers), "")

#include <algorithm>
#include <string>

#include "gtest/gtest.h"
#include "sudoku/canonical.h"
#include "sudoku/repair.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::sudoku {
namespace {

// Whether adding at most `count` clues from `from` on can make the puzzle
// proper.
bool CanBeMadeProper(Puzzle puzzle, int count, Cell from = 0) {
  const uint64_t solutions = test::CountByBruteForce(puzzle, 2);
  for (Cell cell = from;
       solutions == 2 && count > 0 && cell < puzzle.rules.num_cells(); ++cell) {
    if (puzzle.clues[cell] != 0) continue;
    for (int digit = 1; digit <= puzzle.rules.size(); ++digit) {
      puzzle.clues[cell] = digit;
      if (CanBeMadeProper(puzzle, count - 1, cell + 1)) return true;
    }
    puzzle.clues[cell] = 0;
  }
  return solutions == 1;
}

TEST(Repair, AgreesWithBruteForce) {
  test::Random random(3);
  for (int round = 0; round < 150; ++round) {
    Puzzle puzzle =
        test::RandomPuzzle(random, *Rules::Create(4), 1 + round % 7);
    puzzle.candidates.clear();
    SCOPED_TRACE(ToString(puzzle.clues));
    const Diagnosis found = *Diagnose(puzzle);
    EXPECT_TRUE(found.proved);
    for (const Fix& fix : found.fixes)
      EXPECT_EQ(test::CountByBruteForce({puzzle.rules, fix.clues}, 2), 1U);
    if (!found.open_cells.empty()) {
      const auto blanks = [](const Grid& grid) {
        return static_cast<int>(std::count(grid.begin(), grid.end(), 0));
      };
      EXPECT_FALSE(CanBeMadeProper(
          puzzle, blanks(puzzle.clues) - blanks(found.fixes.at(0).clues) - 1));
    }
    for (size_t left_out = 0;
         !found.conflict.empty() && left_out <= found.conflict.size();
         ++left_out) {
      Puzzle core{puzzle.rules, Grid(16)};
      for (size_t i = 0; i < found.conflict.size(); ++i) {
        if (i != left_out)
          core.clues[found.conflict[i]] = puzzle.clues[found.conflict[i]];
      }
      EXPECT_EQ(test::CountByBruteForce(core, 1) == 0,
                left_out == found.conflict.size());
    }
  }
}

TEST(Repair, PrefersTheClaimedSolutionAndThenSymmetry) {
  const Puzzle whole = test::Parsed(test::kPuzzle);
  Puzzle puzzle = whole;
  puzzle.clues[1] = 9;
  EXPECT_EQ(
      Diagnose(puzzle, test::Parsed(test::kSolution).clues)->fixes.at(0).clues,
      whole.clues);
  puzzle = whole;
  puzzle.clues[0] = 3;
  EXPECT_EQ(Diagnose(puzzle)->fixes.at(0).clues, whole.clues);
}

TEST(Repair, SaysWhenItHasNotProvedAFixLeast) {
  const Diagnosis found = *Diagnose({.clues = Grid(81)});
  EXPECT_FALSE(found.proved);
  EXPECT_EQ(found.open_cells.size(), 81U);
  EXPECT_EQ(Checker().Check({.clues = found.fixes.at(0).clues}).verdict,
            Verdict::kUnique);
}

Grid Disguised(const Grid& grid, test::Random& random) {
  std::vector<int> lines[2];
  for (std::vector<int>& order : lines) {
    for (const int group : random.Permutation(3)) {
      for (const int line : random.Permutation(3))
        order.push_back(3 * group + line);
    }
  }
  const std::vector<int> labels = random.Permutation(9);
  const int across = random.OneIn(2) ? 1 : 9;
  Grid result;
  for (Cell cell = 0; cell < 81; ++cell) {
    const int digit =
        grid[lines[0][cell / 9] * (9 / across) + lines[1][cell % 9] * across];
    result.push_back(digit == 0 ? 0 : labels[digit - 1] + 1);
  }
  return result;
}

TEST(CanonicalForm, SeesThroughEveryDisguise) {
  test::Random random(4);
  for (int round = 0; round < 250; ++round) {
    const Grid grid = test::RandomPuzzle(random, Rules(), round % 82).clues;
    const Grid form = CanonicalForm(grid);
    ASSERT_EQ(CanonicalForm(Disguised(grid, random)), form) << ToString(grid);
    ASSERT_EQ(CanonicalForm(form), form);
    EXPECT_EQ(std::count(form.begin(), form.end(), 0),
              std::count(grid.begin(), grid.end(), 0));
  }
}

// Two cells share a box and a line, a box, a line, a band or stack, or nothing.
TEST(CanonicalForm, FindsTenClassesOfTwoClues) {
  std::vector<Grid> forms;
  for (Cell cell = 1; cell < 81; ++cell) {
    for (const int digit : {1, 2}) {
      Grid grid(81);
      grid[0] = 1;
      grid[cell] = digit;
      forms.push_back(CanonicalForm(grid));
    }
  }
  std::sort(forms.begin(), forms.end());
  EXPECT_EQ(std::unique(forms.begin(), forms.end()) - forms.begin(), 10);
}

TEST(CanonicalForm, NeverChanges) {
  EXPECT_EQ(ToString(CanonicalForm(test::Parsed(test::kPuzzle).clues)),
            "1...2.....3...4.56..63...17.8...9.232...6......97...64.5...3...3.."
            ".4..797...9..81");
}

}  // namespace
}  // namespace gavotte::sudoku

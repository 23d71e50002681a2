#include "sudoku/engines/simd/kernel.h"
#include "tests/support/isa.h"

#include <vector>

#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::sudoku::simd {
namespace {

using base::Isa;

std::vector<CheckResult> RunKernel(Isa isa, std::span<const Puzzle> puzzles,
                                   uint64_t limit) {
  std::vector<CheckResult> results(
      puzzles.size(), {.solution = Grid(81), .other_solution = Grid(81)});
  std::vector<Task> tasks;
  tasks.reserve(puzzles.size());
  for (size_t i = 0; i < puzzles.size(); ++i) {
    tasks.push_back({.clues = puzzles[i].clues.data(),
                     .candidates = puzzles[i].candidates.empty()
                                       ? nullptr
                                       : puzzles[i].candidates.data(),
                     .solutions = {results[i].solution.data(),
                                   results[i].other_solution.data()}});
  }
  Kernel::Create(isa)->Search(tasks,
                              {.solutions = limit, .patience = 1'000'000});
  for (size_t i = 0; i < puzzles.size(); ++i) {
    results[i].count = tasks[i].count;
    results[i].nodes = tasks[i].nodes;
  }
  return results;
}

using KernelTest = test::OnEachIsa;
GAVOTTE_TEST_ON_EACH_ISA(KernelTest);

TEST_P(KernelTest, AgreesWithDancingLinksAndTheBaseline) {
  test::Random random(2);
  std::vector<Puzzle> puzzles;
  puzzles.reserve(400);
  for (int i = 0; i < 400; ++i) {
    puzzles.push_back(
        i % 20 == 0
            ? test::RandomProperPuzzle(random)
            : test::RandomPuzzle(random, Rules(),
                                 24 + random.Below(i % 7 == 0 ? 58 : 12)));
  }
  for (const uint64_t limit : {1, 2, 100}) {
    const auto expected = Checker({Engine::kDlx, limit}).CheckAll(puzzles);
    const auto baseline = RunKernel(Isa::kBaseline, puzzles, limit);
    const auto results = RunKernel(GetParam(), puzzles, limit);
    for (size_t i = 0; i < puzzles.size(); ++i) {
      SCOPED_TRACE(ToString(puzzles[i].clues));
      ASSERT_EQ(results[i].count, expected[i].count);
      ASSERT_EQ(IsSolution(puzzles[i], results[i].solution),
                results[i].count >= 1);
      ASSERT_EQ(IsSolution(puzzles[i], results[i].other_solution),
                results[i].count >= 2);
      ASSERT_EQ(results[i].solution, baseline[i].solution);
      ASSERT_EQ(results[i].other_solution, baseline[i].other_solution);
      ASSERT_TRUE(limit > 2 || results[i].nodes == baseline[i].nodes);
    }
  }
}

TEST_P(KernelTest, SharesOneLongCountAmongItsLanes) {
  Puzzle puzzle = test::Parsed(test::kPuzzle);
  std::fill_n(puzzle.clues.begin(), 18, 0);
  const uint64_t expected = Checker({Engine::kDlx, 0}).Check(puzzle).count;
  ASSERT_GT(expected, 1000U);
  EXPECT_EQ(RunKernel(GetParam(), {&puzzle, 1}, dlx::kNoLimit)[0].count,
            expected);
}

}  // namespace
}  // namespace gavotte::sudoku::simd

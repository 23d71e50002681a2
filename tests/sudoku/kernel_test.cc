#include <algorithm>
#include <atomic>
#include <functional>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "sudoku/engines/simd/kernel.h"
#include "tests/support/kernel_oracle.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::sudoku {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;

// More than fit the lanes, from nearly empty to full.
std::vector<Puzzle> AssortedPuzzles() {
  test::Random random(2);
  std::vector<Puzzle> puzzles;
  for (int i = 0; i < 20; ++i) {
    const Puzzle proper = test::RandomProperPuzzle(random);
    puzzles.push_back(proper);
    for (int k = 0; k < 10; ++k) {
      puzzles.push_back(test::Damage(proper, random));
      puzzles.push_back(test::RandomPuzzle(
          random, Rules(), k < 3 ? random.Below(82) : 24 + random.Below(12)));
    }
  }
  return puzzles;
}

Puzzle WithThousandsOfSolutions() {
  Puzzle puzzle = test::Parsed(test::kPuzzle);
  std::fill_n(puzzle.clues.begin(), 18, 0);
  return puzzle;
}

TEST(Kernels, AgreeWithDancingLinksAndEachOther) {
  const std::vector<Puzzle> puzzles = AssortedPuzzles();
  for (const uint64_t limit : {1, 2, 30}) {
    const test::KernelComparison found = test::CompareKernels(puzzles, limit);
    EXPECT_THAT(found.faults, IsEmpty());
    for (const uint64_t count : {uint64_t{0}, uint64_t{1}, limit})
      EXPECT_THAT(found.counts, Contains(count));
  }
}

TEST(Kernels, ShareLongCountsAmongTheirLanes) {
  std::vector<Puzzle> puzzles(2, WithThousandsOfSolutions());
  puzzles[1].candidates.assign(81, AllDigits(9));
  puzzles[1].candidates[40] = 0b1010'1010;
  for (const uint64_t limit : {uint64_t{1000}, dlx::kNoLimit}) {
    const test::KernelComparison found = test::CompareKernels(puzzles, limit);
    EXPECT_THAT(found.faults, IsEmpty());
    EXPECT_GE(found.counts[0], 1000U);
  }
}

TEST(Kernels, ProveOnAllLanesWhatDancingLinksProves) {
  std::vector<Puzzle> puzzles = AssortedPuzzles();
  puzzles.push_back(test::Parsed(test::kDeeplyUnsolvable));
  const auto kernel = simd::Kernel::Create(base::ActiveIsa());
  Checker reference({Engine::kDlx});
  for (const Puzzle& puzzle : puzzles) {
    Grid first;
    Grid second;
    simd::Task task{
        puzzle.clues.data(),
        puzzle.candidates.empty() ? nullptr : puzzle.candidates.data(),
        {&first, &second}};
    kernel->Search({&task, 1}, {.patience = UINT32_MAX, .in_any_order = true});
    const CheckResult expected = reference.Check(puzzle);
    ASSERT_EQ(task.count, expected.count);
    EXPECT_EQ(task.ending == simd::Ending::kExhausted, expected.count < 2);
    EXPECT_EQ(IsSolution(puzzle, first), expected.count > 0);
  }
}

TEST(Kernels, IgnoreMarksAboveNine) {
  std::vector<Puzzle> puzzles = AssortedPuzzles();
  Checker checker;
  const std::vector<CheckResult> plain = checker.CheckAll(puzzles);
  for (Puzzle& puzzle : puzzles) {
    puzzle.candidates.resize(simd::kCells, AllDigits(9));
    for (DigitSet& marks : puzzle.candidates) marks |= ~AllDigits(9);
  }
  const std::vector<CheckResult> marked = checker.CheckAll(puzzles);
  for (size_t i = 0; i < puzzles.size(); ++i) {
    ASSERT_EQ(marked[i].count, plain[i].count);
    ASSERT_EQ(checker.Check(puzzles[i]).count, plain[i].count);
  }
}

// Each task is renewed with the next cell, until it has had every fifth.
TEST(Kernels, ExcludeADigitAsAMarkDoes) {
  constexpr int kStride = 5;
  constexpr uint64_t kLimit = 4;
  const std::vector<Puzzle> puzzles = AssortedPuzzles();
  Checker reference({Engine::kDlx, kLimit});
  for (const base::Isa isa : base::SupportedIsas()) {
    std::vector<simd::Task> tasks;
    tasks.reserve(puzzles.size());
    for (const Puzzle& puzzle : puzzles) {
      tasks.push_back(
          {.clues = puzzle.clues.data(),
           .candidates =
               puzzle.candidates.empty() ? nullptr : puzzle.candidates.data(),
           .excluded_cell = static_cast<uint8_t>(tasks.size() % kStride),
           .excluded_digit = static_cast<uint8_t>(1 + tasks.size() % 9)});
    }
    size_t answers = 0;
    const std::function renew = [&](std::vector<simd::Task*>& ended) {
      for (simd::Task* const task : ended) {
        Puzzle marked = puzzles[task - tasks.data()];
        marked.candidates.resize(simd::kCells, AllDigits(9));
        marked.candidates[task->excluded_cell] &=
            ~DigitBit(task->excluded_digit);
        EXPECT_EQ(task->count, reference.Check(marked).count);
        task->excluded_cell += kStride;
        ++answers;
      }
      std::erase_if(ended, [](const simd::Task* task) {
        return task->excluded_cell >= simd::kCells;
      });
    };
    simd::Kernel::Create(isa)->Search(
        tasks, {.solutions = kLimit, .patience = UINT32_MAX, .renew = &renew});
    EXPECT_EQ(answers, puzzles.size() * simd::kCells / kStride);
  }
}

TEST(Kernels, RunOutOfNodesAlikeAloneAndInABatch) {
  const std::vector<Puzzle> puzzles = AssortedPuzzles();
  for (const uint64_t nodes : {0, 1, 7}) {
    Checker checker({.max_solutions = 3, .limits = {.max_nodes = nodes}});
    const std::vector<CheckResult> together = checker.CheckAll(puzzles);
    int undecided = 0;
    for (size_t i = 0; i < puzzles.size(); ++i) {
      const CheckResult alone = checker.Check(puzzles[i]);
      ASSERT_EQ(alone.verdict, together[i].verdict);
      ASSERT_EQ(alone.solution, together[i].solution);
      ASSERT_EQ(alone.other_solution, together[i].other_solution);
      ASSERT_EQ(alone.nodes, together[i].nodes);
      ASSERT_LE(alone.nodes, nodes);
      undecided += alone.verdict == Verdict::kUndecided ? 1 : 0;
    }
    EXPECT_GT(undecided, 0);
  }
}

TEST(Kernels, WorkAgainAfterBeingCancelled) {
  std::atomic<bool> cancel = true;
  Checker checker({.limits = {.cancel = &cancel}});
  const std::vector<Puzzle> puzzles(300, test::Parsed(test::kPuzzle));
  for (const CheckResult& result : checker.CheckAll(puzzles))
    ASSERT_EQ(result.stop, dlx::Stop::kCancelled);
  cancel = false;
  for (const CheckResult& result : checker.CheckAll(puzzles))
    ASSERT_EQ(ToString(result.solution), test::kSolution);
}

TEST(Kernels, EndEveryEndlessCountAtItsDeadline) {
  Checker checker(
      {.max_solutions = 0, .limits = {.timeout = absl::Milliseconds(5)}});
  for (const size_t count : {1, 300}) {
    for (const CheckResult& result :
         checker.CheckAll(std::vector(count, Puzzle{Rules(), Grid(81)})))
      ASSERT_EQ(result.stop, dlx::Stop::kDeadline);
  }
}

}  // namespace
}  // namespace gavotte::sudoku

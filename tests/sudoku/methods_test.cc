// Every method and every hand-over, on puzzles small enough for brute force.
// The tests shorten the turns, and the statistics show what really ran.

#include <vector>

#include "dlx/engine.h"
#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "tests/support/method_tally.h"
#include "tests/support/sudoku_oracle.h"
#include "tests/support/tuning.h"

namespace gavotte::sudoku {
namespace {

// By Arto Inkala.
constexpr char kHardClassic[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1."
    ".9....4..";

std::vector<Puzzle> RandomPuzzles(const Rules& rules, int clues, int how_many) {
  test::Random random(1);
  std::vector<Puzzle> puzzles;
  puzzles.reserve(how_many);
  for (int i = 0; i < how_many; ++i)
    puzzles.push_back(
        test::RandomPuzzle(random, rules, clues + random.Below(6)));
  return puzzles;
}

// Cages of two cells, and few clues. A wrong sum spoils one in three.
std::vector<Puzzle> RandomKillers(int how_many) {
  constexpr int kSize = 6;
  constexpr size_t kClues = 10;
  test::Random random(1);
  std::vector<Puzzle> puzzles;
  while (std::ssize(puzzles) < how_many) {
    Grid grid = test::RandomGrid(random, *Rules::Create(kSize));
    RuleOptions options;
    for (Cell cell = 0; cell < kSize * kSize; cell += 2) {
      const int row = cell / kSize;
      const int column = cell % kSize;
      if (cell > 0 && !random.OneIn(3)) continue;
      const int sum =
          cell == 0 && random.OneIn(3) ? 7 : grid[cell] + grid[cell + 1];
      options.cages.push_back({sum, {{row, column}, {row, column + 1}}});
    }
    const std::vector<int> order = random.Permutation(kSize * kSize);
    for (size_t i = kClues; i < order.size(); ++i) grid[order[i]] = 0;
    puzzles.push_back({*Rules::Create(kSize, options), grid});
  }
  return puzzles;
}

// Random clues seldom make a proper puzzle that needs guesses and is in reach
// of brute force. These are one hard puzzle, with as many further clues as
// leave it a few guesses.
std::vector<Puzzle> HardClassics(int how_many) {
  const Puzzle hard = test::Parsed(kHardClassic);
  Checker checker;
  const Grid solution = checker.Check(hard).solution;
  test::Random random(1);
  std::vector<Puzzle> puzzles(how_many, hard);
  for (Puzzle& puzzle : puzzles) {
    for (const Cell cell : random.Permutation(81)) {
      puzzle.clues[cell] = solution[cell];
      if (checker.Check(puzzle).nodes < 4)
        puzzle.clues[cell] = hard.clues[cell];
    }
  }
  return puzzles;
}

class SudokuMethods : public testing::Test {
 protected:
  void CheckAll(const std::vector<Puzzle>& puzzles,
                const CheckOptions& options = {}) {
    const std::vector<CheckResult> results = Checker(options).CheckAll(puzzles);
    for (size_t i = 0; i < puzzles.size(); ++i) {
      SCOPED_TRACE(ToString(puzzles[i].clues));
      const CheckResult& result = results[i];
      tally_.Note(result);
      ASSERT_NE(result.verdict, Verdict::kUndecided);
      ASSERT_EQ(result.count,
                test::CountByBruteForce(puzzles[i], options.max_solutions));
      EXPECT_EQ(IsSolution(puzzles[i], result.solution), result.count >= 1);
      EXPECT_EQ(IsSolution(puzzles[i], result.other_solution) &&
                    result.other_solution != result.solution,
                result.count >= 2);
    }
  }
  void TearDown() override {
    if (HasFailure())
      ADD_FAILURE() << "These ran: " << testing::PrintToString(tally_.orders());
  }

  test::ScopedTuning tuning_;
  test::MethodTally tally_;
};

TEST_F(SudokuMethods, EachEngineNamesItsOwn) {
  const Puzzle puzzle = test::Parsed(test::kPuzzle);
  const auto answered_by = [&](Engine engine) {
    const CheckResult result = Checker({engine}).Check(puzzle);
    tally_.Note(result);
    return result.statistics.answered_by();
  };
  EXPECT_EQ(answered_by(Engine::kAuto), "kernel");
  EXPECT_EQ(answered_by(Engine::kSimd), "kernel");
  EXPECT_EQ(answered_by(Engine::kDlx), "tree search");
  EXPECT_EQ(answered_by(Engine::kBacktrack), "backtracking");
  EXPECT_EQ(answered_by(Engine::kSat),
            dlx::HasSatEngine() ? "clause learning" : "tree search");
  EXPECT_EQ(answered_by(Engine::kPropagate), "propagation");
}

TEST_F(SudokuMethods, AResultThatIsReusedForgetsItsLastPuzzle) {
  const Puzzle hard = HardClassics(1)[0];
  tuning_.Set(tuning::kPatience, 1);
  const Puzzle solved = test::Parsed(test::kSolution);
  Checker checker;
  std::vector<CheckResult> results;
  for (const Puzzle* puzzle : {&hard, &solved}) {
    checker.CheckAll({&puzzle, 1}, results);
    tally_.Note(results[0]);
  }
  EXPECT_EQ(tally_.Ran("kernel, tree search"), 1);
  EXPECT_EQ(tally_.Ran("kernel"), 1);
}

TEST_F(SudokuMethods, TheKernelsHandOverToExactCover) {
  tuning_.Set(tuning::kPatience, 1);
  tuning_.Set(tuning::kPatienceWhileCounting, 1);
  for (const uint64_t max_solutions : {1, 2, 20})
    CheckAll(RandomPuzzles(Rules(), 28, 40), {.max_solutions = max_solutions});
  EXPECT_GT(tally_.Ran("kernel, tree search"), 30);
}

TEST_F(SudokuMethods, AllLanesProveOrHandBack) {
  const std::vector<Puzzle> proper = HardClassics(12);
  tuning_.Set(tuning::kPatience, 1);
  tuning_.Set(tuning::kCoverNodesBeforeAllLanes, 1);
  CheckAll(proper);
  EXPECT_GT(tally_.Answers("all lanes"), 3);

  tally_ = {};
  CheckAll(RandomPuzzles(Rules(), 28, 40));
  EXPECT_GT(tally_.Ran("kernel, tree search, all lanes"), 10);
  EXPECT_GT(tally_.Answers("tree search"), 10);
}

TEST_F(SudokuMethods, PropagationHandsPlainRulesOverToExactCover) {
  const std::vector<Puzzle> puzzles = RandomPuzzles(*Rules::Create(6), 8, 60);
  CheckAll(puzzles);
  EXPECT_EQ(tally_.Ran("propagation"), 60);
  tuning_.Set(tuning::kPropagatedBeforeCover, 1);
  CheckAll(puzzles);
  EXPECT_GT(tally_.Ran("propagation, tree search"), 20);
}

TEST_F(SudokuMethods, PropagationTakesTurnsWithClauseLearning) {
  if (!dlx::HasSatEngine()) GTEST_SKIP();
  const std::vector<Puzzle> killers = RandomKillers(60);
  tuning_.Set(tuning::kFirstPropagationTurn, 1);
  tuning_.Set(tuning::kPropagatedNodesPerConflict, 1);
  CheckAll(killers);
  CheckAll(killers, {.max_solutions = 1});
  EXPECT_GT(tally_.Answers("clause learning"), 5);

  // This needs many conflicts, so the turn comes back to propagation.
  const Puzzle hard = test::Parsed(kHardClassic);
  const CheckResult result = Checker({Engine::kPropagate}).Check(hard);
  tally_.Note(result);
  EXPECT_EQ(result.verdict, Verdict::kUnique);
  EXPECT_TRUE(IsSolution(hard, result.solution));
  EXPECT_GT(result.statistics.Of("propagation").turns, 2U);
  EXPECT_GT(result.statistics.Of("clause learning").turns, 1U);
}

TEST_F(SudokuMethods, AnyTuningWithinTheRangesAgreesWithBruteForce) {
  test::Random random(1);
  const std::vector<Puzzle> kinds[] = {RandomPuzzles(Rules(), 28, 60),
                                       RandomPuzzles(*Rules::Create(6), 8, 60),
                                       RandomKillers(60)};
  for (int i = 0; i < 60 && !HasFailure(); ++i) {
    SCOPED_TRACE(tuning_.Scramble(random));
    for (const uint64_t max_solutions : {1, 2, 20})
      CheckAll({kinds[0][i], kinds[1][i], kinds[2][i]},
               {.max_solutions = max_solutions});
  }
  for (const char* method : {"kernel", "propagation", "tree search"})
    EXPECT_GT(tally_.Answers(method), 0) << method;
}

}  // namespace
}  // namespace gavotte::sudoku

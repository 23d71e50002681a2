#include "sudoku/checker.h"

#include <atomic>
#include <numeric>
#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "sudoku/encoder.h"
#include "sudoku/engines/methods/cover_solvers.h"
#include "sudoku/internal/tuning.h"
#include "sudoku/report.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::sudoku {
namespace {

using test::Parsed;

class EveryEngine : public testing::TestWithParam<Engine> {
 protected:
  static CheckResult Check(const std::string& text, uint64_t max_solutions = 2,
                           dlx::Limits limits = {}) {
    return Checker({GetParam(), max_solutions, limits}).Check(Parsed(text));
  }
};
// The whole table, so that a new engine is tested as soon as it has a row.
std::vector<Engine> AllEngines() {
  std::vector<Engine> engines;
  for (const Named<Engine>& engine : ListEngines())
    engines.push_back(engine.value);
  return engines;
}
INSTANTIATE_TEST_SUITE_P(Checker, EveryEngine, testing::ValuesIn(AllEngines()));

TEST(Checker, AFaultInAnEngineIsAnInternalErrorAndNoExhaustedBudget) {
  const Record record{test::Parsed(test::kPuzzle)};
  const CheckResult result = engines::DecodeResult(
      absl::InternalError("the SAT engine gave a wrong solution"), Rules());
  EXPECT_EQ(result.verdict, Verdict::kUndecided);
  EXPECT_EQ(result.stop, dlx::Stop::kError);
  EXPECT_EQ(ReasonOf({record, result}),
            "internal error: the SAT engine gave a wrong solution");
}

TEST_P(EveryEngine, SolvesKnownPuzzles) {
  EXPECT_EQ(ToString(Check(test::kPuzzle).solution), test::kSolution);
  EXPECT_EQ(ToString(Check("000000007000070308000504060000000080710090005800015"
                           "900300000000008940630027603000")
                         .solution),
            "681239547245176398973584261594762183716398425832415976369821754158"
            "947632427653819");
  EXPECT_EQ(Check(test::kOtherPuzzle).verdict, Verdict::kUnique);
  EXPECT_EQ(Check(test::kSolution).verdict, Verdict::kUnique);
  EXPECT_EQ(Check(test::kPuzzle, 1).verdict, Verdict::kSolved);
}

TEST_P(EveryEngine, JudgesInputsThatOtherToolsGotWrong) {
  EXPECT_EQ(Check(".....1..1.43.31.", 0).count, 2U);
  EXPECT_EQ(Check("........2.2..5.8.1......3..7.4.9........8541.....37...18...."
                  "9....7..9...2...4..58",
                  0)
                .count,
            26U);
  const std::string clash =
      ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4."
      "37.4.3..6..";
  EXPECT_EQ(Check(clash, 2, {.max_nodes = 0}).verdict, Verdict::kUnsolvable);
  EXPECT_EQ(FindClash(Parsed(clash)), std::pair(1, 2));
  EXPECT_EQ(Check("12" + std::string(79, '.'), 2, {.max_nodes = 1000}).verdict,
            Verdict::kMultiple);
  std::string invalid = test::kSolution;
  std::swap(invalid[0], invalid[1]);
  EXPECT_EQ(Check(invalid).verdict, Verdict::kUnsolvable);
}

TEST_P(EveryEngine, IsUndecidedWhenALimitRunsOut) {
  const std::string empty(81, '.');
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(Check(empty, 2, {.max_nodes = 0}).verdict, Verdict::kUndecided);
  EXPECT_EQ(Check(empty, 0, {.timeout = absl::Milliseconds(1)}).stop,
            dlx::Stop::kDeadline);
  EXPECT_EQ(Check(empty, 2, {.cancel = &cancel}).stop, dlx::Stop::kCancelled);
  int polls = 0;
  const std::function<bool()> poll = [&polls] { return ++polls > 5; };
  EXPECT_EQ(Check(empty, 0, {.poll = &poll}).stop, dlx::Stop::kCancelled);
}

TEST_P(EveryEngine, AgreesWithBruteForce) {
  constexpr uint64_t kLimit = 20;
  Checker checker({GetParam(), kLimit});
  test::Random random(1);
  const Rules shapes[] = {*Rules::Create(4), *Rules::Create(5),
                          *Rules::Create(6), *Rules::Create(6, {3, 2}),
                          *Rules::Create(8), Rules()};
  for (int round = 0; round < 180; ++round) {
    const Rules& rules = shapes[round % std::size(shapes)];
    const Puzzle puzzle = test::RandomPuzzle(
        random, rules,
        rules.num_cells() * (5 * rules.size() + random.Below(15)) / 100);
    const CheckResult result = checker.Check(puzzle);
    ASSERT_EQ(result.count, test::CountByBruteForce(puzzle, kLimit))
        << ToString(puzzle.clues);
    EXPECT_EQ(IsSolution(puzzle, result.solution), result.count >= 1);
    EXPECT_EQ(IsSolution(puzzle, result.other_solution) &&
                  result.other_solution != result.solution,
              result.count >= 2);
  }
}

TEST_P(EveryEngine, AgreesWithBruteForceOnVariants) {
  test::Random random(6);
  int solvable = 0;
  for (int round = 0; round < 128; ++round) {
    const int size = round % 4 == 0 ? 4 : 6;
    RuleOptions options{.diagonals = random.OneIn(4),
                        .windows = random.OneIn(4),
                        .anti_knight = random.OneIn(4),
                        .anti_king = size == 6 && random.OneIn(4)};
    for (Cell cell = 0; round % 3 == 0 && cell < size * size; ++cell)
      options.regions.push_back(std::to_string((cell + 1) / size % size));
    Grid grid = Checker({.max_solutions = 1})
                    .Check({*Rules::Create(size, options), Grid(size * size)})
                    .solution;
    grid.resize(size * size);
    for (int row = 0; round % 2 == 1 && row < size; row += 2) {
      if (grid[row * size] != grid[row * size + size + 1])
        options.cages.push_back({grid[row * size] + grid[row * size + size + 1],
                                 {{row, 0}, {row + 1, 1}}});
    }
    for (uint8_t& clue : grid) clue = random.OneIn(3) ? clue : 0;
    if (grid == Grid(grid.size()))
      std::iota(grid.begin(), grid.begin() + size, 1);
    const Puzzle puzzle{*Rules::Create(size, options), grid};
    const CheckResult result = Checker({GetParam()}).Check(puzzle);
    ASSERT_EQ(result.count, test::CountByBruteForce(puzzle, 2)) << round;
    EXPECT_EQ(IsSolution(puzzle, result.solution), result.count > 0);
    solvable += result.count > 0 ? 1 : 0;
  }
  EXPECT_GT(solvable, 40);
}

TEST(Checker, HandsAHeavyTailToDancingLinks) {
  const CheckResult result = Checker({.limits = {.max_nodes = 20'000}})
                                 .Check(Parsed(test::kDeeplyUnsolvable));
  EXPECT_EQ(result.verdict, Verdict::kUnsolvable);
}

// A full grid in which each row is a shift of the first.
Puzzle ShiftedRows(int size) {
  Puzzle puzzle{*Rules::Create(size)};
  const RuleOptions box = puzzle.rules.options();
  for (Cell cell = 0; cell < size * size; ++cell) {
    const int row = cell / size;
    puzzle.clues.push_back(
        (row % box.box_rows * box.box_columns + row / box.box_rows + cell) %
            size +
        1);
  }
  return puzzle;
}

TEST(Checker, HandsALongSearchOnALargeGridToExactCover) {
  constexpr int kSize = 25;
  test::Random random(1);
  Puzzle puzzle = ShiftedRows(kSize);
  for (uint8_t& clue : puzzle.clues) clue = random.Below(100) < 46 ? clue : 0;
  const uint64_t turn = tuning::PropagatedBeforeCover(kSize);
  const CheckResult cut =
      Checker({.limits = {.max_nodes = turn + 50}}).Check(puzzle);
  EXPECT_EQ(cut.verdict, Verdict::kUndecided);
  EXPECT_EQ(cut.nodes, turn + 50);
  const CheckResult whole = Checker().Check(puzzle);
  EXPECT_EQ(whole.verdict, Verdict::kMultiple);
  EXPECT_TRUE(IsSolution(puzzle, whole.solution));
  EXPECT_TRUE(IsSolution(puzzle, whole.other_solution));
  EXPECT_NE(whole.solution, whole.other_solution);
}

TEST(Checker, SolvesEverySize) {
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    Puzzle puzzle = ShiftedRows(size);
    const Grid full = puzzle.clues;
    for (Cell cell = 0; cell < size * size; cell += size + 1)
      puzzle.clues[cell] = 0;
    EXPECT_EQ(Checker().Check(puzzle).solution, full) << size;
  }
}

TEST(Checker, CallsAnInvalidPuzzleMalformedAndGoesOn) {
  const std::vector<Puzzle> puzzles = {
      {Rules(), Grid(80)}, {Rules(), Grid(81, 10)}, Parsed(test::kPuzzle)};
  const std::vector<CheckResult> results = Checker().CheckAll(puzzles);
  EXPECT_EQ(results[0].verdict, Verdict::kMalformed);
  EXPECT_EQ(results[1].verdict, Verdict::kMalformed);
  EXPECT_EQ(results[2].verdict, Verdict::kUnique);
}

TEST(Encoder, Makes324ItemsAnd729Options) {
  const dlx::Problem problem = EncodeRules(Rules());
  EXPECT_EQ(problem.num_items(), 324);
  EXPECT_EQ(problem.num_options(), 729);
}

}  // namespace
}  // namespace gavotte::sudoku

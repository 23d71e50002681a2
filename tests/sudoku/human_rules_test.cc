// Human steps under rules beyond houses and peers, on any board, and hints.

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "sudoku/explain.h"
#include "sudoku/human/ladder.h"
#include "sudoku/human/techniques/table.h"
#include "sudoku/read.h"
#include "sudoku/write.h"
#include "tests/support/random_rules.h"
#include "tests/support/sudoku_oracle.h"
#include "tests/support/tuning.h"

namespace gavotte::sudoku::human {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Puzzle Blank(const std::string& json, int size = 9) {
  const Rules rules = Rules::Create(size, ParseRules(json).value()).value();
  return {rules, Grid(rules.num_cells())};
}

// The first step of a technique, after all those of "one rule".
std::optional<Step> FirstStep(const Puzzle& puzzle, const char* name) {
  Position position;
  position.Reset(puzzle);
  const Technique technique = *FindTechnique(name);
  while (technique != TechniqueNamed("one rule")) {
    const std::optional<Step> step =
        FindStep(position, TechniqueNamed("one rule"));
    if (!step) break;
    position.Apply(*step);
  }
  return FindStep(position, technique);
}

struct RuleCase {
  const char* technique;
  Rating rating;  // By the table in docs/explaining.md.
  const char* rules;
  const char* text;
};

constexpr RuleCase kRuleCases[] = {
    {"one rule", 20,
     R"({"cages": [{"sum": 23, "cells": ["r1c1", "r1c2", "r1c3"]}]})",
     "The 23 cage at r1c1 must be 6, 8 and 9. That leaves 6, 8 or 9 for r1c1, "
     "r1c2 and r1c3."},
    {"one rule", 18, R"({"cages": [{"sum": 5, "cells": ["r1c1", "r1c2"]}]})",
     "The 5 cage at r1c1 must be {1,4} or {2,3}. That leaves 1 to 4 for r1c1 "
     "and r1c2."},
    {"one rule", 20, R"({"thermometers": [["r1c1", "r1c2", "r1c3"]]})",
     "The thermometer at r1c1 leaves 1 to 7 for r1c1; 2 to 8 for r1c2; 3 to 9 "
     "for r1c3."},
    {"one rule", 17,
     R"({"digits": "0-8", "cages": [{"sum": 1, "cells": ["r1c1", "r1c2"]}]})",
     "The 1 cage at r1c1 must be 0 and 1."},
    {"required digit", 31,
     R"({"cages": [{"sum": 8, "cells": ["r1c1", "r1c2", "r2c1"]}]})",
     "The 8 cage at r1c1 must be {1,2,5} or {1,3,4}, and so needs 1 in r1c1, "
     "r1c2 or r2c1. Remove 1 from r1c3,"},
    {"house sum", 24,
     R"({"cages": [{"sum": 18, "cells": ["r1c1", "r1c2", "r2c1", "r2c2"]},
                   {"sum": 34, "cells": ["r1c3", "r2c3", "r3c1", "r3c2", "r3c3", "r3c4"]}]})",
     "Box 1 adds up to 45, so r3c4 is 7, given the 18 cage at r1c1 and the 34 "
     "cage at r1c3."},
    {"house sum", 24,
     R"({"digits": "0-8", "cages": [{"sum": 18, "cells": ["r1c1", "r1c2", "r1c3", "r1c4"]},
                   {"sum": 14, "cells": ["r1c5", "r1c6", "r1c7", "r1c8"]}]})",
     "Row 1 adds up to 36, so r1c9 is 4,"},
    {"contradiction", 50,
     R"({"cages": [{"sum": 5, "cells": ["r1c1", "r1c2"]}, {"sum": 6, "cells": ["r1c4", "r1c5"]}]})",
     "Suppose r1c1 is 1.\n(1) The 5 cage at r1c1 leaves 4 for r1c2.\n(2) The 6 "
     "cage at r1c4 cannot be met.\nRemove 1 from r1c1."}};

TEST(RuleTechniques, NameTheirRuleAsASetterWould) {
  for (const RuleCase& c : kRuleCases) {
    SCOPED_TRACE(c.rules);
    const Puzzle puzzle = Blank(c.rules);
    const std::optional<Step> step = FirstStep(puzzle, c.technique);
    ASSERT_TRUE(step);
    EXPECT_EQ(step->rating, c.rating);
    EXPECT_THAT(
        Describe(*step, puzzle.rules, Symbols::Of(puzzle.rules.board())),
        HasSubstr(c.text));
  }
}

TEST(RuleTechniques, FindNothingWhereNothingFollows) {
  const Puzzle puzzle =
      Blank(R"({"cages": [{"sum": 15, "cells": ["r1c1", "r1c2", "r1c3"]}]})");
  for (const char* name :
       {"one rule", "required digit", "house sum", "contradiction"})
    EXPECT_FALSE(FirstStep(puzzle, name)) << name;
}

// Its conclusions, and all that it claims on the way.
void ExpectTrueOf(const Step& step, const Grid& solution, const Rules& rules) {
  for (const auto [cell, digit] : step.place) EXPECT_EQ(solution[cell], digit);
  for (const auto [cell, digit] : step.eliminate)
    EXPECT_NE(solution[cell], digit);
  DigitSet held = 0;
  int total = 0;
  for (size_t i = 0; i < step.cells.size(); ++i) {
    const int digit = solution[step.cells[i]];
    held |= DigitBit(digit);
    if (!step.weights.empty())
      total += step.weights[i] * rules.board().ValueOf(digit);
  }
  EXPECT_EQ(total, step.total);
  EXPECT_TRUE(step.combinations.empty() ||
              std::ranges::count(step.combinations, held) == 1);
  if (step.form != Form::kRequiredDigit) return;
  DigitSet missing = step.digits;
  for (const Cell cell : step.other_cells) missing &= ~DigitBit(solution[cell]);
  EXPECT_EQ(missing, 0U);
}

// Each single and each dead end of a contradiction must follow from the lines
// above it.
void ExpectLinesSuffice(const Position& position, const Step& step) {
  std::vector<DigitSet> digits = position.digits();
  const auto place = [&](Candidate placed) {
    digits[placed.cell] &= DigitBit(placed.digit);
    for (const Cell peer : position.rules().peers(placed.cell))
      digits[peer] &= ~DigitBit(placed.digit);
  };
  place(step.eliminate[0]);
  for (const Step& line : step.consequences) {
    const int wanted = line.form == Form::kImpossible ? 0 : 1;
    if (line.technique == TechniqueNamed("naked single")) {
      EXPECT_LE(CountOf(digits[line.cells[0]]), wanted);
    } else if (line.technique == TechniqueNamed("hidden single")) {
      EXPECT_LE(
          std::ranges::count_if(
              position.house(line.houses[0]).cells,
              [&](Cell cell) { return (digits[cell] & line.digits) != 0; }),
          wanted);
    }
    for (const auto [cell, digit] : line.eliminate)
      digits[cell] &= ~DigitBit(digit);
    for (const Candidate placed : line.place) place(placed);
    for (size_t i = 0; i < line.left.size(); ++i) {
      if (IsSingle(line.left[i]))
        place({line.cells[i], LowestDigit(line.left[i])});
    }
  }
  EXPECT_EQ(step.consequences.back().form, Form::kImpossible);
}

// Takes steps of any technique in any order, and checks each against all
// solutions.
void ExpectSoundInAnyOrder(test::Random& random, const Puzzle& puzzle,
                           const std::set<Grid>& solutions,
                           TechniqueSet& seen) {
  SCOPED_TRACE(
      absl::StrCat(ToString(puzzle.clues), " ", FormatRules(puzzle.rules)));
  const Technique techniques[] = {
      TechniqueNamed("one rule"), TechniqueNamed("required digit"),
      TechniqueNamed("house sum"), TechniqueNamed("contradiction"),
      TechniqueNamed("hidden single")};
  Position position;
  position.Reset(puzzle);
  for (int turn = 0; turn < 25; ++turn) {
    const std::optional<Step> step =
        FindStep(position, techniques[random.Below(5)]);
    if (!step) continue;
    SCOPED_TRACE(
        Describe(*step, puzzle.rules, Symbols::Of(puzzle.rules.board())));
    for (const Grid& solution : solutions)
      ExpectTrueOf(*step, solution, puzzle.rules);
    if (!step->consequences.empty()) ExpectLinesSuffice(position, *step);
    ASSERT_FALSE(testing::Test::HasFailure());
    seen.Add(step->technique);
    position.Apply(*step);
  }
}

TEST(RuleTechniques, KeepEverySolutionUnderEveryRule) {
  test::Random random(7);
  std::vector<Rules> boards = test::OtherBoards();
  boards.push_back(*Rules::Create(4));
  boards.push_back(*Rules::Create(6));
  TechniqueSet seen;
  for (const std::string& type : test::AllRuleTypes()) {
    for (int round = 0; round < 3; ++round) {
      // Searches that are cut short must err on the safe side.
      test::ScopedTuning scoped;
      if (round == 2) scoped.Set(tuning::kWorkOnOneRule, 1 + random.Below(200));
      std::optional<Rules> rules = test::WithRandomRule(
          random,
          round == 0 ? boards.back() : boards[random.Below(boards.size())],
          type);
      if (rules && round > 0)
        rules = test::WithRandomRule(random, *rules, "cages");
      if (!rules) continue;
      const test::Frame frame(random, *rules);
      const std::set<Grid> solutions = frame.SolutionsUnder(*rules);
      if (!solutions.empty())
        ExpectSoundInAnyOrder(random, {*rules, frame.clues}, solutions, seen);
    }
  }
  EXPECT_EQ(seen.Names().size(), 5U);
}

// Cages of neighbours in reading order, over a random grid.
Puzzle RandomKiller(test::Random& random, const Rules& board) {
  const Grid grid = test::RandomGrid(random, board);
  RuleOptions options = board.options();
  DigitSet held = ~DigitSet{0};
  for (const Cell cell : board.board().cells()) {
    if ((held & DigitBit(grid[cell])) != 0 || random.Below(4) == 0) {
      options.cages.emplace_back();
      held = 0;
    }
    held |= DigitBit(grid[cell]);
    options.cages.back().cells.push_back(board.board().PlaceOf(cell));
    options.cages.back().sum += board.board().ValueOf(grid[cell]);
  }
  Puzzle puzzle{*Rules::Create(board.size(), options), Grid(grid.size())};
  for (CheckResult found;
       (found = Checker().Check(puzzle)).verdict != Verdict::kUnique;) {
    const auto cell = std::ranges::mismatch(grid, found.solution == grid
                                                      ? found.other_solution
                                                      : found.solution)
                          .in1 -
                      grid.begin();
    puzzle.clues[cell] = grid[cell];
  }
  return puzzle;
}

TEST(Ladder, SolvesKillersOnAnyBoardSoundly) {
  test::Random random(3);
  std::vector<Rules> boards = test::OtherBoards();
  boards.insert(boards.end(), 6, *Rules::Create(6));
  TechniqueSet seen;
  for (const Rules& board : boards) {
    const Puzzle puzzle = RandomKiller(random, board);
    SCOPED_TRACE(
        absl::StrCat(ToString(puzzle.clues), " ", FormatRules(puzzle.rules)));
    const Grid solution = Checker().Check(puzzle).solution;
    const Walkthrough walk = Explain(puzzle).value();
    EXPECT_TRUE(walk.difficulty.is_variant);
    EXPECT_FALSE(walk.difficulty.lower_bound);
    for (const Step& step : walk.steps) {
      ExpectTrueOf(step, solution, puzzle.rules);
      EXPECT_NE(Describe(step, puzzle.rules), "");
    }
    EXPECT_EQ(ReplaySteps(puzzle, walk.steps).back().clues, solution);
    ExpectSoundInAnyOrder(random, puzzle, {solution}, seen);
  }
  EXPECT_TRUE(seen.Has(TechniqueNamed("house sum")));
}

TEST(Ladder, FindsAFishInAnyOfSeveralGrids) {
  Puzzle puzzle = Blank(R"({"grids": ["r1c1", "r7c7"]})");
  puzzle.candidates.assign(puzzle.clues.size(), AllDigits(9));
  for (const int row : {9, 13}) {
    for (const int column : {6, 7, 8, 10, 11, 12, 14})
      puzzle.candidates[*puzzle.rules.board().At({row, column})] ^= DigitBit(5);
  }
  EXPECT_THAT(Describe(FirstStep(puzzle, "X-Wing").value(), puzzle.rules),
              HasSubstr("In row 4 of grid 2 and row 8 of grid 2, 5 fits only "
                        "in column 4 of grid 2 and column 8 of grid 2"));
}

TEST(Hint, NamesMistakesOrGoesToTheNextDigit) {
  const Puzzle puzzle = test::Parsed(test::kPuzzle);
  const Grid solution = test::Parsed(test::kSolution).clues;
  Grid current = solution;
  EXPECT_TRUE(HintFor(puzzle, current)->steps.empty());
  std::fill(current.begin() + 40, current.end(), 0);
  const Hint hint = HintFor(puzzle, current).value();
  ASSERT_THAT(hint.steps.back().place, testing::SizeIs(1));
  const auto [cell, digit] = hint.steps.back().place[0];
  EXPECT_TRUE(cell >= 40 && puzzle.clues[cell] == 0 && solution[cell] == digit);
  std::swap(current[0], current[1]);
  EXPECT_THAT(HintFor(puzzle, current)->mistakes, ElementsAre(0, 1));
  EXPECT_TRUE(HintFor(puzzle, current)->steps.empty());
  EXPECT_FALSE(HintFor(puzzle, Grid(80)).ok());
}

}  // namespace

}  // namespace gavotte::sudoku::human

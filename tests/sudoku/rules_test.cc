// Each type of rule is lowered to primitives, and also has a plain test of a
// full grid. Here brute force with the plain tests checks the lowering, in
// every engine. The tests walk the table, so a new type needs no work.

#include "sudoku/rules.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/forms/records/board_grids.h"
#include "sudoku/read.h"
#include "sudoku/render.h"
#include "sudoku/repair.h"
#include "sudoku/write.h"
#include "tests/support/random_rules.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"
#include "tests/support/tuning.h"

namespace gavotte::sudoku {
namespace {

using internal::RuleSet;
using test::AllRuleTypes;
using test::Frame;
using test::OnFourDigits;
using test::OtherBoards;
using test::WithRandomRule;

Rules Made(int size, std::vector<Rule> more) {
  return Rules::Create(size, {.more = std::move(more)}).value();
}

std::vector<Rules> SquareBoards() {
  // At 10, some rules have other automata.
  return {Made(4, {}), Made(4, {}), Made(4, {}), Made(5, {}),
          Made(6, {}), Made(6, {}), Made(9, {}), Made(10, {})};
}

// Returns the solutions.
std::set<Grid> ExpectEnginesAgree(const Rules& rules, const Frame& frame) {
  SCOPED_TRACE(absl::StrCat(ToString(frame.clues), " ", FormatRules(rules)));
  const Puzzle puzzle{rules, frame.clues};
  std::set<Grid> solutions = frame.SolutionsUnder(rules);
  for (const Named<Engine>& engine : ListEngines()) {
    const uint64_t limit = engine.value == Engine::kSat ? 2 : 10'000;
    const CheckResult result = Checker({engine.value, limit}).Check(puzzle);
    EXPECT_EQ(result.count, std::min<uint64_t>(solutions.size(), limit))
        << engine.name;
    EXPECT_EQ(solutions.count(result.solution), result.count > 0 ? 1U : 0U)
        << engine.name;
  }
  return solutions;
}

class EachRule : public testing::TestWithParam<std::string> {};

TEST_P(EachRule, KeepsAndRejectsGridsAsItsPlainTestDoes) {
  test::Random random(1);
  std::vector<Rules> boards = SquareBoards();
  std::ranges::copy(OtherBoards(), std::back_inserter(boards));
  size_t kept = 0;
  size_t rejected = 0;
  for (const Rules& board : boards) {
    const std::optional<Rules> rules =
        WithRandomRule(random, board, GetParam());
    if (!rules) continue;
    const Frame frame(random, *rules);
    const size_t with = ExpectEnginesAgree(*rules, frame).size();
    const size_t without = frame.SolutionsUnder(board).size();
    kept += with;
    // The few switches that loosen the rules reject nothing, and keep more.
    rejected += std::max(with, without) - std::min(with, without);
  }
  EXPECT_GT(kept, 0U);
  if (GetParam() != "any_rank_ties") {
    EXPECT_GT(rejected, 0U);
  }
}

TEST_P(EachRule, HoldsOrNotAsABranchOfAChoice) {
  test::Random random(4);
  for (const Rules& board :
       {Made(4, {}), OnFourDigits(R"({"digits": "0-4"})")}) {
    const std::optional<Rules> rules =
        WithRandomRule(random, board, GetParam());
    if (!rules) continue;
    RuleOptions options = board.options();
    options.more = {
        {.type = "any_of",
         .rules = {{.type = "all_of", .rules = RuleSet::Of(*rules).rules()},
                   {"inequalities", {{0, 0}, {3, 3}}}}}};
    const absl::StatusOr<Rules> choice = Rules::Create(board.size(), options);
    ASSERT_EQ(choice.ok(),
              !internal::FindRuleType(GetParam())->signature().is_global)
        << choice.status();
    if (choice.ok()) ExpectEnginesAgree(*choice, Frame(random, *choice));
  }
}

// A rule whose words name a colour needs a row in tints.h.
TEST_P(EachRule, NeedsNoColourInBlackInk) {
  test::Random random(3);
  const Rules board = GetParam() == "doppelganger"
                          ? OnFourDigits(R"({"digits": "0-4"})")
                          : Made(6, {});
  const Rules rules = WithRandomRule(random, board, GetParam()).value();
  const std::string svg =
      GridSvg({.puzzle = {rules, Grid(board.num_cells())}},
              {.wording = Wording::kNone, .ink = Ink::kBlack});
  for (size_t at = 0; (at = svg.find("=\"#", at + 1)) != svg.npos;) {
    const std::string hex = svg.substr(at + 3, svg.find('"', at + 3) - at - 3);
    const std::string red = hex.substr(0, hex.size() / 3);
    EXPECT_EQ(hex, absl::StrCat(red, red, red));
  }
  for (const std::string& words :
       DescribeRules(rules, Wording::kAll, Ink::kBlack)) {
    EXPECT_THAT(words, testing::Not(testing::ContainsRegex(
                           "(^| "
                           ")([Rr]ed|[Gg]reen|[Bb]lue|[Yy]ellow|purple|pink|"
                           "peach|teal|gold|orange|olive|brown|lavender) ")));
    if (const size_t at = words.find(" lettered "); at != words.npos) {
      const std::string rest = words.substr(at + 10);
      EXPECT_THAT(
          svg, testing::HasSubstr(absl::StrCat(
                   ">", rest.substr(0, rest.find_first_of(" ,")), "</text>")));
    }
  }
}

TEST_P(EachRule, IsDrawnOrStatedAndSurvivesWriting) {
  test::Random random(3);
  const Rules board = GetParam() == "doppelganger"
                          ? OnFourDigits(R"({"digits": "0-4"})")
                          : Made(6, {});
  const Rules rules = WithRandomRule(random, board, GetParam()).value();
  const Grid blank(board.num_cells());
  EXPECT_NE(GridSvg({.puzzle = {rules, blank}}),
            GridSvg({.puzzle = {board, blank}}));
  EXPECT_GT(DescribeRules(rules).size(), DescribeRules(board).size());
  EXPECT_EQ(Rules::Create(board.size(), ParseRules(FormatRules(rules)).value())
                .value(),
            rules)
      << FormatRules(rules);
}

INSTANTIATE_TEST_SUITE_P(Rules, EachRule, testing::ValuesIn(AllRuleTypes()),
                         [](const auto& type) { return type.param; });

TEST(Rules, CombineFreelyAndSurviveWriting) {
  test::Random random(2);
  const std::vector<std::string> types = AllRuleTypes();
  // The first rows of the table are those that f-puzzles mostly has.
  const auto in_fpuzzles =
      static_cast<int>(internal::IndexOfRuleType("x_sums")) + 1;
  int solvable = 0;
  int linked = 0;
  for (int round = 0; round < 120; ++round) {
    const bool is_square = round % 2 == 0;
    Rules rules = is_square ? Made(round % 3 == 0 ? 6 : 4, {})
                            : OtherBoards()[round % OtherBoards().size()];
    for (int i = 0; i < 3; ++i)
      rules =
          WithRandomRule(
              random, rules,
              types[random.Below(is_square ? in_fpuzzles : std::ssize(types))])
              .value_or(rules);
    const Frame frame(random, rules);
    const std::set<Grid> solutions = ExpectEnginesAgree(rules, frame);
    solvable += solutions.empty() ? 0 : 1;

    const Record written{.puzzle = {rules, frame.clues},
                         .symbols = Symbols::Of(rules.board())};
    const std::string grid = written.symbols.Format(frame.clues);
    std::string line;
    std::string text;
    AppendPuzzleLine(written, line);
    AppendPuzzleText(written, text);
    for (const std::string& form :
         {absl::StrCat(R"({"puzzle": ")", grid, R"(", "rules": )",
                       FormatRules(rules), "}"),
          line, text}) {
      const Record read = test::ReadOne(form);
      ASSERT_EQ(read.error, "") << form;
      EXPECT_EQ(read.puzzle.rules, rules) << form;
      EXPECT_EQ(read.puzzle.clues, frame.clues) << form;
    }
    const absl::StatusOr<std::string> link = FpuzzlesLink(written);
    if (!link.ok()) continue;
    ++linked;
    const Record opened = test::ReadOne(*link);
    ASSERT_EQ(opened.error, "") << FormatRules(rules);
    EXPECT_TRUE(opened.unread.empty());
    EXPECT_EQ(frame.SolutionsUnder(opened.puzzle.rules), solutions)
        << FormatRules(rules);
  }
  EXPECT_GT(solvable, 50);
  EXPECT_GT(linked, 25);
}

TEST(Rules, AnAutomatonNeedNotBeDeterministic) {
  test::ScopedTuning scoped;
  scoped.Set(tuning::kMovesToDeterminise, 0);
  test::Random random(5);
  int ambiguous = 0;
  for (int round = 0; round < 30; ++round) {
    const Rules rules =
        WithRandomRule(random, OtherBoards()[round % 3],
                       round % 2 == 0 ? "automata" : "regex_lines")
            .value();
    ambiguous +=
        RuleSet::Of(rules).model().automata().at(0).is_deterministic ? 0 : 1;
    ExpectEnginesAgree(rules, Frame(random, rules));
  }
  EXPECT_GT(ambiguous, 20);
}

TEST(Rules, EachPrimitiveKnowsItsRule) {
  const Rules rules = OnFourDigits(R"({
      "diagonals": true, "anti_king": true,
      "cages": [{"cells": ["r1c1", "r1c2"], "sum": 3}],
      "sums": [{"cells": ["r2c1", "r2c2"], "sum": 7}], "odd_cells": ["r4c4"],
      "inequalities": [["r3c1", "r3c2"]],
      "skyscrapers": [{"from": "r0c1", "count": 2}],
      "any_of": [{"odd_cells": ["r4c1"]}, {"even_cells": ["r4c2"]}]})");
  const internal::Model& model = RuleSet::Of(rules).model();
  const auto type = [&](int origin) {
    return RuleSet::Of(rules).rules().at(origin).type;
  };
  EXPECT_EQ(model.origin_of_house(0), internal::kFromBoard);
  EXPECT_EQ(type(model.origin_of_house(12)), "diagonals");
  EXPECT_EQ(type(model.peer_groups().at(0).origin), "anti_king");
  EXPECT_EQ(type(model.distincts().at(0).origin), "cages");
  EXPECT_EQ(type(model.linears().at(0).origin), "sums");
  EXPECT_EQ(type(model.restrictions().at(0).origin), "odd_cells");
  EXPECT_EQ(type(model.pairs().at(0).origin), "inequalities");
  EXPECT_EQ(type(model.automata().at(0).origin), "skyscrapers");
  EXPECT_EQ(type(model.choices().at(0).origin), "any_of");
}

TEST(Rules, MoveWhatAnOlderMemberCanExpressThere) {
  const Rules rules = Made(4, {{"rising_diagonal"},
                               {"cages", {{0, 0}, {0, 1}}, {}, 3},
                               {"falling_diagonal"}});
  EXPECT_EQ(rules, *Rules::Create(4, {.diagonals = true,
                                      .cages = {{3, {{0, 0}, {0, 1}}}}}));
  EXPECT_TRUE(rules.options().more.empty());
}

TEST(Rules, NameTheFaultyOne) {
  const auto fault = [](const Rule& rule) {
    return std::string(Rules::Create(4, {.more = {rule}}).status().message());
  };
  EXPECT_EQ(fault({"tetrahedra"}), "unknown rule 'tetrahedra'");
  EXPECT_EQ(fault({"thermometers", {{0, 0}, {0, 4}}}),
            "thermometer 1 has r1c5, which is off the grid");
  EXPECT_EQ(fault({"sandwiches", {{-1, 0}}}), "sandwich 1: it has no sum");
  EXPECT_THAT(fault({"sandwiches", {{-1, -1}}, {}, 0}),
              testing::HasSubstr("not just beside a row or column"));
  EXPECT_THAT(fault({"arrows", {{0, 0}}}),
              testing::HasSubstr("its line has 0 cells"));
}

TEST(Rules, AProperPuzzleMayNotNeedOne) {
  const Rule needed = {"inequalities", {{0, 1}, {0, 0}}};
  const Rule needless = {"odd_cells", {{0, 2}}};
  const Grid clues = ParsePuzzle("..343412..434321")->clues;
  EXPECT_THAT(FindRedundantClues({Made(4, {needed, needless}), clues})->rules,
              testing::ElementsAre(needless));
}

TEST(Rules, RepairNamesAMinimalSetOfCluesAndRules) {
  const Rule rising = {"thermometers", {{0, 0}, {0, 1}, {0, 2}}};
  const Rule harmless = {"odd_cells", {{3, 3}}};
  const Rule low = {"cages", {{0, 2}, {1, 2}}, {}, 3};
  const Diagnosis of_rules =
      *Diagnose({Made(4, {harmless, rising, low}), Grid(16)});
  EXPECT_THAT(of_rules.conflict, testing::IsEmpty());
  EXPECT_THAT(of_rules.conflict_rules,
              testing::UnorderedElementsAre(rising, low));

  Grid clues(16);
  clues[0] = 3;
  clues[13] = 2;
  const Diagnosis of_both = *Diagnose({Made(4, {harmless, rising}), clues});
  EXPECT_THAT(of_both.conflict, testing::ElementsAre(0));
  EXPECT_THAT(of_both.conflict_rules, testing::ElementsAre(rising));
}

}  // namespace
}  // namespace gavotte::sudoku

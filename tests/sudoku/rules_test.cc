// Each type of rule is lowered to primitives, and also has a plain test of a
// full grid. Here brute force with the plain tests checks the lowering, in
// every engine. The tests walk the table, so a new type needs no work.

#include "sudoku/rules.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/render.h"
#include "sudoku/repair.h"
#include "sudoku/write.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::sudoku {
namespace {

using internal::Form;
using internal::Place;
using internal::RuleSet;
using internal::Signature;

std::vector<Place> RandomPlaces(test::Random& random, int size, int count) {
  std::vector<Place> places = {{random.Below(size), random.Below(size)}};
  const auto step = [&](int index) {
    return std::clamp<int>(index + random.Below(3) - 1, 0, size - 1);
  };
  while (std::ssize(places) < count) {
    const Place next =
        random.OneIn(5)
            ? Place(random.Below(size), random.Below(size))
            : Place(step(places.back().first), step(places.back().second));
    if (std::ranges::count(places, next) == 0 || random.OneIn(8))
      places.push_back(next);
  }
  return places;
}

// It fits the signature, but may still be faulty.
Rule RandomRule(test::Random& random, const Signature& signature, int size) {
  Rule rule{std::string(signature.name)};
  const int line = random.Below(size);
  if (signature.form == Form::kNumbers)
    rule.values = {1 + random.Below(size - 1)};
  if (signature.form == Form::kEachCell)
    rule.cells = RandomPlaces(random, size, 1);
  if (signature.form == Form::kOutside) {
    const int side = random.OneIn(2) ? -1 : size;
    rule.cells = {random.OneIn(2) ? Place(side, line) : Place(line, side)};
  }
  if (signature.form == Form::kList)
    rule.cells = RandomPlaces(random, size,
                              std::min(signature.fewest_cells + random.Below(5),
                                       signature.most_cells));
  if (rule.type == "arrows")
    rule.cells.resize(std::min<size_t>(rule.cells.size(), 1 + random.Below(2)));
  if (rule.type == "little_killers") {
    rule.cells.clear();
    const bool mirrored = random.OneIn(2);
    for (int i = 0; i <= line; ++i)
      rule.cells.emplace_back(i, mirrored ? size - 1 - line + i : line - i);
  }
  if (rule.type == "quadruples") {
    const auto [row, column] = RandomPlaces(random, size - 1, 1)[0];
    rule.cells = {{row, column},
                  {row, column + 1},
                  {row + 1, column},
                  {row + 1, column + 1}};
    rule.values.resize(1 + random.Below(4));
  } else if (!signature.values_key.empty() && random.OneIn(2)) {
    rule.values.resize(rule.cells.size());
  }
  if (!signature.values_key.empty()) {
    for (int& value : rule.values)
      value = 1 + random.Below(size) - (rule.type == "sums" ? 3 : 0);
  }
  if (!signature.other_cells_key.empty())
    rule.other_cells = RandomPlaces(random, size, 1 + random.Below(4));
  if (!signature.value_key.empty())
    rule.value = random.Below(random.OneIn(2) ? size : 3 * size);
  return rule;
}

// All Latin squares that have the clues.
void ListSquares(Grid& grid, int size, Cell cell, std::vector<Grid>& squares) {
  if (cell == size * size) return squares.push_back(grid);
  if (grid[cell] != 0) return ListSquares(grid, size, cell + 1, squares);
  for (int digit = 1; digit <= size; ++digit) {
    bool fits = true;
    for (int i = 0; i < size; ++i)
      fits = fits && grid[cell / size * size + i] != digit &&
             grid[i * size + cell % size] != digit;
    if (!fits) continue;
    grid[cell] = digit;
    ListSquares(grid, size, cell + 1, squares);
    grid[cell] = 0;
  }
}

// A grid without three or four of its digits, and all ways to fill it.
struct Frame {
  Frame(test::Random& random, int size)
      : clues(test::RandomGrid(random, *Rules::Create(size))) {
    const std::vector<int> rank = random.Permutation(size);
    for (uint8_t& clue : clues) {
      if (rank[clue - 1] < (size <= 6 ? 4 : 3)) clue = 0;
    }
    ListSquares(clues, size, 0, squares);
  }

  std::set<Grid> SolutionsUnder(const Rules& rules) const {
    std::set<Grid> solutions;
    for (const Grid& square : squares) {
      if (RuleSet::Of(rules).Holds(square)) solutions.insert(square);
    }
    return solutions;
  }

  Grid clues;
  std::vector<Grid> squares;
};

// Adds a valid rule, and prefers one that leaves a solution.
Rules WithRandomRule(test::Random& random, const Rules& rules,
                     const Signature& signature, const Frame& frame) {
  Rules last = rules;
  for (int attempt = 0, valid = 0; attempt < 100 && valid < 6; ++attempt) {
    RuleOptions options = rules.options();
    options.more.push_back(RandomRule(random, signature, rules.size()));
    const absl::StatusOr<Rules> more = Rules::Create(rules.size(), options);
    if (!more.ok()) continue;
    last = *more;
    ++valid;
    if (!frame.SolutionsUnder(last).empty()) break;
  }
  return last;
}

void ExpectEnginesAgree(const Rules& rules, const Frame& frame) {
  SCOPED_TRACE(absl::StrCat(ToString(frame.clues), " ", FormatRules(rules)));
  const Puzzle puzzle{rules, frame.clues};
  const std::set<Grid> solutions = frame.SolutionsUnder(rules);
  for (const Named<Engine>& engine : ListEngines()) {
    const uint64_t limit = engine.value == Engine::kSat ? 2 : 10'000;
    const CheckResult result = Checker({engine.value, limit}).Check(puzzle);
    EXPECT_EQ(result.count, std::min<uint64_t>(solutions.size(), limit))
        << engine.name;
    EXPECT_EQ(solutions.count(result.solution), result.count > 0 ? 1U : 0U)
        << engine.name;
  }
}

std::vector<std::string> AllTypes() {
  std::vector<std::string> names;
  for (internal::GetRuleType* const get : internal::kRuleTypes)
    names.emplace_back(get().signature().name);
  return names;
}

const Signature& SignatureOf(const std::string& type) {
  return internal::FindRuleType(type)->signature();
}

Rules Made(int size, std::vector<Rule> more) {
  return Rules::Create(size, {.more = std::move(more)}).value();
}

TEST(Rules, EachLoweringAgreesWithItsPlainTest) {
  test::Random random(1);
  std::set<std::string> tried;
  // At 10, sandwiches and X-sums have other automata.
  for (const int size : {4, 4, 4, 5, 6, 6, 9, 10}) {
    const Frame frame(random, size);
    for (const std::string& type : AllTypes()) {
      const Rules rules = WithRandomRule(random, *Rules::Create(size),
                                         SignatureOf(type), frame);
      if (!rules.is_classic()) tried.insert(type);
      ExpectEnginesAgree(rules, frame);
    }
  }
  EXPECT_EQ(tried.size(), AllTypes().size());
}

TEST(Rules, CombineFreelyAndSurviveWriting) {
  test::Random random(2);
  const std::vector<std::string> types = AllTypes();
  int solvable = 0;
  int linked = 0;
  for (int round = 0; round < 60; ++round) {
    const int size = round % 3 == 0 ? 6 : 4;
    const Frame frame(random, size);
    Rules rules = *Rules::Create(size);
    for (int i = 0; i < 3; ++i)
      rules = WithRandomRule(
          random, rules, SignatureOf(types[random.Below(types.size())]), frame);
    ExpectEnginesAgree(rules, frame);
    const std::set<Grid> solutions = frame.SolutionsUnder(rules);
    solvable += solutions.empty() ? 0 : 1;

    const std::string grid = ToString(frame.clues);
    EXPECT_THAT(
        test::Read(absl::StrCat(R"({"puzzle": ")", grid, R"(", "rules": )",
                                FormatRules(rules), "}")),
        testing::ElementsAre(
            absl::StrCat(grid, " under ", FormatRules(rules))));
    const absl::StatusOr<std::string> link =
        FpuzzlesLink({.puzzle = {rules, frame.clues}});
    if (!link.ok()) continue;
    ++linked;
    const Record opened = test::ReadOne(*link);
    ASSERT_EQ(opened.error, "") << FormatRules(rules);
    EXPECT_TRUE(opened.unread.empty());
    EXPECT_EQ(frame.SolutionsUnder(opened.puzzle.rules), solutions)
        << FormatRules(rules);
  }
  EXPECT_GT(solvable, 20);
  EXPECT_GT(linked, 30);
}

TEST(Rules, EachIsDrawnOrStated) {
  test::Random random(3);
  const Frame frame(random, 6);
  const Rules classic = *Rules::Create(6);
  for (const std::string& type : AllTypes()) {
    const Rules rules =
        WithRandomRule(random, classic, SignatureOf(type), frame);
    EXPECT_NE(GridSvg({.puzzle = {rules, frame.clues}}),
              GridSvg({.puzzle = {classic, frame.clues}}))
        << type;
    EXPECT_EQ(DescribeRules(rules).size(), 1U) << type;
  }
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

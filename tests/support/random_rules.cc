#include "tests/support/random_rules.h"

#include <algorithm>
#include <utility>

#include "sudoku/checker.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/read.h"

namespace gavotte::test {
namespace {

using sudoku::Board;
using sudoku::Cell;
using sudoku::Grid;
using sudoku::Place;
using sudoku::Rule;
using sudoku::Rules;
using RuleForm = sudoku::internal::Form;
using sudoku::internal::Signature;

// Its rules fit their signatures, but may still be faulty.
class RuleMaker {
 public:
  RuleMaker(base::Random& random, const Board& board)
      : random_(random), board_(board) {}

  Rule Make(const std::string& type, int depth = 0) {
    const Signature& signature =
        sudoku::internal::FindRuleType(type)->signature();
    Rule rule{type};
    if (signature.form == RuleForm::kNumbers)
      rule.values = {1 + random_.Below(board_.num_digits() - 1)};
    if (signature.form == RuleForm::kEachCell) rule.cells = Walk(1);
    if (signature.form == RuleForm::kOutside) rule.cells = {BesideALine()};
    if (signature.form == RuleForm::kList)
      rule.cells = Walk(std::min(signature.fewest_cells + random_.Below(5),
                                 signature.most_cells));
    if (!signature.other_cells_key.empty())
      rule.other_cells = Walk(1 + random_.Below(4));
    if (!signature.value_key.empty())
      rule.value =
          random_.Below((random_.OneIn(2) ? 1 : 3) * board_.num_digits());
    if (!signature.values_key.empty())
      rule.values = Digits(1 + random_.Below(3));
    if (signature.has_groups) Group(rule);
    if (signature.table_key == "classes") rule.table = Classes();
    for (int row = 0; signature.table_key == "pairs" &&
                      row < board_.num_digits() * board_.num_digits();
         ++row)
      rule.table.push_back(Digits(2));
    if (signature.form == RuleForm::kAllOf ||
        signature.form == RuleForm::kAnyOf || !signature.rules_key.empty())
      AddParts(rule, depth);
    Shape(rule);
    return rule;
  }

 private:
  template <typename List>
  auto AnyOf(const List& list) {
    return list[random_.Below(static_cast<int>(std::size(list)))];
  }

  std::vector<int> Digits(int count) {
    std::vector<int> values(count);
    for (int& value : values)
      value = board_.ValueOf(1 + random_.Below(board_.num_digits()));
    return values;
  }

  std::vector<Place> Walk(int count) {
    std::vector<Place> places;
    while (std::ssize(places) < count) {
      Place next = board_.PlaceOf(AnyOf(board_.cells()));
      if (!places.empty() && !random_.OneIn(5))
        next = {places.back().first + random_.Below(3) - 1,
                places.back().second + random_.Below(3) - 1};
      if (board_.At(next) &&
          (std::ranges::count(places, next) == 0 || random_.OneIn(8)))
        places.push_back(next);
    }
    return places;
  }

  Place BesideALine() {
    if (board_.lines().empty()) return {};
    std::vector<Cell> line = AnyOf(board_.lines()).cells;
    if (random_.OneIn(2)) std::ranges::reverse(line);
    const Place first = board_.PlaceOf(line[0]);
    const Place second = board_.PlaceOf(line[1]);
    return {2 * first.first - second.first, 2 * first.second - second.second};
  }

  void Group(Rule& rule) {
    const int size = 1 + random_.Below(3);
    rule.group_sizes.assign(2 + random_.Below(2), size);
    if (rule.type != "same_digits") rule.group_sizes[0] = 2;
    rule.cells =
        Walk(rule.group_sizes[0] + size * (std::ssize(rule.group_sizes) - 1));
  }

  std::vector<std::vector<int>> Classes() {
    std::vector<std::vector<int>> classes(2 + random_.Below(2));
    for (int digit = 1; digit <= board_.num_digits(); ++digit) {
      if (!random_.OneIn(8))
        classes[random_.Below(std::ssize(classes))].push_back(
            board_.ValueOf(digit));
    }
    return classes;
  }

  void AddParts(Rule& rule, int depth) {
    if (rule.type == "repeated") rule.cells = Walk(2 * random_.Below(2));
    const size_t count = rule.type == "repeated" ? 1 : 2 + random_.Below(2);
    for (int attempt = 0; attempt < 100 && rule.rules.size() < count;
         ++attempt) {
      const std::string type = depth == 0 && random_.OneIn(4)
                                   ? (random_.OneIn(2) ? "any_of" : "all_of")
                                   : AnyOf(AllRuleTypes());
      if (depth > 1 && (type.ends_with("_of") || type == "repeated")) continue;
      const Rule part = Make(type, depth + 1);
      const Rule choice = {.type = "any_of", .rules = {part}};
      if (Rules::Create(0, {.more = {choice}, .board = board_.shape()}).ok())
        rule.rules.push_back(part);
    }
  }

  // For the types whose arguments must have a special shape.
  void Shape(Rule& rule) {
    if (rule.type == "arrows")
      rule.cells.resize(
          std::min<size_t>(rule.cells.size(), 1 + random_.Below(2)));
    if (rule.type == "little_killers") {
      rule.cells.clear();
      for (const Cell cell :
           board_.Ray({0, random_.Below(board_.num_columns())},
                      {1, random_.OneIn(2) ? 1 : -1}))
        rule.cells.push_back(board_.PlaceOf(cell));
    }
    if (rule.type == "quadruples") {
      const auto [row, column] = rule.cells[0];
      rule.cells = {{row, column},
                    {row, column + 1},
                    {row + 1, column},
                    {row + 1, column + 1}};
    }
    if (rule.type == "sums") {
      rule.values = Digits(random_.OneIn(2) ? std::ssize(rule.cells) : 0);
      for (int& weight : rule.values) weight -= 3;
    }
    if (rule.type == "exact_digits") {
      for (const int digit : Digits(2))
        rule.table.push_back({random_.Below(3), digit});
    }
    if (rule.type == "arithmetic_cages")
      rule.text = AnyOf(std::vector<std::string>{"+", "-", "*", "/", ""});
    if (rule.type == "regex_lines")
      rule.text =
          AnyOf(std::vector<std::string>{".*2.*", "[^1]+1?", "(.[12]|3)*.?"});
    if (rule.type == "automata") {
      rule.values = {random_.Below(3)};
      for (int row = 0; row < 2 * board_.num_digits(); ++row)
        rule.table.push_back({random_.Below(3), random_.Below(3),
                              random_.OneIn(5) ? -1 : Digits(1)[0],
                              Digits(1)[0]});
    }
  }

  base::Random& random_;
  const Board& board_;
};

// Empty if none is easily found.
Grid SomeSolution(base::Random& random, const Rules& rules) {
  sudoku::Checker checker({sudoku::Engine::kPropagate, 1, {.max_nodes = 2000}});
  sudoku::Puzzle puzzle{rules, Grid(rules.num_cells())};
  const Grid plain = checker.Check(puzzle).solution;
  const std::vector<Cell>& cells = rules.board().cells();
  for (int clue = 0; clue < 2 && !plain.empty(); ++clue)
    puzzle.clues[cells[random.Below(std::ssize(cells))]] =
        1 + random.Below(rules.size());
  const Grid varied = plain.empty() ? plain : checker.Check(puzzle).solution;
  return varied.empty() ? plain : varied;
}

void Fill(const Board& board, const std::vector<std::vector<Cell>>& rivals,
          size_t next, Grid& grid, std::vector<Grid>& fillings) {
  if (next == board.cells().size()) return fillings.push_back(grid);
  const Cell cell = board.cells()[next];
  if (grid[cell] != 0) return Fill(board, rivals, next + 1, grid, fillings);
  for (int digit = 1; digit <= board.num_digits(); ++digit) {
    if (std::ranges::any_of(rivals[cell],
                            [&](Cell rival) { return grid[rival] == digit; }))
      continue;
    grid[cell] = digit;
    Fill(board, rivals, next + 1, grid, fillings);
    grid[cell] = 0;
  }
}

}  // namespace

sudoku::Rules OnFourDigits(const std::string& json) {
  return sudoku::Rules::Create(4, sudoku::ParseRules(json).value()).value();
}

std::vector<sudoku::Rules> OtherBoards() {
  return {OnFourDigits(R"({"digits": "0-3"})"),
          OnFourDigits(R"({"digits": "0-4"})"),
          OnFourDigits(R"({"digits": "1-6"})"),
          OnFourDigits(R"({"board": "4x6", "digits": "0-5"})"),
          OnFourDigits(R"({"board": "3x5", "digits": 4, "no_lines": true})"),
          OnFourDigits(R"({"extra_cells": ["r0c1", "r6c1", "r6c2"]})"),
          OnFourDigits(R"({"grids": ["r1c1", "r3c3"], "digits": 4})")};
}

std::vector<std::string> AllRuleTypes() {
  std::vector<std::string> names;
  for (sudoku::internal::GetRuleType* const get : sudoku::internal::kRuleTypes)
    names.emplace_back(get().signature().name);
  return names;
}

std::optional<Rules> WithRandomRule(base::Random& random, const Rules& rules,
                                    const std::string& type) {
  const bool is_switch =
      sudoku::internal::FindRuleType(type)->signature().form ==
      RuleForm::kSwitch;
  std::optional<Rules> last;
  for (int attempt = 0, valid = 0; attempt < (is_switch ? 1 : 100) && valid < 4;
       ++attempt) {
    sudoku::RuleOptions options = rules.options();
    options.more.push_back(RuleMaker(random, rules.board()).Make(type));
    const absl::StatusOr<Rules> more = Rules::Create(rules.size(), options);
    if (!more.ok()) continue;
    last = *more;
    ++valid;
    if (!SomeSolution(random, *last).empty()) break;
  }
  return last;
}

Frame::Frame(base::Random& random, const Rules& rules)
    : clues(SomeSolution(random, rules)) {
  constexpr size_t kEnough = 100;
  const Board& board = rules.board();
  if (clues.empty()) {
    const size_t count = sudoku::internal::RuleSet::Of(rules).rules().size();
    clues = SomeSolution(random, sudoku::internal::RuleSet::Lift(
                                     rules, std::vector(count, true)));
  }
  std::vector<std::vector<Cell>> rivals(board.num_cells());
  for (const sudoku::House& line : board.lines()) {
    for (const Cell cell : line.cells)
      rivals[cell].insert(rivals[cell].end(), line.cells.begin(),
                          line.cells.end());
  }
  // Digit by digit, since blanks of a few digits soonest allow a choice.
  const std::vector<int> rank = random.Permutation(board.num_digits());
  std::vector<std::pair<int, Cell>> order;
  for (const Cell cell : board.cells())
    order.emplace_back(1000 * rank[clues.at(cell) - 1] + random.Below(1000),
                       cell);
  std::ranges::sort(order);
  for (const auto& [key, cell] : order) {
    if (fillings.size() >= kEnough) break;
    clues[cell] = 0;
    fillings.clear();
    Fill(board, rivals, 0, clues, fillings);
  }
}

std::set<Grid> Frame::SolutionsUnder(const Rules& rules) const {
  std::set<Grid> solutions;
  for (const Grid& grid : fillings) {
    if (sudoku::internal::RuleSet::Of(rules).Holds(grid))
      solutions.insert(grid);
  }
  return solutions;
}

}  // namespace gavotte::test

// Digits that count. A digit in one of some circles says how many of them hold
// it. A counter says how many different digits some other cells have.

#include <algorithm>
#include <bit>
#include <set>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::internal {
namespace {

enum Use : uint8_t { kAbsent = 1, kRight, kWrong };

// Counts one digit in the circles, house by house, and ends with its `Use`. A
// house has the digit at most once, and a full one has it for certain.
struct Tally {
  Tally(const Instance& rule, const Model& model, House::Kind kind, int digit)
      : counted(digit) {
    std::set<Cell> left(rule.cells.begin(), rule.cells.end());
    for (const House& house : model.houses()) {
      const size_t before = cells.size();
      for (const Cell cell : house.cells) {
        if (house.kind == kind && left.erase(cell) > 0) cells.push_back(cell);
      }
      if (cells.size() == before) continue;
      ends.resize(cells.size(), kNoEnd);
      ends.back() =
          cells.size() - before == house.cells.size() ? kFullEnd : kEnd;
    }
    cells.insert(cells.end(), left.begin(), left.end());
    ends.resize(cells.size(), kEnd);
  }

  // The state is twice the count, plus 1 if the house under way has the digit.
  std::optional<int64_t> operator()(int64_t state, int position,
                                    int digit) const {
    const bool had = state % 2 == 1;
    const bool has = had || digit == counted;
    if ((had && digit == counted) || (!has && ends[position] == kFullEnd))
      return std::nullopt;
    const int64_t seen =
        std::min<int64_t>(state / 2 + (digit == counted ? 1 : 0), counted + 1);
    if (position + 1 < std::ssize(cells))
      return 2 * seen + (has && ends[position] == kNoEnd ? 1 : 0);
    return seen == 0 ? kAbsent : seen == counted ? kRight : kWrong;
  }

  enum End : uint8_t { kNoEnd, kEnd, kFullEnd };

  int counted;
  std::vector<Cell> cells;
  std::vector<End> ends;  // Whether each is the last of its house.
};

class CountingCirclesType final : public RuleType {
 public:
  CountingCirclesType()
      : RuleType({.name = "counting_circles",
                  .noun = "set of counting circles",
                  .fewest_cells = 1,
                  .cells_differ = true,
                  .iss = {{"CountingCircles", IssName::kCells}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const Values digits = rule.ValuesOf(grid);
    return std::ranges::all_of(digits, [&](int digit) {
      return std::ranges::count(digits, digit) == digit;
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    // A helper for each digit says how it occurs. Those in use fill the
    // circles.
    const auto count = static_cast<int>(rule.cells.size());
    std::vector<Cell> uses;
    for (int counted = 1; counted <= rule.board->greatest_value(); ++counted) {
      // Each way to group the circles tells something else.
      for (const House::Kind kind :
           {House::Kind::kRow, House::Kind::kColumn, House::Kind::kBox}) {
        const Tally tally(rule, model, kind, counted);
        if (std::ssize(uses) < counted) {
          uses.push_back(model.AddFunction(tally.cells, tally));
          continue;
        }
        std::vector<Cell> cells = tally.cells;
        cells.push_back(uses.back());
        model.AddAutomaton(cells,
                           [&](int64_t state, int position,
                               int digit) -> std::optional<int64_t> {
                             if (position < count)
                               return tally(state, position, digit);
                             return state == digit ? std::optional(state)
                                                   : std::nullopt;
                           });
      }
    }
    model.AddAutomaton(
        uses,
        [&](int64_t filled, int position, int use) -> std::optional<int64_t> {
          filled += use == kRight ? position + 1 : 0;
          if ((use != kAbsent && use != kRight) ||
              (position + 1 == std::ssize(uses) && filled != count))
            return std::nullopt;
          return filled;
        });
    for (const Cell cell : rule.cells)
      model.Restrict(cell, [](int digit) { return digit > 0; });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A digit in a circle says how many circles of that number hold it.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    for (const Point point : PointsOf(rule)) {
      canvas.Disc(Canvas::kShapes, point, 0.4, "none", {"#2456a6", 0.04});
      canvas.Text(point + Point{0.38, 0.38}, absl::StrCat(rule.number), 0.2,
                  "#2456a6");
    }
  }
};

class DistinctCountType final : public RuleType {
 public:
  DistinctCountType()
      : RuleType({.name = "distinct_counts",
                  .noun = "count of different digits",
                  .has_everyday_name = true,
                  .cells_key = "counter",
                  .fewest_cells = 1,
                  .most_cells = 1,
                  .other_cells_key = "cells",
                  .iss = {{"CountDistinct", IssName::kHeadAndCells}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    std::set<int> digits;
    for (const Cell cell : rule.other_cells) digits.insert(grid[cell]);
    return std::ssize(digits) == grid[rule.cells[0]];
  }

  void Lower(const Instance& rule, Model& model) const override {
    const Board& board = *rule.board;
    const auto count = std::ssize(rule.other_cells);
    if (board.num_digits() <= tuning::kLargestSizeWithSetStates) {
      std::vector<Cell> cells = rule.other_cells;
      cells.push_back(rule.cells[0]);
      return model.AddAutomaton(
          cells,
          [&](int64_t seen, int position, int digit) -> std::optional<int64_t> {
            if (position < count) return seen | 1 << digit;
            if (std::popcount<uint64_t>(seen) != digit) return std::nullopt;
            return 0;
          });
    }
    // A helper for each digit is 2 if that occurs, and else 1.
    std::vector<Linear::Term> terms = {{rule.cells[0], -1}};
    for (int value = board.least_value(); value <= board.greatest_value();
         ++value) {
      const Cell helper = model.AddFunction(
          rule.other_cells, [value](int64_t state, int, int digit) -> int64_t {
            return state == 2 || digit == value ? 2 : 1;
          });
      terms.push_back({helper, 1});
    }
    model.AddLinear(std::move(terms), board.num_digits());
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat(NamesOf(rule, rule.cells),
                        " counts the different digits among ",
                        NamesOf(rule, rule.other_cells), ".");
  }
};

}  // namespace

const RuleType& CountingCircles() { return TheOne<CountingCirclesType>(); }
const RuleType& DistinctCounts() { return TheOne<DistinctCountType>(); }

}  // namespace gavotte::sudoku::internal

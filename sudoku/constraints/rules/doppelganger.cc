// With the digits from 0, each row, column and box has a 0 and lacks one other
// digit. No two of a kind lack the same, nor do those that meet at a 0.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class DoppelgangerType final : public RuleType {
 public:
  DoppelgangerType()
      : RuleType({.name = "doppelganger",
                  .noun = "doppelganger",
                  .form = Form::kSwitch,
                  .is_global = true,
                  .iss = {{"Doppelganger"}}}) {}

  std::string FindFault(const Instance& rule) const override {
    const Board& board = *rule.board;
    const auto fits = [&](const House& house) {
      return std::ssize(house.cells) == board.greatest_value();
    };
    return board.least_value() == 0 && board.grids().size() == 1 &&
                   !board.lines().empty() &&
                   std::ranges::all_of(HousesOf(board), fits)
               ? ""
               : "it needs a square grid with the digits from 0 to its side";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const int total = LeastSum(rule.board->greatest_value());
    std::set<std::pair<int, int>> lacks;  // By a kind of house, or by a cell.
    for (const House& house : HousesOf(*rule.board)) {
      const int missing = total - SumOf(house.cells, grid);
      if (missing == 0 ||
          !lacks.emplace(-1 - static_cast<int>(house.kind), missing).second)
        return false;
      for (const Cell cell : house.cells) {
        if (grid[cell] == 0 && !lacks.emplace(cell, missing).second)
          return false;
      }
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const override {
    std::map<House::Kind, std::vector<Cell>> by_kind;
    std::vector<std::vector<Cell>> by_cell(rule.board->area());
    for (Cell cell = 0; cell < rule.board->area(); ++cell)
      by_cell[cell] = {cell};
    for (const House& house : HousesOf(*rule.board)) {
      const Cell missing = AddMissing(house, model);
      model.Restrict(missing, [](int digit) { return digit != 0; });
      by_kind[house.kind].push_back(missing);
      for (const Cell cell : house.cells) by_cell[cell].push_back(missing);
    }
    for (const auto& [kind, missing] : by_kind) model.AddDistinct(missing);
    // Unless the cell frees them, the state has the missing digits so far.
    constexpr int64_t kFree = -1;
    model.AddAutomata(
        by_cell,
        [](int64_t seen, int position, int digit) -> std::optional<int64_t> {
          if (position == 0) return digit == 0 ? 0 : kFree;
          if (seen != kFree && (seen >> digit & 1) != 0) return std::nullopt;
          return seen | 1 << digit;
        });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Each row, column and box has a 0 and lacks one other digit. No two "
           "rows, columns or boxes lack the same, nor do the three of a 0.";
  }

 private:
  static std::vector<House> HousesOf(const Board& board) {
    std::vector<House> houses = board.lines();
    for (const House& region : board.regions()) {
      if (board.has_regions()) houses.push_back(region);
    }
    return houses;
  }

  // The cell with the digit that a house lacks. The puzzle may have it already,
  // in an extra region.
  static Cell AddMissing(const House& house, Model& model) {
    for (const House& full : model.houses()) {
      if (full.cells.back() >= model.board().area() &&
          std::ranges::includes(full.cells, house.cells))
        return full.cells.back();
    }
    House full = house;
    const Cell helper = full.cells.emplace_back(model.AddHelper());
    model.AddHouse(std::move(full));
    return helper;
  }
};

}  // namespace

const RuleType& Doppelganger() { return TheOne<DoppelgangerType>(); }

}  // namespace gavotte::sudoku::internal

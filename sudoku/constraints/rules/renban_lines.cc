// A line holds a run of digits, in any order.

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class RenbanType final : public RuleType {
 public:
  RenbanType()
      : RuleType({.name = "renban_lines",
                  .noun = "renban line",
                  .spellings = "renban",
                  .fewest_cells = 1,
                  .cells_differ = true}) {}

  std::string FindFault(const Instance& rule) const override {
    return std::ssize(rule.cells) > rule.size()
               ? "it has more cells than there are digits"
               : "";
  }

  bool Holds(const Instance& rule, const Grid& grid) const override {
    const auto [least, most] = std::ranges::minmax(rule.DigitsOf(grid));
    return AllDiffer(rule.cells, grid) &&
           most - least + 1 == std::ssize(rule.cells);
  }

  void Lower(const Instance& rule, Model& model) const override {
    const auto length = static_cast<int>(rule.cells.size());
    Distinct distinct{rule.cells};
    for (int below = 0; below + length <= rule.size(); ++below)
      distinct.sets.push_back(AllDigits(length) << below);
    model.AddDistinct(std::move(distinct));
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A purple line holds a run of digits, in any order.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, "#e3a0ee");
  }
};

}  // namespace

const RuleType& RenbanLines() { return TheOne<RenbanType>(); }

}  // namespace gavotte::sudoku::internal

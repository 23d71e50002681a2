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
                  .cells_differ = true,
                  .fpuzzles = {"renban", FpuzzlesName::kLines, "#E3A0EE"},
                  .iss = {{"Renban", IssName::kCells}},
                  .maker = {400}}) {}

  std::string FindFault(const Instance& rule) const override {
    return FaultOfCageSize(rule);
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const auto [least, most] = std::ranges::minmax(rule.ValuesOf(grid));
    return AllDiffer(rule.cells, grid) &&
           most - least + 1 == std::ssize(rule.cells);
  }

  void Lower(const Instance& rule, Model& model) const override {
    const auto length = static_cast<int>(rule.cells.size());
    std::vector<DigitSet> runs;
    for (int below = 0; below + length <= model.num_digits(); ++below)
      runs.push_back(AllDigits(length) << below);
    model.AddSets(rule.cells, std::move(runs));
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A purple line holds a run of digits, in any order.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kRenbanTint);
  }
};

}  // namespace

const RuleType& RenbanLines() { return TheOne<RenbanType>(); }

}  // namespace gavotte::sudoku::internal

// The two ends of a line add up to the digits between them.

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class DoubleArrowType final : public RuleType {
 public:
  DoubleArrowType()
      : RuleType({.name = "double_arrows",
                  .noun = "double arrow",
                  .fewest_cells = 3,
                  .fpuzzles = {"doublearrow", FpuzzlesName::kLines, "#D9629F"},
                  .iss = {{"DoubleArrow", IssName::kCells}},
                  .maker = {409}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    return SumOf(rule.cells, grid) ==
           2 * (grid[rule.cells.front()] + grid[rule.cells.back()]);
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.AddEqualSums({{rule.cells.front(), rule.cells.back()},
                        {rule.cells.begin() + 1, rule.cells.end() - 1}});
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "The two pink circles of a line add up to the digits between them.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kDoubleArrowTint, 0.06);
    DrawEndRings(rule, canvas, kDoubleArrowTint.colour);
  }
};

}  // namespace

const RuleType& DoubleArrows() { return TheOne<DoubleArrowType>(); }

}  // namespace gavotte::sudoku::internal

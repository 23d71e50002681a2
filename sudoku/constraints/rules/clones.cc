// Two lists of cells with the same digits, in order.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/marks.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class CloneType final : public RuleType {
 public:
  CloneType()
      : RuleType({.name = "clones",
                  .noun = "clone",
                  .fewest_cells = 1,
                  .other_cells_key = "copy",
                  .fpuzzles = {"clone", FpuzzlesName::kCells}}) {}

  std::string FindFault(const Instance& rule) const override {
    return rule.cells.size() != rule.other_cells.size()
               ? "its copy has another number of cells"
               : "";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    return std::ranges::equal(
        rule.cells, rule.other_cells,
        [&](Cell a, Cell b) { return grid[a] == grid[b]; });
  }

  void Lower(const Instance& rule, Model& model) const override {
    for (size_t i = 0; i < rule.cells.size(); ++i)
      model.AddPair(rule.cells[i], rule.other_cells[i], std::equal_to<>());
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Yellow cells with the same label hold the same digit.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    for (const std::vector<Cell>* cells : {&rule.cells, &rule.other_cells}) {
      canvas.Shade(*cells, kCloneTint.colour);
      for (size_t i = 0; i < cells->size(); ++i)
        canvas.Text(PointOf(rule, (*cells)[i]) + Point{-0.26, 0.36},
                    absl::StrCat(rule.number, ".", i + 1), 0.2, kDarkGrey);
    }
  }
};

}  // namespace

const RuleType& Clones() { return TheOne<CloneType>(); }

}  // namespace gavotte::sudoku::internal

// A cell that is below, or above, each neighbour that lacks the same mark.

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ExtremeType final : public RuleType {
 public:
  explicit ExtremeType(int sign)
      : RuleType({.name = sign > 0 ? "maximum_cells" : "minimum_cells",
                  .noun = sign > 0 ? "maximum cell" : "minimum cell",
                  .spellings = sign > 0 ? "maximum" : "minimum",
                  .form = Form::kEachCell,
                  .speaks_for_itself = true,
                  .fpuzzles = {sign > 0 ? "maximum" : "minimum",
                               FpuzzlesName::kCell},
                  .maker = {sign > 0 ? 102 : 103, MakerName::kEachCell}}),
        sign_(sign) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    return std::ranges::all_of(RivalsOf(rule), [&](Cell other) {
      return sign_ * (grid[rule.cells[0]] - grid[other]) > 0;
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    for (const Cell other : RivalsOf(rule))
      model.AddPair(rule.cells[0], other, [this](int own, int next) {
        return sign_ > 0 ? own > next : own < next;
      });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return sign_ > 0
               ? "A cell with outward arrows is above the cells they point to."
               : "A cell with inward arrows is below the cells they come from.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Shade(rule.cells, "#dcdcdc");
    const Point at = PointsOf(rule)[0];
    for (const Cell other : RivalsOf(rule)) {
      const Point out = PointOf(rule, other) - at;
      DrawHead(Canvas::kShapes, at + (0.385 + 0.045 * sign_) * out, sign_ * out,
               0.09, {"#444"}, canvas);
    }
  }

 private:
  std::vector<Cell> RivalsOf(const Instance& rule) const {
    std::vector<Cell> rivals = rule.board->NeighboursOf(rule.cells[0]);
    for (const Instance* alike : rule.RulesOf(*this))
      std::erase(rivals, alike->cells[0]);
    return rivals;
  }

  int sign_;
};

}  // namespace

const RuleType& MinimumCells() { return TheOne<ExtremeType, -1>(); }
const RuleType& MaximumCells() { return TheOne<ExtremeType, 1>(); }

}  // namespace gavotte::sudoku::internal

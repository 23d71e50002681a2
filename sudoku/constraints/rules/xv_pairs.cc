// Two cells add up to 10 across an X, and to 5 across a V.

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class XvType final : public RuleType {
 public:
  XvType()
      : RuleType({.name = "xv_pairs",
                  .noun = "XV pair",
                  .spellings = "xv",
                  .most_cells = 2,
                  .cells_differ = true,
                  .value_key = "sum",
                  .speaks_for_itself = true,
                  .fpuzzles = {"xv", FpuzzlesName::kCells, "", true},
                  .iss = {{"X", IssName::kNeighbourPairs, 10},
                          {"V", IssName::kNeighbourPairs, 5}},
                  .maker = {202, MakerName::kEdges}}) {}

  std::string FindFault(const Instance& rule) const override {
    return rule.value == 5 || rule.value == 10 ? "" : "its sum must be 5 or 10";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    return SumOf(rule.cells, grid) == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.AddLinear(TermsOf(rule.cells), rule.value);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits add up to 10 across an X, and to 5 across a V.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const Point at = JoinCells(rule, canvas);
    canvas.Disc(Canvas::kLabels, at, 0.16, kWhite, {});
    canvas.Text(at, rule.value == 10 ? "X" : "V", 0.36, kBlack);
  }
};

}  // namespace

const RuleType& XvPairs() { return TheOne<XvType>(); }

}  // namespace gavotte::sudoku::internal

// The first of two cells is the greater.

#include <cmath>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class InequalityType final : public RuleType {
 public:
  InequalityType()
      : RuleType({.name = "inequalities",
                  .noun = "inequality",
                  .spellings = "greaterthan inequality",
                  .most_cells = 2,
                  .cells_differ = true,
                  .speaks_for_itself = true,
                  .iss = {{"GreaterThan", IssName::kNeighbourPairs}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    return grid[rule.cells[0]] > grid[rule.cells[1]];
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.AddPair(rule.cells[0], rule.cells[1], std::greater<>());
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A sign between two cells points to the smaller digit.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const Point at = JoinCells(rule, canvas);
    const Point onwards = PointsOf(rule)[1] - at;
    canvas.Disc(Canvas::kLabels, at, 0.16, kWhite, {});
    DrawHead(Canvas::kLabels,
             at + 0.07 / std::hypot(onwards.x, onwards.y) * onwards, onwards,
             0.14, {kBlack, 0.04}, canvas);
  }
};

}  // namespace

const RuleType& Inequalities() { return TheOne<InequalityType>(); }

}  // namespace gavotte::sudoku::internal

// The digits on an arrow add up to its circle. A circle of several cells is a
// pill, which is read as a decimal number.

#include <algorithm>
#include <cmath>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ArrowType final : public RuleType {
 public:
  ArrowType()
      : RuleType({.name = "arrows",
                  .noun = "arrow",
                  .spellings = "pillarrow",
                  .cells_key = "circle",
                  .fewest_cells = 1,
                  .most_cells = 4,
                  .cells_differ = true,
                  .other_cells_key = "line",
                  .speaks_for_itself = true,
                  .fpuzzles = {"arrow", FpuzzlesName::kLines},
                  .iss = {{"Arrow", IssName::kHeadAndCells},
                          {"PillArrow", IssName::kPillAndCells}},
                  .maker = {408, MakerName::kBulbs}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    int number = 0;
    for (const Cell cell : rule.cells) number = 10 * number + grid[cell];
    return SumOf(rule.other_cells, grid) == number;
  }

  void Lower(const Instance& rule, Model& model) const override {
    std::vector<Linear::Term> terms = TermsOf(rule.other_cells);
    int weight = -1;
    for (auto cell = rule.cells.rbegin(); cell != rule.cells.rend();
         ++cell, weight *= 10)
      terms.push_back({*cell, weight});
    model.AddLinear(std::move(terms), 0);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "The digits on an arrow add up to the number in its circle.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const std::vector<Point> pill = PointsOf(rule);
    const Point first = PointOf(rule, rule.other_cells[0]);
    std::vector<Point> shaft = {
        std::ranges::min(pill, {}, [first](Point point) {
          return std::hypot(point.x - first.x, point.y - first.y);
        })};
    for (const Cell cell : rule.other_cells)
      shaft.push_back(PointOf(rule, cell));
    const Point direction = shaft.back() - shaft[shaft.size() - 2];
    canvas.Line(Canvas::kLines, shaft, kArrowPen);
    DrawHead(Canvas::kLines, shaft.back(), direction, 0.16, kArrowPen, canvas);
    DrawPill(pill, canvas);
  }
};

}  // namespace

const RuleType& Arrows() { return TheOne<ArrowType>(); }

}  // namespace gavotte::sudoku::internal

// A line, or a loop, that can be cut into pieces which each have the sum.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/marks.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class SumLineType final : public RuleType {
 public:
  explicit SumLineType(bool loop)
      : RuleType({.name = loop ? "sum_loops" : "sum_lines",
                  .noun = loop ? "sum loop" : "sum line",
                  .has_everyday_name = true,
                  .fewest_cells = 1,
                  .value_key = "sum",
                  .least_value = 1,
                  .iss = {{"SumLine",
                           IssName::kNumberAndCells,
                           {},
                           loop ? "LOOP" : ""}}}),
        loop_(loop) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    Values digits = rule.ValuesOf(grid);
    for (size_t turn = 0; turn < (loop_ ? digits.size() : 1); ++turn) {
      int piece = 0;
      for (const int digit : digits)
        piece = piece + digit == rule.value ? 0 : piece + digit;
      if (piece == 0) return true;
      std::rotate(digits.begin(), digits.begin() + 1, digits.end());
    }
    return false;
  }

  void Lower(const Instance& rule, Model& model) const override {
    // On a loop the first piece may have begun with any part of the sum.
    const int most = rule.board->greatest_value() * std::ssize(rule.cells);
    model.AddAnyOf(loop_ ? std::min(rule.value, most) : 1, [&](int begun) {
      model.AddAutomaton(
          rule.cells,
          [&](int64_t piece, int position,
              int digit) -> std::optional<int64_t> {
            piece = (position == 0 ? begun : piece) + digit;
            if (piece == rule.value) piece = 0;
            if (piece > rule.value ||
                (position + 1 == std::ssize(rule.cells) && piece != begun))
              return std::nullopt;
            return piece;
          });
    });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return absl::StrCat("A brown ", loop_ ? "loop" : "line",
                        " can be cut into pieces that each add up to its "
                        "number.");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    std::vector<Point> points = PointsOf(rule);
    points.push_back(loop_ ? points.front() : points.back());
    const Tint& tint = loop_ ? kSumLoopTint : kSumLineTint;
    canvas.Line(Canvas::kLines, points, {tint.colour, 0.1});
    LetterLine(points, tint.letter, canvas);
    DrawTag(rule, canvas, absl::StrCat(rule.value), "#6d4c1c");
  }

 private:
  bool loop_;
};

}  // namespace

const RuleType& SumLines() { return TheOne<SumLineType, false>(); }
const RuleType& SumLoops() { return TheOne<SumLineType, true>(); }

}  // namespace gavotte::sudoku::internal

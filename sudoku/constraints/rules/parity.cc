// A cell with an odd digit, or with an even one.

#include <array>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ParityType final : public RuleType {
 public:
  explicit ParityType(bool odd)
      : RuleType({.name = odd ? "odd_cells" : "even_cells",
                  .noun = odd ? "odd cell" : "even cell",
                  .spellings = odd ? "odd" : "even",
                  .form = Form::kEachCell,
                  .speaks_for_itself = true,
                  .fpuzzles = {odd ? "odd" : "even", FpuzzlesName::kCell},
                  .maker = {odd ? 101 : 100, MakerName::kEachCell}}),
        odd_(odd) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    return (grid[rule.cells[0]] % 2 == 1) == odd_;
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.Restrict(rule.cells[0],
                   [this](int digit) { return (digit & 1) == (odd_ ? 1 : 0); });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return odd_ ? "A grey circle holds an odd digit."
                : "A grey square holds an even digit.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    constexpr double kHalf = 0.38;
    const Point at = PointsOf(rule)[0];
    if (odd_) return canvas.Disc(Canvas::kShading, at, kHalf, kGrey, {});
    canvas.Polygon(
        Canvas::kShading,
        std::array{at + Point{-kHalf, -kHalf}, at + Point{kHalf, -kHalf},
                   at + Point{kHalf, kHalf}, at + Point{-kHalf, kHalf}},
        kGrey, {});
  }

 private:
  bool odd_;
};

}  // namespace

const RuleType& OddCells() { return TheOne<ParityType, true>(); }
const RuleType& EvenCells() { return TheOne<ParityType, false>(); }

}  // namespace gavotte::sudoku::internal

// Kropki dots: two cells have a difference, on a white dot, or a ratio, on a
// black one.

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class DotType final : public RuleType {
 public:
  explicit DotType(bool ratio)
      : RuleType({.name = ratio ? "ratio_dots" : "difference_dots",
                  .noun = ratio ? "ratio dot" : "difference dot",
                  .spellings = ratio ? "blackdot" : "whitedot",
                  .most_cells = 2,
                  .cells_differ = true,
                  .value_key = ratio ? "ratio" : "difference",
                  .least_value = ratio ? 1 : 0,
                  .speaks_for_itself = true,
                  .fpuzzles = {ratio ? "ratio" : "difference",
                               FpuzzlesName::kCells, "", true},
                  .iss = {{ratio ? "BlackDot" : "WhiteDot",
                           IssName::kNeighbourPairs}},
                  .maker = {ratio ? 201 : 200, MakerName::kEdges}}),
        ratio_(ratio) {}

  std::optional<int> DefaultValue(int /*num_digits*/) const override {
    return ratio_ ? 2 : 1;
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const auto [low, high] = std::ranges::minmax(rule.ValuesOf(grid));
    return high == (ratio_ ? low * rule.value : low + rule.value);
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.AddPair(rule.cells[0], rule.cells[1], [&](int a, int b) {
      return ratio_ ? a * rule.value == b || b * rule.value == a
                    : std::abs(a - b) == rule.value;
    });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return ratio_ ? "Across a black dot one digit is twice the other, or as "
                    "many times as it says."
                  : "Digits across a white dot differ by 1, or by as much as "
                    "it says.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const Point at = JoinCells(rule, canvas);
    const bool usual = rule.value == DefaultValue(rule.board->num_digits());
    canvas.Disc(Canvas::kLabels, at, usual ? 0.12 : 0.16,
                ratio_ ? kBlack : kWhite, {kBlack});
    if (!usual)
      canvas.Text(at, absl::StrCat(rule.value), 0.24, ratio_ ? kWhite : kBlack);
  }

 private:
  bool ratio_;
};

}  // namespace

const RuleType& DifferenceDots() { return TheOne<DotType, false>(); }
const RuleType& RatioDots() { return TheOne<DotType, true>(); }

}  // namespace gavotte::sudoku::internal

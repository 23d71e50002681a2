// The sum of a whole diagonal, whose digits may repeat. Its cells begin at the
// clue.

#include <array>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class LittleKillerType final : public RuleType {
 public:
  LittleKillerType()
      : RuleType({.name = "little_killers",
                  .noun = "little killer",
                  .spellings = "littlekillersum",
                  .fewest_cells = 1,
                  .value_key = "sum",
                  .speaks_for_itself = true}) {}

  std::string FindFault(const Instance& rule) const override {
    const int size = rule.size();
    const auto [down, right] = LittleKillerStep(rule);
    const auto length = static_cast<int>(rule.cells.size());
    bool whole = std::abs(down) == 1 && std::abs(right) == 1;
    for (int i = -1; i <= length && whole; ++i) {
      const int row = rule.cells[0] / size + i * down;
      const int column = rule.cells[0] % size + i * right;
      const bool inside =
          row >= 0 && row < size && column >= 0 && column < size;
      whole = i == -1 || i == length
                  ? !inside
                  : inside && rule.cells[i] == row * size + column;
    }
    return whole ? "" : "its cells are not a whole diagonal, in order";
  }

  bool Holds(const Instance& rule, const Grid& grid) const override {
    return SumOf(rule.cells, grid) == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.AddLinear(TermsOf(rule.cells), rule.value);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A number with a small arrow is the sum of that diagonal, where "
           "digits may repeat.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const auto [down, right] = LittleKillerStep(rule);
    const Point step = {static_cast<double>(right), static_cast<double>(down)};
    const Point at = rule.Points()[0] - 1.08 * step;
    canvas.Text(at, absl::StrCat(rule.value), 0.36, kBlack);
    canvas.Line(Canvas::kLabels, std::array{at + 0.24 * step, at + 0.48 * step},
                {kBlack});
    DrawHead(Canvas::kLabels, at + 0.48 * step, step, 0.08, {kBlack}, canvas);
  }
};

}  // namespace

Place LittleKillerStep(const Instance& rule) {
  const int size = rule.size();
  const Place first = {rule.cells[0] / size, rule.cells[0] % size};
  if (rule.cells.size() == 1)
    return {first.first == 0 ? -1 : 1, first.second == 0 ? 1 : -1};
  return {rule.cells[1] / size - first.first,
          rule.cells[1] % size - first.second};
}

const RuleType& LittleKillers() { return TheOne<LittleKillerType>(); }

}  // namespace gavotte::sudoku::internal

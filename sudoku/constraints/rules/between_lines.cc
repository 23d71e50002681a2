// The digits on a line lie strictly between those at its ends.

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class BetweenType final : public RuleType {
 public:
  BetweenType()
      : RuleType({.name = "between_lines",
                  .noun = "between line",
                  .spellings = "between",
                  .fpuzzles = {"betweenline", FpuzzlesName::kLines},
                  .iss = {{"Between", IssName::kCells}},
                  .maker = {403}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::vector<int> digits = rule.ValuesOf(grid);
    return std::all_of(digits.begin() + 1, digits.end() - 1, [&](int digit) {
      return (digit - digits.front()) * (digit - digits.back()) < 0;
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    // The ends are read first, and the state holds them both.
    std::vector<Cell> cells = rule.cells;
    std::rotate(cells.begin(), cells.end() - 1, cells.end());
    model.AddAutomaton(
        cells,
        [](int64_t ends, int position, int digit) -> std::optional<int64_t> {
          if (position == 0) return digit;
          if (position == 1) {
            return 32 * std::min<int64_t>(ends, digit) +
                   std::max<int64_t>(ends, digit);
          }
          if (digit <= ends / 32 || digit >= ends % 32) return std::nullopt;
          return ends;
        });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits on a line lie between those in its two grey circles.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kBetweenTint, 0.06);
    DrawEndRings(rule, canvas, kBetweenTint.colour);
  }
};

}  // namespace

const RuleType& BetweenLines() { return TheOne<BetweenType>(); }

}  // namespace gavotte::sudoku::internal

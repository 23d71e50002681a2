// The ends of a line are far apart, and its other digits lie outside their
// range.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class LockoutType final : public RuleType {
 public:
  LockoutType()
      : RuleType({.name = "lockout_lines",
                  .noun = "lockout line",
                  .spellings = "lockout",
                  .value_key = "difference",
                  .least_value = 1,
                  .fpuzzles = {"lockout", FpuzzlesName::kLines, "#4A5FD8"},
                  .iss = {{"Lockout", IssName::kNumberAndCells}},
                  .maker = {407}}) {}

  std::optional<int> DefaultValue(int num_digits) const override {
    return num_digits / 2;
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::vector<int> digits = rule.ValuesOf(grid);
    return std::abs(digits.front() - digits.back()) >= rule.value &&
           std::all_of(digits.begin() + 1, digits.end() - 1, [&](int digit) {
             return (digit - digits.front()) * (digit - digits.back()) > 0;
           });
  }

  void Lower(const Instance& rule, Model& model) const override {
    // The ends are read first, and the state holds them both.
    std::vector<Cell> cells = rule.cells;
    std::rotate(cells.begin(), cells.end() - 1, cells.end());
    model.AddAutomaton(
        cells,
        [&](int64_t ends, int position, int digit) -> std::optional<int64_t> {
          if (position == 0) return digit;
          if (position == 1) {
            if (std::abs(ends - digit) < rule.value) return std::nullopt;
            return 32 * std::min<int64_t>(ends, digit) +
                   std::max<int64_t>(ends, digit);
          }
          if (digit >= ends / 32 && digit <= ends % 32) return std::nullopt;
          return ends;
        });
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat(
        "The diamonds of a line",
        IsUsual(rule) ? "" : absl::StrCat(" marked ", rule.value),
        " differ by at least ", rule.value,
        ", and its other digits lie outside their range.");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    constexpr std::string_view kBlue = "#4a5fd8";
    constexpr double kHalf = 0.45;
    DrawLine(rule, canvas, kBlue, 0.06);
    const std::vector<Point> points = PointsOf(rule);
    for (const Point at : {points.front(), points.back()}) {
      canvas.Polygon(Canvas::kShapes,
                     std::array{at + Point{0, -kHalf}, at + Point{kHalf, 0},
                                at + Point{0, kHalf}, at + Point{-kHalf, 0}},
                     "#eceeff", {kBlue, 0.04});
    }
    if (!IsUsual(rule))
      canvas.Text(points[0] + Point{0.34, -0.34}, absl::StrCat(rule.value),
                  0.26, kBlue);
  }

 private:
  bool IsUsual(const Instance& rule) const {
    return rule.value == DefaultValue(rule.board->num_digits());
  }
};

}  // namespace

const RuleType& LockoutLines() { return TheOne<LockoutType>(); }

}  // namespace gavotte::sudoku::internal

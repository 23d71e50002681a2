// Digits that must all occur in the four cells around a corner.

#include <algorithm>
#include <array>
#include <bit>

#include "absl/strings/str_join.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class QuadrupleType final : public RuleType {
 public:
  QuadrupleType()
      : RuleType({.name = "quadruples",
                  .noun = "quadruple",
                  .spellings = "quad",
                  .fewest_cells = 4,
                  .most_cells = 4,
                  .cells_differ = true,
                  .values_key = "digits",
                  .speaks_for_itself = true}) {}

  std::string FindFault(const Instance& rule) const override {
    const Cell corner = std::ranges::min(rule.cells);
    const int size = rule.size();
    const std::array square = {corner, corner + 1, corner + size,
                               corner + size + 1};
    if (corner % size == size - 1 ||
        !std::is_permutation(square.begin(), square.end(), rule.cells.begin()))
      return "its cells do not meet at a corner";
    const bool fit = std::ranges::all_of(
        rule.values, [size](int digit) { return digit >= 1 && digit <= size; });
    return fit && !rule.values.empty() && rule.values.size() <= 4
               ? ""
               : "it needs one to four digits of the grid";
  }

  bool Holds(const Instance& rule, const Grid& grid) const override {
    const std::vector<int> digits = rule.DigitsOf(grid);
    return std::ranges::all_of(rule.values, [&](int digit) {
      return std::ranges::count(digits, digit) >=
             std::ranges::count(rule.values, digit);
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    // The state has a bit for each of the digits that has been found.
    model.AddAutomaton(
        rule.cells,
        [&](int64_t found, int position, int digit) -> std::optional<int64_t> {
          for (size_t i = 0; i < rule.values.size(); ++i) {
            if (rule.values[i] != digit || (found >> i & 1) != 0) continue;
            found |= 1 << i;
            break;
          }
          if (std::ssize(rule.values) - std::popcount<uint64_t>(found) >
              3 - position)
            return std::nullopt;
          return found;
        });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "The digits in a circle all occur in the four cells around it.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    Point at;
    for (const Point point : rule.Points()) at = at + 0.25 * point;
    canvas.Disc(Canvas::kLabels, at, 0.3, kWhite, {kBlack});
    const std::span<const int> digits = rule.values;
    if (digits.size() <= 2)
      return canvas.Text(at, absl::StrJoin(digits, " "), 0.24, kBlack);
    canvas.Text(at - Point{0, 0.11}, absl::StrJoin(digits.first(2), " "), 0.22,
                kBlack);
    canvas.Text(at + Point{0, 0.11}, absl::StrJoin(digits.subspan(2), " "),
                0.22, kBlack);
  }
};

}  // namespace

const RuleType& Quadruples() { return TheOne<QuadrupleType>(); }

}  // namespace gavotte::sudoku::internal

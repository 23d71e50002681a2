// How many digits of a row or column are higher than all before them.

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class SkyscraperType final : public RuleType {
 public:
  SkyscraperType()
      : RuleType({.name = "skyscrapers",
                  .noun = "skyscraper clue",
                  .form = Form::kOutside,
                  .cells_key = "from",
                  .value_key = "count"}) {}

  bool Holds(const Instance& rule, const Grid& grid) const override {
    int seen = 0;
    int highest = 0;
    for (const int digit : rule.DigitsOf(grid)) {
      seen += digit > highest ? 1 : 0;
      highest = std::max(highest, digit);
    }
    return seen == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const override {
    // The state is 32 times the number seen, plus the highest.
    model.AddAutomaton(
        rule.cells,
        [&](int64_t state, int position, int digit) -> std::optional<int64_t> {
          const int64_t highest = state % 32;
          // Digits do not repeat, so only so many can hide behind the highest.
          if (digit == highest || (digit < highest && position >= highest))
            return std::nullopt;
          if (digit > highest) state += 32 + digit - highest;
          if (position == rule.size() - 1 && state / 32 != rule.value)
            return std::nullopt;
          return state;
        });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A number in a square counts the digits of its line that are above "
           "all before them.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    constexpr double kHalf = 0.32;
    const Point at = OutsidePoint(rule);
    canvas.Polygon(
        Canvas::kLabels,
        std::array{at + Point{-kHalf, -kHalf}, at + Point{kHalf, -kHalf},
                   at + Point{kHalf, kHalf}, at + Point{-kHalf, kHalf}},
        kWhite, {kBlack});
    canvas.Text(at, absl::StrCat(rule.value), 0.4, kBlack);
  }
};

}  // namespace

const RuleType& Skyscrapers() { return TheOne<SkyscraperType>(); }

}  // namespace gavotte::sudoku::internal

// Digits are heights, and hide the lower ones behind them. A clue says how many
// of its line can be seen, where 0 is no building, or which is hidden first.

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
                  .value_key = "count",
                  .fpuzzles = {"skyscraper", FpuzzlesName::kCell, "", true},
                  .iss = {{"Skyscraper", IssName::kLineAndBothEnds}},
                  .maker = {503, MakerName::kOutside}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    int seen = 0;
    int highest = 0;
    for (const int digit : rule.ValuesOf(grid)) {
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
          if (digit <= highest &&
              (position >= rule.board->DigitOf(static_cast<int>(highest)) ||
               (digit == highest && position > 0)))
            return std::nullopt;
          if (digit > highest) state += 32 + digit - highest;
          if (position + 1 == std::ssize(rule.cells) &&
              state / 32 != rule.value)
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

class HiddenSkyscraperType final : public RuleType {
 public:
  HiddenSkyscraperType()
      : RuleType({.name = "hidden_skyscrapers",
                  .noun = "hidden skyscraper",
                  .form = Form::kOutside,
                  .cells_key = "from",
                  .value_key = "digit",
                  .iss = {{"HiddenSkyscraper", IssName::kLineAndBothEnds}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const Values digits = rule.ValuesOf(grid);
    const auto hidden = std::ranges::is_sorted_until(digits);
    return hidden != digits.end() && *hidden == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const override {
    // The state is the last digit, for as long as they rise.
    constexpr int64_t kFound = -1;
    model.AddAutomaton(
        rule.cells,
        [&](int64_t last, int position, int digit) -> std::optional<int64_t> {
          if (digit == rule.value)
            return last > digit ? std::optional(kFound) : std::nullopt;
          if (last == kFound) return kFound;
          if ((position > 0 && digit <= last) ||
              position + 1 == std::ssize(rule.cells))
            return std::nullopt;
          return digit;
        });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A number after H is the first digit of its line that is below one "
           "before it.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Text(OutsidePoint(rule), absl::StrCat("H", rule.value), 0.4, kBlack);
  }
};

}  // namespace

const RuleType& Skyscrapers() { return TheOne<SkyscraperType>(); }
const RuleType& HiddenSkyscrapers() { return TheOne<HiddenSkyscraperType>(); }

}  // namespace gavotte::sudoku::internal

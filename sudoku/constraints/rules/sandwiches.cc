// The sum of the digits between the least and the greatest of a row or column.

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::internal {
namespace {

class SandwichType final : public RuleType {
 public:
  SandwichType()
      : RuleType({.name = "sandwiches",
                  .noun = "sandwich",
                  .spellings = "sandwich sandwichsum",
                  .form = Form::kOutside,
                  .cells_key = "from",
                  .value_key = "sum"}) {}

  bool Holds(const Instance& rule, const Grid& grid) const override {
    int sum = 0;
    int crusts = 0;
    for (const int digit : rule.DigitsOf(grid)) {
      if (digit == 1 || digit == rule.size()) {
        ++crusts;
      } else if (crusts == 1) {
        sum += digit;
      }
    }
    return sum == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const override {
    // Between the crusts, the state has the sum, the first crust, and on a
    // small grid the digits so far. Those rule out far more than the sum alone.
    constexpr int64_t kBefore = 0;
    constexpr int64_t kAfter = -1;
    constexpr int kSumBits = 10;
    const int size = rule.size();
    model.AddAutomaton(
        rule.cells,
        [&](int64_t state, int position, int digit) -> std::optional<int64_t> {
          const bool crust = digit == 1 || digit == size;
          const int64_t seen =
              crust || size <= tuning::kLargestSizeWithSetStates
                  ? int64_t{DigitBit(digit)} << kSumBits
                  : 0;
          const int64_t sum = state % (1 << kSumBits);
          if (state == kAfter)
            return crust ? std::nullopt : std::optional(kAfter);
          if ((state & seen) != 0) return std::nullopt;
          if (state != kBefore && crust)
            return sum == rule.value ? std::optional(kAfter) : std::nullopt;
          if (position == size - 1) return std::nullopt;
          if (state == kBefore) return crust ? seen : kBefore;
          if (sum + digit > rule.value) return std::nullopt;
          return state + seen + digit;
        });
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat(
        "A plain number beside the grid is the sum between 1 and ", rule.size(),
        " in its line.");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Text(OutsidePoint(rule), absl::StrCat(rule.value), 0.44, kBlack);
  }
};

}  // namespace

const RuleType& Sandwiches() { return TheOne<SandwichType>(); }

}  // namespace gavotte::sudoku::internal

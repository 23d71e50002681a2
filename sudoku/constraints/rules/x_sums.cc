// The sum of the first X digits of a row or column, where X is the first digit.

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::internal {
namespace {

class XSumType final : public RuleType {
 public:
  XSumType()
      : RuleType({.name = "x_sums",
                  .noun = "X-sum",
                  .form = Form::kOutside,
                  .cells_key = "from",
                  .value_key = "sum",
                  .fpuzzles = {"xsum", FpuzzlesName::kCell, "", true},
                  .iss = {{"XSum", IssName::kLineAndBothEnds}},
                  .maker = {502, MakerName::kOutside}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const int count = grid[rule.cells[0]];
    return count <= std::ssize(rule.cells) &&
           SumOf(std::span(rule.cells).first(count), grid) == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const override {
    // The state has the sum in its low 10 bits, then X in 5, and on a small
    // grid the digits so far. Those rule out far more than the sum alone.
    constexpr int64_t kDone = -1;
    const Board& board = *rule.board;
    model.AddAutomaton(
        rule.cells,
        [&](int64_t state, int position, int digit) -> std::optional<int64_t> {
          if (state == kDone) return kDone;
          if (position == 0 && (digit == 0 || digit > std::ssize(rule.cells)))
            return digit == 0 && rule.value == 0 ? std::optional(kDone)
                                                 : std::nullopt;
          const int64_t seen =
              board.num_digits() <= tuning::kLargestSizeWithSetStates
                  ? int64_t{1} << (15 + digit)
                  : 0;
          if ((state & seen) != 0) return std::nullopt;
          state += seen + digit + (position == 0 ? digit << 10 : 0);
          const int64_t cells_left = (state >> 10 & 31) - position - 1;
          const int64_t missing = rule.value - (state & 1023);
          if (missing < cells_left * board.least_value() ||
              missing > cells_left * board.greatest_value())
            return std::nullopt;
          return cells_left == 0 ? kDone : state;
        });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A number in a circle is the sum of the first X digits of its line, "
           "where X is the first.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const Point at = OutsidePoint(rule);
    canvas.Disc(Canvas::kLabels, at, 0.35, kWhite, {kBlack});
    canvas.Text(at, absl::StrCat(rule.value), 0.36, kBlack);
  }
};

}  // namespace

const RuleType& XSums() { return TheOne<XSumType>(); }

}  // namespace gavotte::sudoku::internal

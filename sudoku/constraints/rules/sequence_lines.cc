// The digits on a line change by one step throughout, which may be 0.

#include <utility>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class SequenceType final : public RuleType {
 public:
  SequenceType()
      : RuleType({.name = "sequence_lines",
                  .noun = "sequence line",
                  .fewest_cells = 1,
                  .maker = {405}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const Values digits = rule.ValuesOf(grid);
    for (int i = 2; i < std::ssize(digits); ++i) {
      if (digits[i] != digits[0] + i * (digits[1] - digits[0])) return false;
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const override {
    using State = std::pair<int, int>;  // The last digit, and the step.
    model.AddAutomaton(
        rule.cells,
        Numbering(
            State(),
            [](State last, int position, int digit) -> std::optional<State> {
              if (position > 1 && digit != last.first + last.second)
                return std::nullopt;
              return State(digit, digit - last.first);
            }));
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits on an olive line change by the same step throughout.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kSequenceTint);
  }
};

}  // namespace

const RuleType& SequenceLines() { return TheOne<SequenceType>(); }

}  // namespace gavotte::sudoku::internal

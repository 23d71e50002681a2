// The second digit of a line says how many cells further on the first one
// stands again.

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ValueIndexerType final : public RuleType {
 public:
  ValueIndexerType()
      : RuleType({.name = "value_indexers",
                  .noun = "value indexer",
                  .spellings = "valueindexing",
                  .fewest_cells = 3,
                  .iss = {{"ValueIndexing", IssName::kCells}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const Values digits = rule.ValuesOf(grid);
    return digits[1] >= 1 && digits[1] + 1 < std::ssize(digits) &&
           digits[digits[1] + 1] == digits[0];
  }

  void Lower(const Instance& rule, Model& model) const override {
    // The state is 32 times the cells to go, plus the first digit.
    constexpr int64_t kFound = -1;
    model.AddAutomaton(
        rule.cells,
        [&](int64_t state, int position, int digit) -> std::optional<int64_t> {
          if (position == 0) return digit;
          if (state == kFound) return kFound;
          if (position == 1 &&
              (digit < 1 || digit + 1 >= std::ssize(rule.cells)))
            return std::nullopt;
          state += position == 1 ? 32 * digit : -32;
          if (state >= 32) return state;
          return state == digit ? std::optional(kFound) : std::nullopt;
        });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "The second digit from the dot of a thin line says how many cells "
           "further on the first one stands again.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, "#7986cb", 0.06);
    canvas.Disc(Canvas::kLines, PointOf(rule, rule.cells[0]), 0.16, "#7986cb",
                {});
  }
};

}  // namespace

const RuleType& ValueIndexers() { return TheOne<ValueIndexerType>(); }

}  // namespace gavotte::sudoku::internal

// A line reads the same both ways.

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class PalindromeType final : public RuleType {
 public:
  PalindromeType()
      : RuleType({.name = "palindrome_lines",
                  .noun = "palindrome line",
                  .spellings = "palindrome",
                  .fewest_cells = 1,
                  .fpuzzles = {"palindrome", FpuzzlesName::kLines},
                  .iss = {{"Palindrome", IssName::kCells}},
                  .maker = {402}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::vector<int> digits = rule.ValuesOf(grid);
    return std::equal(digits.begin(), digits.end(), digits.rbegin());
  }

  void Lower(const Instance& rule, Model& model) const override {
    for (size_t i = 0, j = rule.cells.size() - 1; i < j; ++i, --j)
      model.AddPair(rule.cells[i], rule.cells[j], std::equal_to<>());
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A plain grey line reads the same both ways.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kPalindromeTint);
  }
};

}  // namespace

const RuleType& PalindromeLines() { return TheOne<PalindromeType>(); }

}  // namespace gavotte::sudoku::internal

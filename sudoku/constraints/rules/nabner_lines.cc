// No two digits on a line are equal or consecutive.

#include <algorithm>
#include <cstdlib>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class NabnerType final : public RuleType {
 public:
  NabnerType()
      : RuleType({.name = "nabner_lines",
                  .noun = "nabner line",
                  .spellings = "nabner",
                  .fewest_cells = 1,
                  .most_cells = kMaxSize,
                  .cells_differ = true,
                  .fpuzzles = {"nabner", FpuzzlesName::kLines, "#ECD24F"}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    std::vector<int> digits = rule.ValuesOf(grid);
    std::sort(digits.begin(), digits.end());
    return std::ranges::adjacent_find(
               digits, [](int a, int b) { return b - a < 2; }) == digits.end();
  }

  void Lower(const Instance& rule, Model& model) const override {
    const Relation allows = [](int a, int b) { return std::abs(a - b) > 1; };
    for (size_t i = 0; i < rule.cells.size(); ++i) {
      for (size_t j = 0; j < i; ++j)
        model.AddPair(rule.cells[j], rule.cells[i], allows);
    }
    model.AddSetsOfPairs(rule.cells, allows);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "No two digits on a gold line are equal or consecutive.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kNabnerTint);
  }
};

}  // namespace

const RuleType& NabnerLines() { return TheOne<NabnerType>(); }

}  // namespace gavotte::sudoku::internal

// A killer cage: different digits, with a sum unless that is 0.

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class CageType final : public RuleType {
 public:
  CageType()
      : RuleType({.name = "cages",
                  .noun = "cage",
                  .spellings = "killer killercage sumcage cagelist",
                  .fewest_cells = 1,
                  .cells_differ = true,
                  .value_key = "sum",
                  .least_value = -kGreatestValue,
                  .speaks_for_itself = true,
                  .fpuzzles = {"killercage", FpuzzlesName::kCells, "", true},
                  .iss = {{"Cage", IssName::kCage}},
                  .maker = {301, MakerName::kCages}}) {}

  std::optional<int> DefaultValue(int /*num_digits*/) const override {
    return 0;
  }

  std::string FindFault(const Instance& rule) const override {
    const auto count = static_cast<int>(rule.cells.size());
    if (rule.value == 0 || rule.is_in_choice) return FaultOfCageSize(rule);
    const int digits = rule.value + count * rule.board->DigitOf(0);
    if (!CombinationsOf(count, digits, rule.board->num_digits(), 1).empty())
      return "";
    return absl::StrCat("no ", count, " different digits add up to ",
                        rule.value);
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    return AllDiffer(rule.cells, grid) &&
           (rule.value == 0 || SumOf(rule.cells, grid) == rule.value);
  }

  void Lower(const Instance& rule, Model& model) const override {
    if (rule.value == 0) return model.AddDistinct(rule.cells);
    model.AddCage(rule.cells, rule.value);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits in a cage differ, and add up to the number in its corner.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Outline(rule.cells, rule.value == 0 ? "" : absl::StrCat(rule.value),
                   "#333");
  }
};

}  // namespace

const RuleType& Cages() { return TheOne<CageType>(); }

}  // namespace gavotte::sudoku::internal

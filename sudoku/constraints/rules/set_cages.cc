// Cages of different digits with a condition on their set. No digits of a
// rellik cage add up to its number. An equality cage has as many odd digits as
// even ones, and as many low as high, with none from the very middle.

#include <algorithm>
#include <bitset>
#include <set>
#include <span>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class RellikCageType final : public RuleType {
 public:
  RellikCageType()
      : RuleType({.name = "rellik_cages",
                  .noun = "rellik cage",
                  .spellings = "rellik",
                  .fewest_cells = 1,
                  .cells_differ = true,
                  .value_key = "sum",
                  .least_value = 1,
                  .iss = {{"RellikCage", IssName::kNumberAndCells}}}) {}

  std::string FindFault(const Instance& rule) const override {
    return FaultOfCageSize(rule);
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    std::set<int> sums = {0};
    for (const int digit : rule.ValuesOf(grid)) {
      for (const int sum : std::set(sums)) sums.insert(sum + digit);
    }
    return AllDiffer(rule.cells, grid) && !sums.contains(rule.value);
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.AddSets(rule.cells, [&](std::span<const int> digits) {
      std::bitset<kMaxSize * kMaxSize> sums = 1;
      for (const int digit : digits) sums |= sums << digit;
      return !(sums >> rule.value)[0];
    });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits in a cage with ≠ differ, and no choice of them adds up to "
           "its number.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Outline(rule.cells, absl::StrCat("≠", rule.value), "#6a1b9a");
  }
};

class EqualityCageType final : public RuleType {
 public:
  EqualityCageType()
      : RuleType({.name = "equality_cages",
                  .noun = "equality cage",
                  .cells_differ = true,
                  .iss = {{"EqualityCage", IssName::kCells}}}) {}

  std::string FindFault(const Instance& rule) const override {
    return rule.cells.size() % 2 == 0 ? FaultOfCageSize(rule)
                                      : "it has an odd number of cells";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const Values digits = rule.ValuesOf(grid);
    const int half = rule.board->num_digits() / 2;
    const auto are_half = [&](auto test) {
      return 2 * std::ranges::count_if(digits, test) == std::ssize(digits);
    };
    return AllDiffer(rule.cells, grid) &&
           are_half([](int digit) { return digit % 2 == 0; }) &&
           are_half([&](int digit) {
             return digit < rule.board->least_value() + half;
           }) &&
           are_half([&](int digit) {
             return digit > rule.board->greatest_value() - half;
           });
  }

  void Lower(const Instance& rule, Model& model) const override {
    const int ends = rule.board->least_value() + rule.board->greatest_value();
    model.AddSets(rule.cells, [&](std::span<const int> digits) {
      int odd = 0;
      int high = 0;
      for (const int digit : digits) {
        if (2 * digit == ends) return false;
        odd += digit % 2 == 1 ? 1 : -1;
        high += 2 * digit > ends ? 1 : -1;
      }
      return odd == 0 && high == 0;
    });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits in a cage with = differ. Half of them are odd, half are "
           "low, and half are high.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Outline(rule.cells, "=", "#00695c");
  }
};

}  // namespace

const RuleType& RellikCages() { return TheOne<RellikCageType>(); }
const RuleType& EqualityCages() { return TheOne<EqualityCageType>(); }

}  // namespace gavotte::sudoku::internal

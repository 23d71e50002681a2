// Cells that may hold only some digits. Unlike a clue, it can be part of a
// choice.

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class AllowedDigitsType final : public RuleType {
 public:
  AllowedDigitsType()
      : RuleType({.name = "allowed_digits",
                  .noun = "limit on digits",
                  .has_everyday_name = true,
                  .fewest_cells = 1,
                  .values_key = "digits"}) {}

  std::string FindFault(const Instance& rule) const override {
    return FaultOfDigits(rule, rule.values);
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::set<int> allowed(rule.values.begin(), rule.values.end());
    return std::ranges::all_of(
        rule.cells, [&](Cell cell) { return allowed.contains(grid[cell]); });
  }

  void Lower(const Instance& rule, Model& model) const override {
    for (const Cell cell : rule.cells)
      model.Restrict(cell, [&](int digit) {
        return std::ranges::count(rule.values, digit) > 0;
      });
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat(
        NamesOf(rule, rule.cells), rule.cells.size() == 1 ? " is " : " are ",
        rule.values.empty() ? "nothing" : absl::StrJoin(rule.values, " or "),
        ".");
  }
};

}  // namespace

const RuleType& AllowedDigits() { return TheOne<AllowedDigitsType>(); }

}  // namespace gavotte::sudoku::internal

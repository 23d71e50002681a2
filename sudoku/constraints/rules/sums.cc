// A cage whose digits may repeat, and may each have a weight.

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/marks.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class SumType final : public RuleType {
 public:
  SumType()
      : RuleType({.name = "sums",
                  .noun = "sum",
                  .fewest_cells = 1,
                  .value_key = "sum",
                  .least_value = -kGreatestValue,
                  .values_key = "weights",
                  .iss = {{"Sum", IssName::kWeightedSum}}}) {}

  std::string FindFault(const Instance& rule) const override {
    constexpr int kGreatestWeight = 1000;
    if (!rule.values.empty() && rule.values.size() != rule.cells.size())
      return "it needs a weight for each cell";
    return std::ranges::all_of(
               rule.values,
               [](int weight) { return std::abs(weight) <= kGreatestWeight; })
               ? ""
               : absl::StrCat("a weight is beyond ", kGreatestWeight);
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    int sum = 0;
    for (size_t i = 0; i < rule.cells.size(); ++i)
      sum += grid[rule.cells[i]] * (rule.values.empty() ? 1 : rule.values[i]);
    return sum == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const override {
    std::vector<Linear::Term> terms = TermsOf(rule.cells);
    for (size_t i = 0; i < rule.values.size(); ++i)
      terms[i].weight = rule.values[i];
    model.AddLinear(std::move(terms), rule.value);
  }

  std::string Words(const Instance& rule) const override {
    if (IsPlain(rule))
      return "Digits in a red cage add up to its number, and may repeat.";
    std::vector<std::string> terms;
    terms.reserve(rule.cells.size());
    for (size_t i = 0; i < rule.cells.size(); ++i) {
      terms.push_back(absl::StrCat(rule.values.empty() ? 1 : rule.values[i],
                                   " × ", rule.board->Name(rule.cells[i])));
    }
    return absl::StrCat(absl::StrJoin(terms, " + "), " = ", rule.value, ".");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    if (IsPlain(rule))
      DrawCage(rule, canvas, absl::StrCat(rule.value), kSumCageTint);
  }

 private:
  // Whether each of its cells counts once.
  static bool IsPlain(const Instance& rule) {
    return rule.values.empty() &&
           std::ranges::all_of(rule.cells, [&](Cell cell) {
             return std::ranges::count(rule.cells, cell) == 1;
           });
  }
};

}  // namespace

const RuleType& Sums() { return TheOne<SumType>(); }

}  // namespace gavotte::sudoku::internal

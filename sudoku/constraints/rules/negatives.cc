// Rules on all neighbours. The negative ones say that every dot, or every X and
// V, is given, and so spare the pairs that have such a mark.

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

enum Barred : uint8_t { kConsecutive, kDifferences, kRatios, kXvSums };

Signature SignatureOf(Barred barred) {
  if (barred == kConsecutive)
    return {.name = "non_consecutive",
            .noun = "non-consecutive",
            .spellings = "anticonsecutive",
            .form = Form::kSwitch,
            .iss = {{"AntiConsecutive"}},
            .maker = {15, MakerName::kSwitch}};
  if (barred == kXvSums)
    return {.name = "negative_xv",
            .noun = "negative XV",
            .spellings = "strictxv",
            .form = Form::kSwitch,
            .iss = {{"StrictXV"}}};
  const bool ratios = barred == kRatios;
  return {.name = ratios ? "negative_ratios" : "negative_differences",
          .noun = ratios ? "negative ratios" : "negative differences",
          .form = Form::kNumbers,
          .iss = {{"StrictKropki", IssName::kNothing, ratios ? 2 : 1}}};
}

class NegativeType final : public RuleType {
 public:
  explicit NegativeType(Barred barred)
      : RuleType(SignatureOf(barred)), barred_(barred) {}

  std::string FindFault(const Instance& rule) const override {
    const bool fit =
        rule.values.size() <= kMaxSize &&
        std::ranges::all_of(rule.values, [](int value) { return value >= 1; });
    return fit ? "" : "it takes a few numbers from 1 up";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    for (const auto& [first, second] : UnmarkedPairs(rule)) {
      const int low = std::min(grid[first], grid[second]);
      const int high = std::max(grid[first], grid[second]);
      if (barred_ == kConsecutive && high == low + 1) return false;
      if (barred_ == kXvSums && (low + high == 5 || low + high == 10))
        return false;
      for (const int value : rule.values) {
        if (high == (barred_ == kRatios ? low * value : low + value))
          return false;
      }
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const override {
    const auto lacks = [&](int value) {
      return std::ranges::count(rule.values, value) == 0;
    };
    const Relation allows = [&](int a, int b) {
      if (barred_ == kConsecutive) return std::abs(a - b) != 1;
      if (barred_ == kXvSums) return a + b != 5 && a + b != 10;
      if (barred_ == kDifferences) return lacks(std::abs(a - b));
      return std::ranges::none_of(rule.values, [&](int ratio) {
        return a == ratio * b || b == ratio * a;
      });
    };
    for (const auto& [first, second] : UnmarkedPairs(rule))
      model.AddPair(first, second, allows);
  }

  std::string Words(const Instance& rule) const override {
    if (barred_ == kConsecutive) return "Neighbours are never consecutive.";
    if (barred_ == kXvSums)
      return "Neighbours with no X or V add up to neither 5 nor 10.";
    return absl::StrCat("Neighbours with no dot never have ",
                        barred_ == kRatios ? "the ratio " : "the difference ",
                        absl::StrJoin(rule.values, " or "), ".");
  }

 private:
  std::vector<std::pair<Cell, Cell>> UnmarkedPairs(const Instance& rule) const {
    std::vector<std::pair<Cell, Cell>> pairs = rule.board->NeighbourPairs();
    for (const Instance* mark : *rule.in_force) {
      const bool spares =
          barred_ == kXvSums
              ? mark->type == &XvPairs()
              : barred_ != kConsecutive && (mark->type == &DifferenceDots() ||
                                            mark->type == &RatioDots());
      if (spares)
        std::erase(pairs, std::pair(std::ranges::min(mark->cells),
                                    std::ranges::max(mark->cells)));
    }
    return pairs;
  }

  Barred barred_;
};

}  // namespace

const RuleType& NonConsecutive() {
  return TheOne<NegativeType, kConsecutive>();
}
const RuleType& NegativeDifferences() {
  return TheOne<NegativeType, kDifferences>();
}
const RuleType& NegativeRatios() { return TheOne<NegativeType, kRatios>(); }
const RuleType& NegativeXv() { return TheOne<NegativeType, kXvSums>(); }

}  // namespace gavotte::sudoku::internal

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
constexpr std::string_view kNegativeNames[][3] = {
    {"non_consecutive", "non-consecutive", "anticonsecutive"},
    {"negative_differences", "negative differences", ""},
    {"negative_ratios", "negative ratios", ""},
    {"negative_xv", "negative XV", "strictxv"}};

class NegativeType final : public RuleType {
 public:
  explicit NegativeType(Barred barred)
      : RuleType({.name = kNegativeNames[barred][0],
                  .noun = kNegativeNames[barred][1],
                  .spellings = kNegativeNames[barred][2],
                  .form = barred == kDifferences || barred == kRatios
                              ? Form::kNumbers
                              : Form::kSwitch}),
        barred_(barred) {}

  std::string FindFault(const Instance& rule) const override {
    const bool fit =
        rule.values.size() <= kMaxSize &&
        std::ranges::all_of(rule.values, [](int value) { return value >= 1; });
    return fit ? "" : "it takes a few numbers from 1 up";
  }

  bool Holds(const Instance& rule, const Grid& grid) const override {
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
      return (a % b != 0 || lacks(a / b)) && (b % a != 0 || lacks(b / a));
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
    for (const Instance& mark : *rule.board->instances) {
      const bool spares =
          barred_ == kXvSums
              ? mark.type == &XvPairs()
              : barred_ != kConsecutive && (mark.type == &DifferenceDots() ||
                                            mark.type == &RatioDots());
      if (spares)
        std::erase(pairs, std::pair(std::ranges::min(mark.cells),
                                    std::ranges::max(mark.cells)));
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

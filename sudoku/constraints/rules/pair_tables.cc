// A table of the pairs of digits that may stand in two cells: in each two that
// follow each other, or in any two, the earlier one first.

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class PairTableType final : public RuleType {
 public:
  explicit PairTableType(bool any_two)
      : RuleType(
            {.name = any_two ? "all_pair_tables" : "pair_tables",
             .noun = any_two ? "table for all pairs" : "table of pairs",
             .has_everyday_name = true,
             .fewest_cells = 1,
             .text_key = "name",
             .table_key = "pairs",
             .iss = {{any_two ? "PairX" : "Pair", IssName::kPairTable},
                     {any_two ? "BinaryX" : "Binary", IssName::kPairTable}}}),
        any_two_(any_two) {}

  std::string FindFault(const Instance& rule) const override {
    for (const std::vector<int>& pair : rule.table) {
      if (pair.size() != 2) return "each of its pairs must be like [1, 2]";
      if (std::string fault = FaultOfDigits(rule, pair); !fault.empty())
        return fault;
    }
    return "";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const Values digits = rule.ValuesOf(grid);
    for (size_t i = 0; i < digits.size(); ++i) {
      for (size_t j = i + 1; j < digits.size() && (any_two_ || j == i + 1);
           ++j) {
        if (std::ranges::count(rule.table, Values{digits[i], digits[j]}) == 0)
          return false;
      }
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const override {
    std::array<uint32_t, kMaxSize + 1> seconds = {};
    for (const std::vector<int>& pair : rule.table)
      seconds[pair[0]] |= 1U << pair[1];
    const Relation allows = [&](int a, int b) {
      return (seconds[a] >> b & 1) != 0;
    };
    for (size_t j = 1; j < rule.cells.size() && !model.is_too_large(); ++j) {
      for (size_t i = any_two_ ? 0 : j - 1; i < j; ++i)
        model.AddPair(rule.cells[i], rule.cells[j], allows);
    }
    if (any_two_) model.AddSetsOfPairs(rule.cells, allows);
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat(
        rule.text, rule.text.empty() ? "" : ": ",
        any_two_ ? "Any two of " : "Any two in a row of ",
        NamesOf(rule, rule.cells), " are one of these pairs: ",
        absl::StrJoin(rule.table, " ",
                      [](std::string* out, const std::vector<int>& pair) {
                        absl::StrAppend(out, pair[0], "-", pair[1]);
                      }),
        ".");
  }

 private:
  bool any_two_;
};

}  // namespace

const RuleType& PairTables() { return TheOne<PairTableType, false>(); }
const RuleType& AllPairTables() { return TheOne<PairTableType, true>(); }

}  // namespace gavotte::sudoku::internal

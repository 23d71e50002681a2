// A puzzle's rules in words.

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/render.h"

namespace gavotte::sudoku {

std::vector<std::string> DescribeRules(const Rules& rules, Wording wording) {
  std::vector<std::string> sentences;
  if (wording == Wording::kNone) return sentences;
  for (const internal::Instance& rule :
       internal::RuleSet::Of(rules).instances()) {
    if (wording == Wording::kBeyondMarks &&
        rule.type->signature().speaks_for_itself)
      continue;
    std::string words = rule.type->Words(rule);
    if (std::ranges::count(sentences, words) == 0)
      sentences.push_back(std::move(words));
  }
  return sentences;
}

std::string NameRule(const Rule& rule) {
  const internal::RuleType* const type = internal::FindRuleType(rule.type);
  std::string name =
      type != nullptr ? std::string(type->signature().noun) : rule.type;
  if (rule.value && (rule.value != 0 || type != &internal::Cages()))
    absl::StrAppend(&name, " of ", *rule.value);
  if (!rule.values.empty())
    absl::StrAppend(&name, " (", absl::StrJoin(rule.values, ", "), ")");
  for (const auto* cells : {&rule.cells, &rule.other_cells}) {
    if (!cells->empty()) name += cells == &rule.cells ? " at" : " to";
    for (const internal::Place& place : *cells)
      name += " " + internal::PlaceName(place);
  }
  return name;
}

}  // namespace gavotte::sudoku

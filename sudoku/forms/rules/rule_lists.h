// Reads the rules of one type from the value under its key, as its signature
// describes them.

#ifndef SUDOKU_FORMS_RULES_RULE_LISTS_H_
#define SUDOKU_FORMS_RULES_RULE_LISTS_H_

#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/constraints/rule_type.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms {

// Not for a switch. A `size` of 0 means that the size of the grid is not known.
absl::StatusOr<std::vector<Rule>> ReadRuleList(const internal::RuleType& type,
                                               const Value& list, int size);

// Whether a value is a list of objects with cells and a sum, by its first.
bool LooksLikeCages(const Value& value);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RULES_RULE_LISTS_H_

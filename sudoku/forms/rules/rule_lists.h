// Reads the rules of one type from the value under its key, as its signature
// describes them.

#ifndef SUDOKU_FORMS_RULES_RULE_LISTS_H_
#define SUDOKU_FORMS_RULES_RULE_LISTS_H_

#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/constraints/rule_type.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::reading {

// Not for a switch. A `size` of 0 means that the size of the grid is not known.
absl::StatusOr<std::vector<Rule>> ReadRuleList(const internal::RuleType& type,
                                               const Value& list, int size);

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_FORMS_RULES_RULE_LISTS_H_

// Reads the rules of one type from the value under its key, as its signature
// describes them.

#ifndef SUDOKU_FORMS_RULES_RULE_LISTS_H_
#define SUDOKU_FORMS_RULES_RULE_LISTS_H_

#include <functional>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/constraints/rule_type.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms {

// Reads an object of rules that are part of another.
using ReadsParts =
    std::function<absl::StatusOr<std::vector<Rule>>(const Value& object)>;

// Not for a switch. A `size` of 0 means that the grid is not known to be
// square.
absl::StatusOr<std::vector<Rule>> ReadRuleList(const internal::RuleType& type,
                                               const Value& list, int size,
                                               const ReadsParts& read_parts);

// Whether a value is a list of objects with cells and a sum, by its first.
bool LooksLikeCages(const Value& value);

// Whether some of its objects have an operation, as KenKen's cages do.
bool HasOperations(const Value& value);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RULES_RULE_LISTS_H_

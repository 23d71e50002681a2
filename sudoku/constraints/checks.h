// Finds the faults in rules.

#ifndef SUDOKU_CONSTRAINTS_CHECKS_H_
#define SUDOKU_CONSTRAINTS_CHECKS_H_

#include <string>

#include "absl/status/status.h"
#include "sudoku/constraints/rule_type.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::internal {

// Checks the box and the regions.
absl::Status ValidateBoard(int size, const RuleOptions& options);

// Checks a rule, and fills in its arguments. The instance has its type, board
// and number.
absl::Status ResolveRule(const Rule& rule, Instance& instance);

// Such as "thermometer 2".
std::string NameOf(const Instance& instance);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_CHECKS_H_

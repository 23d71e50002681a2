// Checks a rule against its signature and its board.

#ifndef SUDOKU_CONSTRAINTS_CHECKS_H_
#define SUDOKU_CONSTRAINTS_CHECKS_H_

#include <string>

#include "absl/status/status.h"
#include "sudoku/constraints/rule_type.h"

namespace gavotte::sudoku::internal {

// Fills in the arguments of an instance that has its type, board and number.
absl::Status ResolveRule(const Rule& rule, Instance& instance);

// Such as "cage 3".
std::string NameOf(const Instance& instance);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_CHECKS_H_

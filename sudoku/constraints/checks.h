// Finds the faults in a set of rules.

#ifndef SUDOKU_CONSTRAINTS_CHECKS_H_
#define SUDOKU_CONSTRAINTS_CHECKS_H_

#include <vector>

#include "absl/status/status.h"
#include "sudoku/puzzle.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::internal {

absl::Status ValidateRules(int size, const RuleOptions& options);

// The sets of digits that can fill a cage.
std::vector<DigitSet> CombinationsOf(const Cage& cage, int size);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_CHECKS_H_

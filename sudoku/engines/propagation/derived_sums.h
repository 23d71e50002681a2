// Sums that follow from a puzzle's own, as in the killer solver's "rule of 45".
//
// Some houses side by side have a known total. Taking away the sums that lie
// mostly within them leaves a sum of the few cells that stick in or out.

#ifndef SUDOKU_ENGINES_PROPAGATION_DERIVED_SUMS_H_
#define SUDOKU_ENGINES_PROPAGATION_DERIVED_SUMS_H_

#include <vector>

#include "sudoku/constraints/model.h"
#include "sudoku/constraints/sums.h"

namespace gavotte::sudoku::propagation {

// The model's linear sums and cages, and then those that are derived.
std::vector<internal::Linear> AllSumsOf(const internal::Model& model);

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_DERIVED_SUMS_H_

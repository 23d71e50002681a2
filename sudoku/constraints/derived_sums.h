// Sums that follow from a puzzle's own, as in the killer solver's "rule of 45".
//
// Some houses side by side have a known total. Taking away the sums that lie
// mostly within them leaves a sum of the few cells that stick in or out.

#ifndef SUDOKU_CONSTRAINTS_DERIVED_SUMS_H_
#define SUDOKU_CONSTRAINTS_DERIVED_SUMS_H_

#include <vector>

#include "sudoku/constraints/model.h"

namespace gavotte::sudoku::internal {

struct DerivedSum {
  Linear sum;
  // What it follows from. A house is a position in `Model::houses`, or beyond
  // them for a short line or box that rules have narrowed to as many digits.
  std::vector<int> houses;
  std::vector<int> origins;
};

// The model's linear sums and cages.
std::vector<Linear> OwnSumsOf(const Model& model);

// The short sums that follow from those and from at most so many houses. The
// digits of `known`, which may be empty, count as numbers and not as terms.
std::vector<DerivedSum> DeriveSums(const Model& model, const Grid& known = {},
                                   int most_houses = kMaxSize);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_DERIVED_SUMS_H_

// One representative for all the disguises of a 9x9 grid.

#ifndef SUDOKU_AUDIT_CANONICAL_H_
#define SUDOKU_AUDIT_CANONICAL_H_

#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

// Equal for two grids of 81 cells just if one becomes the other by relabelling
// digits, permuting bands, stacks, and the lines within them, and transposing.
// The grid need not be proper, or even free of clashes.
//
// Users store these forms, so the choice of representative must never change.
Grid CanonicalForm(const Grid& grid);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_AUDIT_CANONICAL_H_

// One representative for all the disguises of a 9x9 grid.

#ifndef SUDOKU_CANONICAL_H_
#define SUDOKU_CANONICAL_H_

#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

// Whether the puzzle has the disguises below: a classic 9x9 without pencil
// marks.
inline bool HasCanonicalForm(const Puzzle& puzzle) {
  return puzzle.rules.size() == 9 && puzzle.rules.is_classic() &&
         puzzle.candidates.empty();
}

// Takes the clues of a valid puzzle of that kind.
//
// Equal for two grids just if one becomes the other by relabelling
// digits, permuting bands, stacks, and the lines within them, and transposing.
// The grid need not be proper, or even free of clashes.
//
// Users store these forms, so the choice of representative must never change.
Grid CanonicalForm(const Grid& grid);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_CANONICAL_H_

// Completes the few random digits from which a classic 9x9 grid grows.
//
// They have millions of solutions, and which one is found decides what a seed
// generates. The kernels may change the order of their search whenever that
// makes them faster, so the generator has this plain one, whose order is fixed.

#ifndef SUDOKU_GENERATE_FILLER_H_
#define SUDOKU_GENERATE_FILLER_H_

#include "dlx/limits.h"
#include "sudoku/checker.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

// Gives the result's `solution`, which is empty if none was found, and
// `status`.
CheckResult FillClassicGrid(const Puzzle& puzzle, const dlx::Limits& limits);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_FILLER_H_

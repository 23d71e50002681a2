// The baseline engine: backtracking with forward checking, on an explicit
// stack. It fills the cell with fewest candidates and deduces nothing else.

#ifndef SUDOKU_INTERNAL_BACKTRACKER_H_
#define SUDOKU_INTERNAL_BACKTRACKER_H_

#include <cstdint>

#include "dlx/limits.h"
#include "sudoku/checker.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::internal {

// Fills in all of the result but its verdict and time.
CheckResult Backtrack(const Puzzle& puzzle, uint64_t max_solutions,
                      const dlx::Limits& limits);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_INTERNAL_BACKTRACKER_H_

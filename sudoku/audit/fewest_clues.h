// The fewest clues that single out one solution of an ambiguous puzzle.

#ifndef SUDOKU_AUDIT_FEWEST_CLUES_H_
#define SUDOKU_AUDIT_FEWEST_CLUES_H_

#include <vector>

#include "dlx/limits.h"
#include "sudoku/repair.h"

namespace gavotte::sudoku {

// Tries `at_least` added clues, then one more, and so on. Returns some of the
// least fixes, those for the solution `preferred` first. If the solutions or
// the work are too much it returns none, and `at_least` is what it has proved.
std::vector<Fix> AddFewestClues(const Puzzle& puzzle, const Grid& preferred,
                                const dlx::Limits& limits, int& at_least);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_AUDIT_FEWEST_CLUES_H_

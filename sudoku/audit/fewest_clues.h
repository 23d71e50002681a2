// The fewest clues that single out one solution of an ambiguous puzzle.

#ifndef SUDOKU_AUDIT_FEWEST_CLUES_H_
#define SUDOKU_AUDIT_FEWEST_CLUES_H_

#include <vector>

#include "dlx/base/watchdog.h"
#include "sudoku/repair.h"

namespace gavotte::sudoku {

// Tries `at_least` added clues, then one more, and so on. Returns some of the
// least fixes, those for the solution `preferred` first. If the solutions or
// the work are too much it returns none, and `at_least` is what it has proved.
// If a limit cuts it short, it clears `proved`.
std::vector<Fix> AddFewestClues(const Puzzle& puzzle, const Grid& preferred,
                                const base::Watchdog& watchdog, int& at_least,
                                bool& proved);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_AUDIT_FEWEST_CLUES_H_

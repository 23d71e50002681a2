// Completes the few random digits from which a classic 9x9 grid grows.
//
// They have millions of solutions, and which one is found decides what a seed
// generates. The kernels may change the order of their search whenever that
// makes them faster, so the generator has this plain one, whose order is fixed.

#ifndef SUDOKU_GENERATE_FILLER_H_
#define SUDOKU_GENERATE_FILLER_H_

#include <span>
#include <vector>

#include "dlx/base/isa.h"
#include "dlx/limits.h"
#include "sudoku/checker.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

// Sets each result's `status`, and its `solution` if one is found. The puzzles
// have no pencil marks. The results do not depend on `isa`.
void FillClassicGrids(std::span<const Puzzle* const> puzzles,
                      const dlx::Limits& limits,
                      std::vector<CheckResult>& results,
                      base::Isa isa = base::ActiveIsa());

namespace filler {
void FillWithAvx2(std::span<const Puzzle* const> puzzles,
                  const dlx::Limits& limits, std::span<CheckResult> results);
}  // namespace filler

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_FILLER_H_

// The digits that each cell takes in some solution: the view that setters work
// in.

#ifndef SUDOKU_CANDIDATES_H_
#define SUDOKU_CANDIDATES_H_

#include <vector>

#include "absl/status/statusor.h"
#include "dlx/limits.h"
#include "sudoku/checker.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

struct CandidatesOptions {
  Engine engine = Engine::kAuto;
  // The time-out covers all the work. The nodes are for each of the many
  // checks.
  dlx::Limits limits;
};

struct Candidates {
  // One for each cell, and all empty if there is no solution. There are none
  // unless `stop` is `kExhausted`.
  std::vector<DigitSet> digits;
  dlx::Stop stop = dlx::Stop::kExhausted;
};

// Fails if the puzzle is not valid.
absl::StatusOr<Candidates> FindCandidates(
    const Puzzle& puzzle, const CandidatesOptions& options = {});

}  // namespace gavotte::sudoku

#endif  // SUDOKU_CANDIDATES_H_

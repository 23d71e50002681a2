// An attempt at a puzzle, on its way through the generator.

#ifndef SUDOKU_GENERATE_DRAFT_H_
#define SUDOKU_GENERATE_DRAFT_H_

#include <vector>

#include "dlx/base/random.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

struct Draft {
  base::Random random;
  Puzzle puzzle;
  Grid solution;           // Empty if the attempt has failed.
  std::vector<int> order;  // The orbits still to try, the next one last.
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_DRAFT_H_

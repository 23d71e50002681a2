// Random regions for a jigsaw, and what random cages have in common with them.

#ifndef SUDOKU_GENERATE_LAYOUTS_H_
#define SUDOKU_GENERATE_LAYOUTS_H_

#include <string>
#include <vector>

#include "dlx/base/random.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

// Connected regions as large as the usual boxes, as `RuleOptions::regions`. Not
// all such layouts have a solution.
std::vector<std::string> RandomRegions(const Board& board,
                                       base::Random& random);

// How many neighbours of `cell` have the same number in `region`.
int CountAlikeBeside(const std::vector<int>& region, Cell cell,
                     const Board& board);

template <typename Value>
Value AnyOf(const std::vector<Value>& values, base::Random& random) {
  return values[random.Below(static_cast<int>(values.size()))];
}

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_LAYOUTS_H_

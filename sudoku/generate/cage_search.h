// Draws the cages of a killer or a KenKen over a full grid, so that the puzzle
// is proper and has the difficulty that a recipe asks for.

#ifndef SUDOKU_GENERATE_CAGE_SEARCH_H_
#define SUDOKU_GENERATE_CAGE_SEARCH_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "dlx/base/random.h"
#include "sudoku/generate.h"
#include "sudoku/generate/cage_layout.h"
#include "sudoku/generate/judge.h"
#include "sudoku/generate/orbits.h"

namespace gavotte::sudoku {

// For one grid. All arguments must outlive it.
class CageSearch {
 public:
  // Any clues are chosen here, and then stay.
  CageSearch(const Recipe& recipe, const Orbits& orbits, const Grid& solution,
             Judge& judge, base::Random& random);

  // Redraws a few cages at a time: where another solution differs, smaller ones
  // where a solver of the grade is stuck, and larger ones anywhere if it is too
  // easy. It keeps each change that is no step back.
  std::optional<Generated> Steer();

 private:
  struct Draft {
    CageLayout layout;
    Puzzle puzzle;
    bool is_proper = false;
    uint64_t nodes = 0;  // Of the proof.
  };

  Draft Settle(CageLayout layout, Grain grain, int steps);
  Draft Redraw(const Draft& draft, const std::vector<Cell>& among, Grain grain);
  Draft Toughen(Draft draft, uint64_t nodes);
  int MostIdleRedraws() const;

  const Recipe& recipe_;
  const Grid& solution_;
  Judge& judge_;
  base::Random& random_;
  Grid clues_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_CAGE_SEARCH_H_

// Random regions for a jigsaw, and random cages for a killer.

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

// Connected cages of different digits that cover a full grid, with two to five
// cells where they can.
class CageLayout {
 public:
  // The board must outlive it.
  CageLayout(const Board& board, Grid solution, base::Random& random);

  // Draws the cages at and beside this cell afresh.
  void Redraw(Cell cell);

  std::vector<Cage> Cages() const;
  // The cells that are a cage by themselves.
  std::vector<Cell> Singles() const;

 private:
  void FillGaps();
  void Grow(Cell seed);
  bool Fits(int cage, Cell cell) const;

  const Board& board_;
  Grid solution_;
  base::Random& random_;
  std::vector<int> cage_of_;  // -1 in a gap.
  std::vector<std::vector<Cell>>
      cages_;  // Those that were dissolved are empty.
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_LAYOUTS_H_

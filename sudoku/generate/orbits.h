// The sets of cells that a symmetry maps to each other. The clues of such an
// orbit stay or go as one.

#ifndef SUDOKU_GENERATE_ORBITS_H_
#define SUDOKU_GENERATE_ORBITS_H_

#include <array>
#include <vector>

#include "dlx/base/random.h"
#include "sudoku/generate.h"

namespace gavotte::sudoku {

class Orbits {
 public:
  // The board must have the symmetry.
  Orbits(const Board& board, Symmetry symmetry);

  int size() const { return static_cast<int>(orbits_.size()); }
  const std::vector<Cell>& operator[](int orbit) const {
    return orbits_[orbit];
  }

  bool are_single_cells() const { return size() == num_cells_; }

  // The numbers of clues in the range that whole orbits add up to.
  std::vector<int> CountsIn(ClueRange range) const;

  // Random orbits. Their cells are as many as a random one of `CountsIn`, which
  // must not be empty.
  std::vector<int> Choose(ClueRange range, base::Random& random) const;

 private:
  // How many orbits there are of each size, which is 1, 2 or 4.
  using Census = std::array<int, 5>;
  static bool AddsUpTo(const Census& census, int count);

  std::vector<std::vector<Cell>> orbits_;
  Census census_ = {};
  int num_cells_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_ORBITS_H_

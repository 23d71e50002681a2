// Tells at a glance whether the other clues force a cell, which spares the
// generator a search.

#ifndef SUDOKU_GENERATE_PLAIN_VIEW_H_
#define SUDOKU_GENERATE_PLAIN_VIEW_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

class PlainView {
 public:
  // Sets of cells as bits: the blanks, and then the clues of each digit.
  using Clues = std::vector<uint64_t>;

  explicit PlainView(const Rules& rules);

  Clues CluesOf(const Grid& solution) const;
  // For a clue that comes or goes.
  void Toggle(Cell cell, int digit, Clues& clues) const {
    for (const int set : {0, digit})
      clues[set * words_ + cell / 64] ^= uint64_t{1} << cell % 64;
  }
  // Whether the digit is a naked or a hidden single. The cell is blank.
  bool IsForced(Cell cell, int digit, const Clues& clues);

 private:
  // `kWords` is 0, or else `words_`.
  template <size_t kWords>
  bool IsSingle(Cell cell, int digit, const uint64_t* clues);

  const int size_;
  const size_t words_;           // In a set.
  std::vector<uint64_t> peers_;  // A set for each cell.
  std::vector<std::vector<uint64_t>>
      houses_;  // For each cell, the other cells of each of its houses.
  std::vector<uint64_t> places_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_PLAIN_VIEW_H_

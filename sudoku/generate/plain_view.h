// Tells at a glance whether the other clues force a cell or leave it free,
// which spares the generator a search.

#ifndef SUDOKU_GENERATE_PLAIN_VIEW_H_
#define SUDOKU_GENERATE_PLAIN_VIEW_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

class PlainView {
 public:
  // Sets of cells as bits: the clues, and then the cells that have each digit
  // in the solution.
  using Sets = std::vector<uint64_t>;

  // From the most certain that the cell needs no clue to the least.
  enum class Finding : uint8_t {
    kForced,  // Its digit is a naked or a hidden single.
    kUnknown,
    // It lies in a *Kempe chain* without a clue: cells of two digits, with all
    // their peers of those digits. Swapping the two gives another solution.
    kFree,
  };

  explicit PlainView(const Rules& rules);

  Sets SetsOf(const Grid& solution, const Grid& clues) const;
  // For a clue that comes or goes.
  static void Toggle(Cell cell, Sets& sets) {
    sets[cell / 64] ^= uint64_t{1} << cell % 64;
  }
  // The cell is blank, and has the digit in the solution.
  Finding LookAt(Cell cell, int digit, const Sets& sets);

 private:
  bool IsHiddenSingle(Cell cell, int digit, const Sets& sets);
  bool IsInFreeChain(Cell cell, int digit, int other, const Sets& sets);

  const int size_;
  const bool only_differ_;       // No rule minds a swap of digits.
  const size_t words_;           // In a set.
  std::vector<uint64_t> peers_;  // A set for each cell.
  // For each cell, the other cells of each of its houses.
  std::vector<std::vector<uint64_t>> houses_;
  std::vector<uint64_t> open_;  // A set to work in.
  std::vector<Cell> waiting_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_PLAIN_VIEW_H_

// What plain_view.h tells of any board, for classic 9x9 alone. Here a search is
// so quick that the view pays only if it has no loop that is hard to predict.

#ifndef SUDOKU_GENERATE_CLASSIC_VIEW_H_
#define SUDOKU_GENERATE_CLASSIC_VIEW_H_

#include <cstdint>

#include "sudoku/generate/plain_view.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

class ClassicView {
 public:
  void Reset(const Grid& solution, const Grid& clues);

  const uint8_t* clues() const { return clues_; }
  int digit(Cell cell) const { return solution_[cell]; }

  // Puts the clue back into a blank cell if it is `given`, without a branch.
  void Restore(Cell cell, bool given);
  // Takes the cell's clue away, and tells what the others then say of it. It
  // finds only the shorter Kempe chains.
  PlainView::Finding Remove(Cell cell);

 private:
  // A set of rows for each of the digits 1 to 8.
  using Rows = int16_t __attribute__((vector_size(16)));

  void Toggle(Cell cell, bool really);
  bool IsSingle(Cell cell) const;
  bool IsInFreeChain(Cell cell) const;

  // All arrays of three are for rows, columns and boxes. Digits count from 0.
  Rows row_in_column_[9] = {};  // Where the solution has each digit.
  Rows row_in_box_[9] = {};
  uint16_t houses_with_[3][9] = {};  // A clue of each digit.
  uint16_t digits_in_[3][9] = {};    // The clues of each house.
  uint16_t clues_in_[3][9] = {};     // Their places in it.
  uint8_t column_of_[9][9] = {};     // [digit][row]
  uint8_t solution_[81] = {};
  uint8_t clues_[81] = {};
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_CLASSIC_VIEW_H_

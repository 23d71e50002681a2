// Checks the shape and the division of a board, and fills in their defaults.

#ifndef SUDOKU_CONSTRAINTS_BOARD_CHECKS_H_
#define SUDOKU_CONSTRAINTS_BOARD_CHECKS_H_

#include "absl/status/statusor.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::internal {

// With nothing left at 0.
absl::StatusOr<BoardShape> ResolveShape(int size, BoardShape shape);

// The reverse, in so far as the number of digits tells the rest.
BoardShape Abridged(BoardShape shape);

// Fills in the box.
absl::Status ResolveDivision(const BoardShape& shape, Division& division);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_BOARD_CHECKS_H_

// Symmetries of a pattern of clues.

#ifndef SUDOKU_AUDIT_SYMMETRY_H_
#define SUDOKU_AUDIT_SYMMETRY_H_

#include <utility>

#include "sudoku/generate.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

// Where the symmetry takes a cell.
inline Cell ImageOf(Cell cell, int size, Symmetry symmetry) {
  const int row = cell / size;
  const int column = cell % size;
  const int last = size - 1;
  switch (symmetry) {
    case Symmetry::kRotate180:
      return (last - row) * size + last - column;
    case Symmetry::kRotate90:
      return column * size + last - row;
    case Symmetry::kMirror:
      return row * size + last - column;
    case Symmetry::kDiagonal:
      return column * size + row;
    case Symmetry::kNone:
      break;
  }
  return cell;
}

// How many of the square's turns and reflections take every clue to a clue. The
// two quarter turns count as one.
inline int CountSymmetries(const Grid& clues, int size) {
  // Two reflections have no name of their own: each is another, turned by half.
  using enum Symmetry;
  constexpr std::pair<Symmetry, Symmetry> kAll[] = {
      {kRotate180, kNone}, {kRotate90, kNone},    {kMirror, kNone},
      {kDiagonal, kNone},  {kMirror, kRotate180}, {kDiagonal, kRotate180}};
  int count = 0;
  for (const auto& [first, then] : kAll) {
    bool holds = true;
    for (Cell cell = 0; cell < size * size && holds; ++cell)
      holds = (clues[cell] == 0) ==
              (clues[ImageOf(ImageOf(cell, size, first), size, then)] == 0);
    count += holds ? 1 : 0;
  }
  return count;
}

}  // namespace gavotte::sudoku

#endif  // SUDOKU_AUDIT_SYMMETRY_H_

// Symmetries of a pattern of clues.

#ifndef SUDOKU_AUDIT_SYMMETRY_H_
#define SUDOKU_AUDIT_SYMMETRY_H_

#include <cstdint>

#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

enum class Symmetry : uint8_t {
  kNone,
  kRotate180,
  kRotate90,
  kMirror,
  kDiagonal,
  kFlip,
  kAntiDiagonal
};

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
    case Symmetry::kFlip:
      return (last - row) * size + column;
    case Symmetry::kAntiDiagonal:
      return (last - column) * size + last - row;
    default:
      return cell;
  }
}

// How many of the symmetries take every clue to a clue.
inline int CountSymmetries(const Grid& clues, int size) {
  int count = 0;
  for (int kind = 1; kind <= static_cast<int>(Symmetry::kAntiDiagonal);
       ++kind) {
    bool holds = true;
    for (Cell cell = 0; cell < size * size && holds; ++cell) {
      holds = (clues[cell] == 0) ==
              (clues[ImageOf(cell, size, static_cast<Symmetry>(kind))] == 0);
    }
    count += holds ? 1 : 0;
  }
  return count;
}

}  // namespace gavotte::sudoku

#endif  // SUDOKU_AUDIT_SYMMETRY_H_

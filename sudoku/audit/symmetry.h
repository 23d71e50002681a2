// Symmetries of a pattern of clues.

#ifndef SUDOKU_AUDIT_SYMMETRY_H_
#define SUDOKU_AUDIT_SYMMETRY_H_

#include <algorithm>
#include <optional>
#include <utility>

#include "sudoku/generate.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

// Where the symmetry takes a cell, if that is on the board. It leaves extra
// cells where they are.
inline std::optional<Cell> ImageOf(Cell cell, const Board& board,
                                   Symmetry symmetry) {
  const auto [row, column] = board.PlaceOf(cell);
  const int bottom = board.num_rows() - 1;
  const int right = board.num_columns() - 1;
  switch (cell < board.area() ? symmetry : Symmetry::kNone) {
    case Symmetry::kRotate180:
      return board.InGridAt({bottom - row, right - column});
    case Symmetry::kRotate90:
      return board.InGridAt({column, bottom - row});
    case Symmetry::kMirror:
      return board.InGridAt({row, right - column});
    case Symmetry::kDiagonal:
      return board.InGridAt({column, row});
    case Symmetry::kNone:
      break;
  }
  return cell;
}

inline bool HasSymmetry(const Board& board, Symmetry symmetry) {
  return std::ranges::all_of(board.cells(), [&](Cell cell) {
    return ImageOf(cell, board, symmetry).has_value();
  });
}

// How many of the square's turns and reflections take every clue to a clue. The
// two quarter turns count as one.
inline int CountSymmetries(const Grid& clues, const Board& board) {
  // Two reflections have no name of their own: each is another, turned by half.
  using enum Symmetry;
  constexpr std::pair<Symmetry, Symmetry> kAll[] = {
      {kRotate180, kNone}, {kRotate90, kNone},    {kMirror, kNone},
      {kDiagonal, kNone},  {kMirror, kRotate180}, {kDiagonal, kRotate180}};
  return static_cast<int>(std::ranges::count_if(kAll, [&](const auto& moves) {
    return std::ranges::all_of(board.cells(), [&](Cell cell) {
      std::optional<Cell> image = ImageOf(cell, board, moves.first);
      if (image) image = ImageOf(*image, board, moves.second);
      return image && (clues[cell] == 0) == (clues[*image] == 0);
    });
  }));
}

}  // namespace gavotte::sudoku

#endif  // SUDOKU_AUDIT_SYMMETRY_H_

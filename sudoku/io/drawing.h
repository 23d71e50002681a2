// Grids in boxes, for a terminal. Without marks, the text reader reads them
// back.

#ifndef SUDOKU_IO_DRAWING_H_
#define SUDOKU_IO_DRAWING_H_

#include <span>
#include <string>

#include "sudoku/io/record.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::io {

// `record` gives the rules and symbols. Marked cells stand in brackets.
std::string DrawGrid(const Record& record, const Grid& grid,
                     std::span<const Cell> marked = {});

// Every cell with the digits that `position` allows it.
std::string DrawCandidates(const Record& record, const Puzzle& position);

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_DRAWING_H_

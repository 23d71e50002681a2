// The drawings and shading that a record from f-puzzles or Sudoku Maker has in
// its `meta`. None of their values is trusted.

#ifndef SUDOKU_RENDER_DRAWINGS_H_
#define SUDOKU_RENDER_DRAWINGS_H_

#include <string>
#include <vector>

#include "sudoku/record.h"
#include "sudoku/render/sketch.h"

namespace gavotte::sudoku::rendering {

// Returns a sentence for each unread part that is not prose, and could not be
// drawn in full.
std::vector<std::string> DrawOwnDrawings(const Record& record, Sketch& sketch);

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_DRAWINGS_H_

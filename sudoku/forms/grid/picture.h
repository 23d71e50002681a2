// The cells of a board that need not be square, as they stand in rows. Unlike
// rows.h, this keeps each cell in its place, so that gaps show.

#ifndef SUDOKU_FORMS_GRID_PICTURE_H_
#define SUDOKU_FORMS_GRID_PICTURE_H_

#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/board.h"
#include "sudoku/forms/grid/cells.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms {

// Views into the input. A gap is an empty cell, and a row may end early. A
// board on one line is one row, and text without cells is an empty one.
using Picture = std::vector<Cells>;

Picture PictureOf(std::string_view text);
Picture PictureOf(const Value& value);

// One cell for each of the board's. The extra cells may be left out, and on one
// line so may the holes.
absl::StatusOr<Cells> FitPicture(const Picture& picture, const Board& board);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_GRID_PICTURE_H_

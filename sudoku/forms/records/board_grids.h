// Reads the digits on a board that is no plain square, and tells overlapping
// grids from their picture.

#ifndef SUDOKU_FORMS_RECORDS_BOARD_GRIDS_H_
#define SUDOKU_FORMS_RECORDS_BOARD_GRIDS_H_

#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/forms/grid/picture.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::forms {

// By the record's board and symbols. A hole may have any mark but a digit.
absl::StatusOr<Grid> ReadDigitsOnBoard(const Picture& picture,
                                       const Record& record);

// The first cells of the 9x9 grids that some mark, such as -1 or a gap, leaves
// in the picture. None if no mark does, or if there could be more or fewer.
std::vector<Place> FindOverlappingGrids(const Picture& picture);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RECORDS_BOARD_GRIDS_H_

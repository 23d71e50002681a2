// Reads a puzzle or a solution from a value of any shape.

#ifndef SUDOKU_IMPORT_SHAPES_GRID_VALUES_H_
#define SUDOKU_IMPORT_SHAPES_GRID_VALUES_H_

#include "sudoku/forms/records/grid_decoder.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms::importer {

// A grid, a setter's form or a link. `size` is 0 unless a field gives it.
void ReadPuzzleValue(const Value& value, int size, GridDecoder& decoder,
                     Record& record);

// Takes a grid in any form, or the first of several.
void ReadClaimValue(const Value& value, GridDecoder& decoder, Record& record);

// A full grid without a name to go by is the solution, unless it is a map of
// regions. Returns whether it is the solution.
bool ReadSecondGrid(const Value& value, GridDecoder& decoder, Record& record);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SHAPES_GRID_VALUES_H_

// Recognises a puzzle of overlapping grids that is stored one grid at a time.

#ifndef SUDOKU_IMPORT_SHAPES_OVERLAPS_H_
#define SUDOKU_IMPORT_SHAPES_OVERLAPS_H_

#include <span>

#include "sudoku/read.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::forms::importer {

// Larger sets are collections, in which some grids match by chance.
inline constexpr size_t kMostOverlappingGrids = 16;

// Makes all the records malformed if each shares whole boxes with another, so
// that they hang together.
void RefuseIfOverlapping(std::span<Record> records, const ReadOptions& options);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SHAPES_OVERLAPS_H_

// The text syntax, for text within a field.

#ifndef SUDOKU_IMPORT_TEXT_TEXT_H_
#define SUDOKU_IMPORT_TEXT_TEXT_H_

#include <string_view>
#include <vector>

#include "sudoku/record.h"

namespace gavotte::sudoku::reading {

// The records that `text` would give as a file of its own.
std::vector<Record> FindGridsInText(std::string_view text);

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_IMPORT_TEXT_TEXT_H_

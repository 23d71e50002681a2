// Plain text: one puzzle a line, or grids drawn over several lines.

#ifndef SUDOKU_IMPORT_TEXT_TEXT_H_
#define SUDOKU_IMPORT_TEXT_TEXT_H_

#include <memory>
#include <string_view>
#include <vector>

#include "sudoku/import/parsing/parser.h"

namespace gavotte::sudoku::forms::importer {

std::unique_ptr<Parser> NewTextParser(std::string_view sample,
                                      const ReadOptions& options);

// The records that the text in a field would give as a file of its own.
std::vector<Record> FindGridsInText(std::string_view text);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_TEXT_TEXT_H_

// Tables with a puzzle in each row.

#ifndef SUDOKU_IO_CSV_PARSER_H_
#define SUDOKU_IO_CSV_PARSER_H_

#include <memory>
#include <string_view>

#include "sudoku/io/parser.h"

namespace gavotte::sudoku::io {

// The separator of the table that `sample` begins; 0 if it is no such table.
char FindSeparator(std::string_view sample, const ReadOptions& options);

std::unique_ptr<Parser> NewCsvParser(char separator,
                                     const ReadOptions& options);

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_CSV_PARSER_H_

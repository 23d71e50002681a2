// Chooses the parser for an input by its first bytes.

#ifndef SUDOKU_IO_DETECT_H_
#define SUDOKU_IO_DETECT_H_

#include <memory>
#include <string_view>

#include "sudoku/io/parser.h"

namespace gavotte::sudoku::io {

// Null if it needs more bytes, which it never does at `kEnd`.
std::unique_ptr<Parser> ChooseParser(std::string_view start, Supply supply,
                                     const ReadOptions& options);

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_DETECT_H_

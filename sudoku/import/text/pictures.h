// Plain text in which each puzzle is a picture of a board that is no plain
// square, such as a samurai with gaps. Titles or empty lines part them.

#ifndef SUDOKU_IMPORT_TEXT_PICTURES_H_
#define SUDOKU_IMPORT_TEXT_PICTURES_H_

#include <memory>
#include <string_view>

#include "sudoku/import/parsing/parser.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms::importer {

// Whether the options give such a board, or the text begins with overlapping
// grids.
bool HasPictures(std::string_view sample, const ReadOptions& options);

std::unique_ptr<Parser> NewPictureParser(const ReadOptions& options);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_TEXT_PICTURES_H_

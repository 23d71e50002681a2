// Links that carry a grid, as in https://example.org/play?grid=530070000...

#ifndef SUDOKU_IMPORT_SHAPES_LINKS_H_
#define SUDOKU_IMPORT_SHAPES_LINKS_H_

#include <string>
#include <string_view>

namespace gavotte::sudoku::forms::importer {

bool IsLink(std::string_view word);

struct LinkParts {
  std::string_view grid;  // Empty if it has none.
  // A second grid: a solution, or a layout such as a jigsaw's.
  std::string_view other_grid;
  // Whether it packs a puzzle in some site's own code.
  bool is_packed = false;
};

LinkParts SplitLink(std::string_view link);

// For a link without a grid: the cause, and what to give in its place.
std::string WhyLinkIsNotRead(std::string_view link);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SHAPES_LINKS_H_

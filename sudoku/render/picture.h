// A grid as SVG, and what a page must know to set it.

#ifndef SUDOKU_RENDER_PICTURE_H_
#define SUDOKU_RENDER_PICTURE_H_

#include <string>
#include <vector>

#include "sudoku/record.h"
#include "sudoku/render.h"

namespace gavotte::sudoku::rendering {

struct Picture {
  std::string svg;
  // In cells, with the marks beside the grid.
  double width = 0;
  double height = 0;
  bool has_small_print = false;  // Such as the sums of cages.
  // Plain paragraphs: the record's own, and then ours.
  std::vector<std::string> own_words;
  std::vector<std::string> words;
  bool is_whole = true;  // Whether all that the record has is shown.
};

// With `with_words`, the `svg` and its height take in the words too.
Picture PaintPicture(const Record& record, const Overlay& overlay,
                     bool with_words);

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_PICTURE_H_

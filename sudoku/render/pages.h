// Documents in pieces, for a book that is too long to hold at once.

#ifndef SUDOKU_RENDER_PAGES_H_
#define SUDOKU_RENDER_PAGES_H_

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "sudoku/render.h"

namespace gavotte::sudoku::rendering {

// An HTML document up to its body. `style` is CSS.
std::string DocumentOpening(const std::string& title, const std::string& style);

// An SVG document is its opening, each figure, and its closing.
class SvgSheet {
 public:
  // For each figure, its height over its width.
  SvgSheet(std::span<const double> aspects, std::string title);

  std::string Opening() const;
  std::string Place(const Figure& figure, size_t position) const;
  static std::string Closing() { return "\n</svg>\n"; }

 private:
  std::string title_;
  size_t across_;
  std::vector<size_t> tops_;  // Of each row, and of the end.
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_PAGES_H_

// Sheets in pieces, for a book that is too long to hold at once.

#ifndef SUDOKU_RENDER_PAGES_H_
#define SUDOKU_RENDER_PAGES_H_

#include <cstddef>
#include <span>
#include <string>

#include "sudoku/render.h"

namespace gavotte::sudoku::rendering {

// One printed page. It has no number if `page` is 0.
std::string HtmlSheet(std::span<const Figure> figures, size_t per_page,
                      const std::string& heading, size_t page);

// An SVG document of so many figures is its opening, each figure, and its
// closing.
class SvgSheet {
 public:
  SvgSheet(size_t count, std::string title);

  std::string Opening() const;
  std::string Place(const Figure& figure, size_t position) const;
  static std::string Closing() { return "\n</svg>\n"; }

 private:
  size_t count_;
  std::string title_;
  size_t across_;
  size_t top_;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_PAGES_H_

// Self-contained pages, for the screen and for paper.

#ifndef SUDOKU_RENDER_HTML_H_
#define SUDOKU_RENDER_HTML_H_

#include <span>
#include <string>

#include "sudoku/render/svg.h"

namespace gavotte::sudoku::render {

// All text is plain, and gets escaped.

std::string PageOpening(const std::string& title);
std::string PageClosing();

// A picture with words beside it. `svg` may be empty.
std::string Card(const std::string& heading, const std::string& words,
                 const std::string& svg);

// Sheets of `per_page` figures, each under the heading.
std::string BookPages(std::span<const Figure> figures, size_t per_page,
                      const std::string& heading);

}  // namespace gavotte::sudoku::render

#endif  // SUDOKU_RENDER_HTML_H_

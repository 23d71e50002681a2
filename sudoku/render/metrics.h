// The room that text takes in Helvetica, or in Arial or Liberation Sans, which
// have its widths. Estimates err on the wide side, and are in font sizes.

#ifndef SUDOKU_RENDER_METRICS_H_
#define SUDOKU_RENDER_METRICS_H_

#include <string>
#include <string_view>
#include <vector>

namespace gavotte::sudoku::rendering {

// Bold text is at most so much wider.
inline constexpr double kBoldWidth = 1.12;

double TextWidth(std::string_view text);

// The lines, as parts of `text`. They break at spaces, and within a word only
// if it is longer than a line. A browser needs no more lines than these.
std::vector<std::string_view> WrapText(std::string_view text, double width);

// The text, or as much of it as fits with an ellipsis.
std::string Shortened(std::string_view text, double width);

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_METRICS_H_

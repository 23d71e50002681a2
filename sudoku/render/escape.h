// What the writers of SVG and HTML share.

#ifndef SUDOKU_RENDER_ESCAPE_H_
#define SUDOKU_RENDER_ESCAPE_H_

#include "dlx/base/markup.h"

namespace gavotte::sudoku {

inline constexpr const char* kSvgOpening =
    R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="Helvetica,Arial,sans-serif")";

using text::EscapeMarkup;

}  // namespace gavotte::sudoku

#endif  // SUDOKU_RENDER_ESCAPE_H_

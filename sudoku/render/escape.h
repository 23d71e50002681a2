// Makes plain text safe for the content and attributes of XML and HTML.

#ifndef SUDOKU_RENDER_ESCAPE_H_
#define SUDOKU_RENDER_ESCAPE_H_

#include <string>
#include <string_view>

#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku {

inline constexpr const char* kSvgOpening =
    R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="Helvetica,Arial,sans-serif")";

inline std::string EscapeMarkup(std::string_view text) {
  // XML forbids those last two characters even as entities.
  return absl::StrReplaceAll(text::Printable(text), {{"&", "&amp;"},
                                                     {"<", "&lt;"},
                                                     {">", "&gt;"},
                                                     {"\"", "&quot;"},
                                                     {"\uFFFE", "?"},
                                                     {"\uFFFF", "?"}});
}

}  // namespace gavotte::sudoku

#endif  // SUDOKU_RENDER_ESCAPE_H_

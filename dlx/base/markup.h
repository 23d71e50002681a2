// Makes plain text safe for the content and attributes of XML and HTML.

#ifndef DLX_BASE_MARKUP_H_
#define DLX_BASE_MARKUP_H_

#include <string>
#include <string_view>

#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"

namespace gavotte::text {

inline std::string EscapeMarkup(std::string_view text) {
  // XML forbids those last two characters even as entities.
  return absl::StrReplaceAll(Printable(text), {{"&", "&amp;"},
                                               {"<", "&lt;"},
                                               {">", "&gt;"},
                                               {"\"", "&quot;"},
                                               {"\uFFFE", "?"},
                                               {"\uFFFF", "?"}});
}

}  // namespace gavotte::text

#endif  // DLX_BASE_MARKUP_H_

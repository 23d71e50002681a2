// Finds the text of Interactive Sudoku Solver: .Type~argument~argument.Type~...

#include <algorithm>
#include <string>

#include "absl/strings/ascii.h"
#include "dlx/base/text.h"
#include "sudoku/forms/setters/iss_reader.h"
#include "sudoku/forms/setters/table.h"

namespace gavotte::sudoku::forms {
namespace {

// A link's text, or else the text itself.
std::string WithoutAddress(std::string_view text) {
  if (!text.starts_with("http")) return std::string(text);
  const size_t query = std::min(text.find("?q="), text.find("&q="));
  if (query == text.npos) return "";
  text.remove_prefix(query + 3);
  return Unescaped(text.substr(0, text.find_first_of("&#")));
}

}  // namespace

// A grid may begin with a dot too, and a lettered one with a dot and a letter.
// But no grid has a tilde, or a word in mixed case.
bool IsIssText(std::string_view text) {
  if (text.starts_with("http")) return IsIssText(WithoutAddress(text));
  const size_t start = text.find_first_not_of(". \t\r\n");
  if (start == text.npos || (text[start] != '~' && text[start] != '%' &&
                             !absl::ascii_isupper(text[start])))
    return false;
  const std::string_view rest = text.substr(start);
  const size_t length =
      std::ranges::find_if_not(rest, absl::ascii_isalpha) - rest.begin();
  const std::string after = Unescaped(text::Trim(rest.substr(length, 8)));
  const bool has_dot = text.starts_with('.');
  if (after.starts_with('~'))
    return (has_dot || rest.find("~R") != rest.npos) && after.size() > 1 &&
           (after[1] != '~' || (has_dot && length > 0));
  return has_dot && (after.empty() || after[0] == '.') && length > 1 &&
         absl::ascii_islower(rest[1]) && rest[1] != 'x';
}

absl::StatusOr<SetterPuzzle> ReadIssText(std::string_view text,
                                         const ReadOptions& /*options*/) {
  std::string plain = WithoutAddress(text);
  // Otherwise the escapes are within names, and may stand for dots and tildes.
  if (plain.find('~') == plain.npos) plain = Unescaped(plain);
  std::erase_if(plain, text::IsSpace);
  return ReadIssItems(plain);
}

}  // namespace gavotte::sudoku::forms

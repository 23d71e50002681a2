#include "sudoku/forms/values/cell_census.h"

#include "absl/strings/ascii.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::forms {
namespace {

// Removes a match of `pattern` from the front of `text`. In it, '#' is a number
// of up to two digits, ' ' any spaces, '@' a row's letter, and '(' and ')' also
// square brackets.
bool Consume(std::string_view& text, std::string_view pattern) {
  size_t at = 0;
  for (const char wanted : pattern) {
    const size_t from = at;
    const size_t most = wanted == ' ' ? text.size() : wanted == '#' ? 2 : 1;
    for (; at < text.size() && at - from < most; ++at) {
      const char c = text[at];
      const bool is_row = wanted == '@' && absl::ascii_tolower(c) >= 'a' &&
                          absl::ascii_tolower(c) <= 'p';
      if (!is_row && wanted != (text::IsDigit(c) ? '#'
                                : c == '['       ? '('
                                : c == ']'       ? ')'
                                                 : absl::ascii_tolower(c)))
        break;
    }
    if (at == from && wanted != ' ') return false;
  }
  text.remove_prefix(at);
  return true;
}

// The same, unless the match is only the start of a word or of a longer list.
bool ConsumeWhole(std::string_view& text, std::string_view pattern) {
  std::string_view rest = text;
  if (!Consume(rest, pattern) ||
      (!rest.empty() && absl::ascii_isalnum(rest[0])))
    return false;
  if (std::string_view more = rest; Consume(more, ",#")) return false;
  text = rest;
  return true;
}

}  // namespace

CellCensus TakeCellCensus(std::string_view text) {
  CellCensus found;
  int pairs = 0;
  int doubtful = 0;
  int numbers = 0;
  while (!text.empty()) {
    const char first = text[0];
    if (!absl::ascii_isalnum(first) && first != '(' && first != '[') {
      text.remove_prefix(1);
    } else if (Consume(text, "r#c#") || Consume(text, "#r#c#")) {
      ++found.cells;
    } else if (Consume(text, "( # , # )")) {
      ++pairs;
    } else if (ConsumeWhole(text, text::IsDigit(first) ? "#,#" : "@#")) {
      ++doubtful;
    } else {
      found.words += absl::ascii_isalpha(first) ? 1 : 0;
      numbers += text::IsDigit(first) ? 1 : 0;
      const auto length =
          std::ranges::find_if_not(text, absl::ascii_isalnum) - text.begin();
      text.remove_prefix(std::max<size_t>(length, 1));
    }
  }
  // One pair among words is as likely a size.
  if (pairs > 1 || found.words == 0) found.cells += pairs;
  if (doubtful > std::max({1, 2 * found.words, numbers}))
    found.cells += doubtful;
  return found;
}

}  // namespace gavotte::sudoku::forms

// A puzzle in a form that setters exchange, which carries its own rules.

#ifndef SUDOKU_FORMS_SETTERS_SETTER_PUZZLE_H_
#define SUDOKU_FORMS_SETTERS_SETTER_PUZZLE_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "sudoku/puzzle.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::forms {

struct SetterPuzzle {
  void Resize(int new_size) {
    size = new_size;
    marks.assign(static_cast<size_t>(size) * size, AllDigits(size));
  }

  int size = 0;
  std::vector<DigitSet> marks;  // A cell with just one has a clue.
  RuleOptions rules;
  std::optional<Grid> claimed;
  // These three are as in a record.
  std::string id;
  std::string meta;
  std::vector<UnreadPart> unread;
};

// Undoes a link's escapes, such as %2B. A plus stays a plus.
inline std::string Unescaped(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                           absl::ascii_isxdigit(text[i + 1]) &&
                           absl::ascii_isxdigit(text[i + 2]);
    plain += is_escape ? static_cast<char>(std::stoi(
                             std::string(text.substr(i + 1, 2)), nullptr, 16))
                       : text[i];
    i += is_escape ? 2 : 0;
  }
  return plain;
}

template <typename... Words>
absl::Status Fault(const Words&... words) {
  return absl::InvalidArgumentError(absl::StrCat(words...));
}

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_SETTER_PUZZLE_H_

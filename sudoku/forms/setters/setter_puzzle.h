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
#include "dlx/base/text.h"
#include "sudoku/constraints/fault.h"
#include "sudoku/forms/rules/board_fields.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/puzzle.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::forms {

struct SetterPuzzle {
  void Resize(int new_size) {
    size = new_size;
    marks.assign(static_cast<size_t>(size) * size, AllDigits(size));
  }

  // Takes a board that need not be square. Returns it, with no rule at all.
  absl::StatusOr<Rules> Reshape(const BoardShape& shape) {
    rules.board = shape;
    absl::StatusOr<Rules> bare = BareBoard(0, shape);
    size = bare.ok() ? bare->size() : 0;
    marks.assign(bare.ok() ? bare->num_cells() : 0, AllDigits(size));
    return bare;
  }

  void KeepUnread(std::string_view field, UnreadPart::Kind kind,
                  const std::string& json) {
    absl::StrAppend(&meta, meta.empty() ? "" : ",", text::JsonString(field),
                    ":", json);
    AddUnread(field, kind, unread);
  }

  int size = 0;                 // The number of digits.
  std::vector<DigitSet> marks;  // A cell with just one has a clue.
  RuleOptions rules;
  std::optional<Grid> claimed;
  // These three are as in a record.
  std::string id;
  std::string meta;
  std::vector<UnreadPart> unread;
};

// Reads a look-and-say clue, such as "1522" for one 5 and two 2s, into the
// table.
inline bool ReadCounts(std::string_view clue, Rule& rule) {
  for (size_t at = 1; at < clue.size(); at += 2)
    rule.table.push_back({clue[at - 1] - '0', clue[at] - '0'});
  return clue.size() % 2 == 0 &&
         clue.find_first_not_of("0123456789") == clue.npos;
}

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

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_SETTER_PUZZLE_H_

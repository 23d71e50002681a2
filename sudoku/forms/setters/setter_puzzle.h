// Puzzles in the forms that setters exchange, each of which carries its own
// rules. docs/rules.md describes them.

#ifndef SUDOKU_FORMS_SETTERS_SETTER_PUZZLE_H_
#define SUDOKU_FORMS_SETTERS_SETTER_PUZZLE_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "sudoku/forms/values/value.h"
#include "sudoku/puzzle.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::exchange {

struct SetterPuzzle {
  void Resize(int new_size) {
    size = new_size;
    marks.assign(static_cast<size_t>(size) * size, AllDigits(size));
  }

  int size = 0;
  std::vector<DigitSet> marks;  // A cell with just one has a clue.
  RuleOptions rules;
  std::optional<Grid> claimed;
  std::string id;    // As in a record.
  std::string meta;  // Likewise.
  std::string warning;
};

// Whether a text is in one of the forms. It may still be faulty.
bool IsSetterText(std::string_view text);
absl::StatusOr<SetterPuzzle> ReadSetterText(std::string_view text,
                                            const ReadOptions& options);

// The forms one by one. Each reader takes only what its test has passed.

// Interactive Sudoku Solver's text, or a link with it.
bool IsIssText(std::string_view text);
absl::StatusOr<SetterPuzzle> ReadIssText(std::string_view text);
// Whether it is one lone constraint, which is likely a part of a longer text.
bool IsIssFragment(std::string_view text);

bool IsKillerString(std::string_view text);
absl::StatusOr<SetterPuzzle> ReadKillerString(std::string_view text);

bool IsFpuzzlesObject(const reading::Value& value);
absl::StatusOr<SetterPuzzle> ReadFpuzzlesObject(const reading::Value& object,
                                                const ReadOptions& options);

// Undoes a link's escapes, such as %2B. A plus stays a plus.
std::string Unescaped(std::string_view text);

template <typename... Words>
absl::Status Fault(const Words&... words) {
  return absl::InvalidArgumentError(absl::StrCat(words...));
}

}  // namespace gavotte::sudoku::exchange

#endif  // SUDOKU_FORMS_SETTERS_SETTER_PUZZLE_H_

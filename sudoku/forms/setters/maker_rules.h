// Reads the constraints of a Sudoku Maker puzzle, by the `MakerName`s in the
// signatures of the rules.

#ifndef SUDOKU_FORMS_SETTERS_MAKER_RULES_H_
#define SUDOKU_FORMS_SETTERS_MAKER_RULES_H_

#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/forms/values/value.h"
#include "sudoku/forms/values/words.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::forms {

// The rules of one constraint that is neither a drawing nor about the board.
// `all` are the puzzle's constraints that are in force.
absl::StatusOr<std::vector<Rule>> ReadMakerConstraint(
    const Value& constraint, const std::vector<const Value*>& all,
    const Board& board);

// A member's number, if it has one.
inline std::optional<int> NumberUnder(const Value& object,
                                      std::string_view key) {
  const Value* const member = MemberOf(object, key);
  return member != nullptr ? WholeNumberOf(*member) : std::nullopt;
}

inline bool HasFlag(const Value& object, std::string_view key) {
  const Value* const member = MemberOf(object, key);
  return member != nullptr && IsOn(*member);
}

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_MAKER_RULES_H_

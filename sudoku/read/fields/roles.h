// What an input field's name says of it.

#ifndef SUDOKU_READ_FIELDS_ROLES_H_
#define SUDOKU_READ_FIELDS_ROLES_H_

#include <cstdint>
#include <string_view>

#include "sudoku/read.h"

namespace gavotte::sudoku::reading {

// Whether a field of that name in our own output is a finding about the puzzle.
// Those are worked out afresh when the output is read again.
bool IsFinding(std::string_view name);

enum class Role : uint8_t {
  kOther,
  kGrid,    // Such as "board": the puzzle, unless something says otherwise.
  kPuzzle,  // Such as "givens".
  kSolution,
  kId,
  kName,  // The id, if there is no other.
  kCandidates,
  kRules,
  kNeverGrid,  // Such as "regions", which would pass for a grid.
};

// Ignores case, punctuation and a plural.
Role RoleOf(std::string_view name, const ReadOptions& options);

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_READ_FIELDS_ROLES_H_

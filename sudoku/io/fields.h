// The fields of an output record, and what an input field's name says of it.

#ifndef SUDOKU_IO_FIELDS_H_
#define SUDOKU_IO_FIELDS_H_

#include <cstdint>
#include <optional>
#include <string_view>

#include "sudoku/checker.h"
#include "sudoku/io/parser.h"

namespace gavotte::sudoku::io {

enum class Field : uint8_t {
  kIndex,
  kId,
  kPuzzle,
  kCandidates,
  kVerdict,
  kSolution,
  kOtherSolution,
  kReason,
  kClaimed,
  kRules,
  kMeta,
  kCount,
  kCapped,
  kNodes,
  kSeconds,
  kRedundant,
  kConflict,
  kOpenCells,
  kFixes,
  kProved,
  kCanonical,
  kDuplicateOf,
  kDuplicateIn,
  kCompared,
  kRating,
  kGrade,
  kHardest,
  kLowerBound,
  kTechniques,
  kSteps,
};

std::string_view FieldName(Field field);
std::optional<Field> FindField(std::string_view name);

// Whether a field of that name in our own output is a finding about the puzzle.
// Those are worked out afresh when the output is read again.
bool IsFinding(std::string_view name);

std::optional<Verdict> FindVerdict(std::string_view name);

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

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_FIELDS_H_

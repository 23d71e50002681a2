// Guesses the part that a field plays from its name. docs/input.md lists the
// main names.

#ifndef SUDOKU_IMPORT_SHAPES_ROLES_H_
#define SUDOKU_IMPORT_SHAPES_ROLES_H_

#include <span>
#include <string_view>

#include "sudoku/forms/rules/names.h"

namespace gavotte::sudoku::forms::importer {

// The user's choice of fields comes first.
Meaning MeaningOf(std::string_view name, const ReadOptions& options = {});

void ListMembers(const Value& object, const ReadOptions& options,
                 Members& members);

inline bool MayHoldPuzzles(Role role) {
  return role == Role::kOther || role == Role::kGrid || role == Role::kPuzzle;
}

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SHAPES_ROLES_H_

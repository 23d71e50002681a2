// Reads the items of Interactive Sudoku Solver's text, by the `IssName`s in the
// signatures of the rules.

#ifndef SUDOKU_FORMS_SETTERS_ISS_READER_H_
#define SUDOKU_FORMS_SETTERS_ISS_READER_H_

#include <string>

#include "absl/status/statusor.h"
#include "sudoku/forms/setters/setter_puzzle.h"

namespace gavotte::sudoku::forms {

// The text has no white space.
absl::StatusOr<SetterPuzzle> ReadIssItems(const std::string& text);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_ISS_READER_H_

// Jigsaw regions, in the forms that people give them.

#ifndef SUDOKU_FORMS_RULES_REGIONS_H_
#define SUDOKU_FORMS_RULES_REGIONS_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/forms/values/value.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::forms {

// A label for each cell. It takes the labels in a string, a list or rows, or
// else a list of regions with their cells. The labels need not fit the grid.
absl::StatusOr<std::vector<std::string>> ReadRegions(const Value& value);

// Whether the labels cut a grid into regions of `size` cells that mostly hang
// together. No solution does that, and hardly any other data.
bool AreRegions(const std::vector<std::string>& labels, int size);

// Whether the labels are just the boxes of `rules`.
bool AreBoxes(const std::vector<std::string>& labels, const Rules& rules);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RULES_REGIONS_H_

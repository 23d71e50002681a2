// Tells at once of a recipe that no puzzle can meet.

#ifndef SUDOKU_GENERATE_FEASIBILITY_H_
#define SUDOKU_GENERATE_FEASIBILITY_H_

#include "absl/status/status.h"
#include "sudoku/generate.h"

namespace gavotte::sudoku {

absl::Status RequirePossible(const Recipe& recipe, const dlx::Limits& limits);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_FEASIBILITY_H_

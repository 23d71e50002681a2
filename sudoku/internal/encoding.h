// The encoder, for a search that has a deadline.

#ifndef SUDOKU_INTERNAL_ENCODING_H_
#define SUDOKU_INTERNAL_ENCODING_H_

#include <optional>

#include "dlx/base/watchdog.h"
#include "dlx/problem.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::internal {

// Like `EncodePuzzle`, but gives up on a large model once time has run out.
std::optional<dlx::Problem> EncodeInTime(const Puzzle& puzzle,
                                         const base::Watchdog& watchdog);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_INTERNAL_ENCODING_H_

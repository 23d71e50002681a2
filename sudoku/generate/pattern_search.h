// Finds digits for a fixed pattern of clues, where none can simply be removed.
// It begins with an ambiguous draft, and changes it a little at a time.

#ifndef SUDOKU_GENERATE_PATTERN_SEARCH_H_
#define SUDOKU_GENERATE_PATTERN_SEARCH_H_

#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "dlx/base/random.h"
#include "sudoku/checker.h"
#include "sudoku/generate.h"

namespace gavotte::sudoku {

// Reusable; use one per thread. The limits apply to each check. It gives up
// after a fixed number of steps.
class PatternSearch {
 public:
  explicit PatternSearch(const dlx::Limits& limits);

  // Clues in just the cells of `pattern`, beginning with the digits of `full`.
  // A step changes one clue, and prefers digits that leave fewer solutions.
  std::optional<Generated> FitPattern(const Puzzle& full,
                                      const std::vector<bool>& pattern,
                                      base::Random& random);

  // The first internal error of any check.
  const absl::Status& status() const { return status_; }

 private:
  std::vector<CheckResult> CountUpToPowerOfTwo(
      const std::vector<Puzzle>& puzzles, int exponent);
  bool IsCancelled() const { return !status_.ok() || limits_.IsCancelled(); }

  dlx::Limits limits_;
  std::vector<Checker> counters_;  // By the exponent.
  absl::Status status_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_PATTERN_SEARCH_H_

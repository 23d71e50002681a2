// The interface that every Sudoku engine implements.

#ifndef SUDOKU_ENGINES_SEARCHER_H_
#define SUDOKU_ENGINES_SEARCHER_H_

#include <span>

#include "dlx/base/watchdog.h"
#include "sudoku/checker.h"

namespace gavotte::sudoku::engines {

// The vector kernels know only classic 9x9.
inline bool SuitsKernel(const Rules& rules) {
  return rules.size() == 9 && rules.is_classic();
}

struct Assignment {
  const Puzzle* puzzle;  // A valid one.
  // Left over from an earlier use, so that its memory is reused.
  CheckResult* result;
};

// It is made for one set of `CheckOptions`, in which `max_solutions` is not 0.
class Searcher {
 public:
  virtual ~Searcher() = default;

  // Sets every member of each result but the verdict.
  virtual void SearchAll(std::span<const Assignment> assignments) = 0;
  virtual void set_limits(const dlx::Limits& limits) = 0;
};

// For an engine that gains nothing from having many puzzles at once.
class OneByOneSearcher : public Searcher {
 public:
  explicit OneByOneSearcher(const CheckOptions& options) : options_(options) {}

  void SearchAll(std::span<const Assignment> assignments) final {
    for (const auto& [puzzle, result] : assignments)
      *result = SearchTimed(*puzzle, options_.limits);
  }

  void set_limits(const dlx::Limits& limits) final { options_.limits = limits; }

  CheckResult SearchTimed(const Puzzle& puzzle, const dlx::Limits& limits) {
    // Merely setting up the rest of a long batch would delay the end by
    // seconds.
    if (limits.IsCancelled()) return {.stop = dlx::Stop::kCancelled};
    const double start = base::SteadySeconds();
    CheckResult result = Search(puzzle, options_.max_solutions, limits);
    result.seconds = base::SteadySeconds() - start;
    return result;
  }

 private:
  // Fills in all of the result but its verdict and time.
  virtual CheckResult Search(const Puzzle& puzzle, uint64_t max_solutions,
                             const dlx::Limits& limits) = 0;

  CheckOptions options_;
};

}  // namespace gavotte::sudoku::engines

#endif  // SUDOKU_ENGINES_SEARCHER_H_

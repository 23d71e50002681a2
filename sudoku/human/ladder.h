// Solves as a person would. The techniques form a ladder from easy to hard, and
// each step comes from the lowest rung that applies, as in Nicolas Juillerat's
// Sudoku Explainer.

#ifndef SUDOKU_HUMAN_LADDER_H_
#define SUDOKU_HUMAN_LADDER_H_

#include <optional>

#include "absl/status/status.h"
#include "dlx/base/watchdog.h"
#include "sudoku/explain.h"
#include "sudoku/human/paper/position.h"

namespace gavotte::sudoku::human {

// Those whose easiest form rates no higher.
TechniqueSet TechniquesUpTo(Rating rating);

// The techniques reason from houses and peers alone. The error names a rule
// that is neither.
absl::Status RequireKnownRules(const Rules& rules);

// One technique's step, whether or not an easier one applies. Not a guess.
std::optional<Step> FindStep(const Position& position, Technique technique,
                             const base::Watchdog& watchdog = base::Watchdog());

// Reusable; use one per thread.
class Ladder {
 public:
  explicit Ladder(TechniqueSet allowed = TechniqueSet::All())
      : allowed_(allowed) {}

  // The puzzle must be proper. Only a guess looks at `solution`. Each step
  // counts as a node. Stops with `kLimit` after `max_steps`.
  Walkthrough Solve(const Puzzle& puzzle, const Grid& solution,
                    const dlx::Limits& limits = {},
                    size_t max_steps = SIZE_MAX);

 private:
  Rating LeastRatingBeyond() const;

  TechniqueSet allowed_;
  Position position_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_LADDER_H_

// Solves as a person would. The techniques form a ladder from easy to hard, and
// each step comes from the lowest rung that applies, as in Nicolas Juillerat's
// Sudoku Explainer.

#ifndef SUDOKU_HUMAN_LADDER_H_
#define SUDOKU_HUMAN_LADDER_H_

#include <optional>
#include <vector>

#include "dlx/base/watchdog.h"
#include "sudoku/explain.h"
#include "sudoku/human/paper/position.h"

namespace gavotte::sudoku::human {

inline constexpr Rating kAnyRating = 1000;

// Those whose easiest form rates no higher.
TechniqueSet TechniquesUpTo(Rating rating);

// One technique's step, whether or not an easier one applies. Not a guess.
std::optional<Step> FindStep(const Position& position, Technique technique,
                             const base::Watchdog& watchdog = base::Watchdog(),
                             Rating most = kAnyRating);

// Reusable; use one per thread.
class Ladder {
 public:
  // It spends no time on steps by other rules that rate above `most`.
  explicit Ladder(TechniqueSet allowed = TechniqueSet::All(),
                  Rating most = kAnyRating)
      : allowed_(allowed), most_(most) {}

  // The puzzle must be proper. Only a guess looks at `solution`. Each step
  // counts as a node. Stops with `kLimit` after `max_steps`.
  Walkthrough Solve(const Puzzle& puzzle, const Grid& solution,
                    const dlx::Limits& limits = {},
                    size_t max_steps = SIZE_MAX);
  // Likewise. `current` must have a digit or 0 for each cell.
  Hint HintFor(const Puzzle& puzzle, const Grid& current, const Grid& solution,
               const dlx::Limits& limits = {});

  // The same as `Solve`, without the steps. It ends before the first that rates
  // above `most`.
  Difficulty Rate(const Puzzle& puzzle, const Grid& solution,
                  const dlx::Limits& limits = {});

  // Where the last call has ended, how many steps it took, and how many
  // candidates those struck from each cell.
  const Grid& grid() const { return position_.grid(); }
  size_t num_steps() const { return num_steps_; }
  const std::vector<int>& struck() const { return struck_; }

 private:
  // Adds the steps to `steps`, unless that is null.
  Difficulty Walk(const Puzzle& puzzle, const Grid& solution,
                  const dlx::Limits& limits, size_t max_steps,
                  bool stops_at_digit, std::vector<Step>* steps);
  bool PlaceSingle(Difficulty& found);
  std::optional<Step> FindEasiest(const base::Watchdog& watchdog);
  Rating LeastRatingBeyond() const;

  TechniqueSet allowed_;
  Rating most_;
  Position position_;
  std::vector<Position::Time> failed_at_;  // For each technique.
  size_t num_steps_ = 0;
  std::vector<int> struck_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_LADDER_H_

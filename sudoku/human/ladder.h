// Solves as a person would: always by the easiest step that applies.

#ifndef SUDOKU_HUMAN_LADDER_H_
#define SUDOKU_HUMAN_LADDER_H_

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dlx/base/watchdog.h"
#include "sudoku/checker.h"
#include "sudoku/human/position.h"
#include "sudoku/human/step.h"

namespace gavotte::sudoku::human {

using TechniqueSet = std::bitset<kNumTechniques>;

std::string_view TechniqueName(Technique technique);
// Ignores case and punctuation, and knows some other names.
std::optional<Technique> FindTechnique(std::string_view name);
bool AssumesUniqueness(Technique technique);

// Takes any name that `FindTechnique` knows. The error lists them all.
absl::Status AddTechnique(std::string_view name, TechniqueSet& set);
// Easiest first.
std::vector<std::string> TechniqueNames(const TechniqueSet& set);

// Those whose easiest form rates no higher.
TechniqueSet TechniquesUpTo(Rating rating);

// The ladder has no technique for the sums of cages.
inline bool KnowsRules(const Rules& rules) {
  return rules.options().cages.empty();
}

inline constexpr std::string_view kUnknownRule =
    R"(the human techniques do not know the rule "cages")";

// "easy", "medium", "hard", "expert" or "extreme".
inline constexpr int kNumGrades = 5;
int GradeOf(Rating rating);
std::string_view GradeName(int grade);

// One technique's step, whether or not an easier one applies. Not a guess.
std::optional<Step> FindStep(const Position& position, Technique technique,
                             const base::Watchdog& watchdog = base::Watchdog());

struct Walkthrough {
  // For a rating, which needs no other step.
  void KeepOnlyHardest() {
    if (!hardest) return;
    steps = std::vector<Step>{steps[*hardest]};
    hardest = 0;
  }

  std::vector<Step> steps;
  TechniqueSet used;
  Rating rating = 0;
  std::optional<size_t> hardest;  // The first step with that rating.
  // The ladder did not reach: it guessed, or stopped without leave to guess.
  bool lower_bound = false;
  dlx::Stop stop = dlx::Stop::kExhausted;
};

// Reusable; use one per thread.
class Ladder {
 public:
  explicit Ladder(TechniqueSet allowed = TechniqueSet().set())
      : allowed_(allowed) {}

  // The puzzle must be proper. Only a guess looks at `solution`. Each step
  // counts as a node. Stops with `kLimit` after `max_steps`.
  Walkthrough Solve(const Puzzle& puzzle, const Grid& solution,
                    const dlx::Limits& limits = {},
                    size_t max_steps = SIZE_MAX);

  // `Solve` after a check, whose verdict becomes undecided if a limit runs out.
  Walkthrough SolveChecked(const Puzzle& puzzle, CheckResult& checked,
                           const dlx::Limits& limits,
                           size_t max_steps = SIZE_MAX);

 private:
  Rating LeastRatingBeyond() const;
  Step Guess(const Grid& solution) const;

  TechniqueSet allowed_;
  Position position_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_LADDER_H_

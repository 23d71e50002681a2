#include "sudoku/human/ladder.h"

#include <algorithm>
#include <utility>

#include "dlx/base/table.h"
#include "sudoku/human/paper/chain_wording.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

TechniqueSet TechniquesUpTo(Rating rating) {
  TechniqueSet set;
  for (int i = 0; i < kNumTechniques; ++i) {
    if (kTechniques[i].rating <= rating) set.Add(static_cast<Technique>(i));
  }
  return set;
}

std::optional<Step> FindStep(const Position& position, Technique technique,
                             const base::Watchdog& watchdog, Rating most) {
  const TechniqueRow& row = base::RowOf(kTechniques, technique);
  // These argue that swapping digits would give a second solution. Under a rule
  // that is no house, the swap may give none.
  if (row.assumes_uniqueness && !position.has_only_houses())
    return std::nullopt;
  if (row.needs_conditions && (!position.has_conditions() || most < row.rating))
    return std::nullopt;
  Found step = row.find(position, {watchdog, most - row.rating});
  if (step) {
    GAVOTTE_ASSERT(!step->place.empty() || !step->eliminate.empty());
    FindHousesOfLinks(position, *step);
    step->technique = technique;
    step->rating += row.rating;
    std::sort(step->eliminate.begin(), step->eliminate.end());
  }
  return step;
}

Walkthrough Ladder::Solve(const Puzzle& puzzle, const Grid& solution,
                          const dlx::Limits& limits, size_t max_steps) {
  return Walk(puzzle, solution, limits, max_steps, /*stops_at_digit=*/false);
}

Hint Ladder::HintFor(const Puzzle& puzzle, const Grid& current,
                     const Grid& solution, const dlx::Limits& limits) {
  Hint hint{.position = puzzle};
  for (const Cell cell : puzzle.rules.board().cells()) {
    if (current[cell] == 0) continue;
    hint.position.clues[cell] = current[cell];
    if (current[cell] != solution[cell]) hint.mistakes.push_back(cell);
  }
  if (!hint.mistakes.empty()) return hint;
  Walkthrough walk =
      Walk(hint.position, solution, limits, SIZE_MAX, /*stops_at_digit=*/true);
  hint.steps = std::move(walk.steps);
  if (dlx::IsUndecided(walk.difficulty.stop)) hint.stop = walk.difficulty.stop;
  return hint;
}

// It goes grade by grade, so that the techniques for other rules never look far
// beyond the easiest step.
Found Ladder::FindEasiest(const base::Watchdog& watchdog) const {
  constexpr int kRungs = static_cast<int>(kGuess);
  Found best;
  for (int grade = 0, rung = 0; grade < kNumGrades && !best; ++grade) {
    Rating most = HighestRatingOf(grade);
    for (; rung < kRungs && kTechniques[rung].rating <= most && !best; ++rung) {
      const auto technique = static_cast<Technique>(rung);
      if (allowed_.Has(technique) && !kTechniques[rung].needs_conditions)
        best = FindStep(position_, technique, watchdog);
    }
    for (int i = 0; i < kRungs && position_.has_conditions(); ++i) {
      const auto technique = static_cast<Technique>(i);
      if (!allowed_.Has(technique) || !kTechniques[i].needs_conditions)
        continue;
      most = std::min(best ? best->rating - 1 : most, most_);
      if (Found step = FindStep(position_, technique, watchdog, most))
        best = std::move(step);
    }
  }
  return best;
}

Walkthrough Ladder::Walk(const Puzzle& puzzle, const Grid& solution,
                         const dlx::Limits& limits, size_t max_steps,
                         bool stops_at_digit) {
  const base::Watchdog watchdog(limits);
  Walkthrough walk;
  auto& [found, steps] = walk;
  found.is_variant = !puzzle.rules.is_classic();
  for (position_.Reset(puzzle); !position_.solved();
       position_.Apply(steps.back())) {
    const bool has_enough =
        steps.size() == max_steps ||
        (stops_at_digit && !steps.empty() && !steps.back().place.empty());
    Found step = has_enough ? std::nullopt : FindEasiest(watchdog);
    // Checked after the search, since a search that was cut short proves
    // nothing.
    found.stop = has_enough ? dlx::Stop::kLimit
                            : watchdog.Check(steps.size()).value_or(found.stop);
    if (found.stop != dlx::Stop::kExhausted) break;
    if (!step) {
      found.lower_bound = true;
      if (!allowed_.Has(kGuess)) {
        found.rating = std::max(found.rating, LeastRatingBeyond());
        break;
      }
      step = Guess(position_, solution);
      step->rating = LeastRatingBeyond();
    }
    if (step->rating > found.rating) {
      found.rating = step->rating;
      found.hardest = step->technique;
      found.hardest_step = StepName(*step);
    }
    found.used.Add(step->technique);
    steps.push_back(*std::move(step));
  }
  return walk;
}

// The rating of the easiest technique that is not allowed, and might have
// helped.
Rating Ladder::LeastRatingBeyond() const {
  const auto allows = [this](std::string_view name) {
    return allowed_.Has(*FindTechnique(name));
  };
  for (int i = 0; i < static_cast<int>(kGuess); ++i) {
    const TechniqueRow& row = kTechniques[i];
    if (row.needs_conditions && !position_.has_conditions()) continue;
    if (allowed_.Has(static_cast<Technique>(i))) continue;
    if (row.implied_by.empty() || !allows(row.implied_by) ||
        !allows("hidden single"))
      return std::min(row.rating, most_ + 1);
  }
  return std::min(base::RowOf(kTechniques, kGuess).rating, most_ + 1);
}

}  // namespace gavotte::sudoku::human

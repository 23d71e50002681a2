#include "sudoku/human/ladder.h"

#include <algorithm>
#include <utility>

#include "dlx/base/table.h"
#include "sudoku/human/paper/chain_wording.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

// All but the houses of its links.
Found FindBareStep(const Position& position, Technique technique,
                   const base::Watchdog& watchdog, Rating most,
                   Position::Time since) {
  const TechniqueRow& row = base::RowOf(kTechniques, technique);
  // These argue that swapping digits would give a second solution. Under a rule
  // that is no house, the swap may give none.
  const bool applies =
      (!row.assumes_uniqueness || position.has_only_houses()) &&
      (!row.needs_conditions ||
       (position.has_conditions() && most >= row.rating));
  Found step = applies
                   ? row.find(position, {watchdog, most - row.rating, since})
                   : Found();
  if (step) {
    GAVOTTE_ASSERT(!step->place.empty() || !step->eliminate.empty());
    step->technique = technique;
    step->rating += row.rating;
    std::sort(step->eliminate.begin(), step->eliminate.end());
  }
  return step;
}

}  // namespace

TechniqueSet TechniquesUpTo(Rating rating) {
  TechniqueSet set;
  for (int i = 0; i < kNumTechniques; ++i) {
    if (kTechniques[i].rating <= rating) set.Add(static_cast<Technique>(i));
  }
  return set;
}

std::optional<Step> FindStep(const Position& position, Technique technique,
                             const base::Watchdog& watchdog, Rating most) {
  Found step = FindBareStep(position, technique, watchdog, most, /*since=*/0);
  if (step) FindHousesOfLinks(position, *step);
  return step;
}

Walkthrough Ladder::Solve(const Puzzle& puzzle, const Grid& solution,
                          const dlx::Limits& limits, size_t max_steps) {
  Walkthrough walk;
  walk.difficulty = Walk(puzzle, solution, limits, max_steps,
                         /*stops_at_digit=*/false, &walk.steps);
  return walk;
}

Difficulty Ladder::Rate(const Puzzle& puzzle, const Grid& solution,
                        const dlx::Limits& limits) {
  return Walk(puzzle, solution, limits, SIZE_MAX, /*stops_at_digit=*/false,
              nullptr);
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
  const dlx::Stop stop = Walk(hint.position, solution, limits, SIZE_MAX,
                              /*stops_at_digit=*/true, &hint.steps)
                             .stop;
  if (dlx::IsUndecided(stop)) hint.stop = stop;
  return hint;
}

// It goes grade by grade, so that the techniques for other rules never look far
// beyond the easiest step.
Found Ladder::FindEasiest(const base::Watchdog& watchdog) {
  constexpr int kRungs = static_cast<int>(kGuess);
  Found best;
  for (int grade = 0, rung = 0; grade < kNumGrades && !best; ++grade) {
    Rating most = HighestRatingOf(grade);
    for (; rung < kRungs && kTechniques[rung].rating <= most && !best; ++rung) {
      const auto technique = static_cast<Technique>(rung);
      if (!allowed_.Has(technique) || kTechniques[rung].needs_conditions)
        continue;
      if (Found step = FindBareStep(position_, technique, watchdog, kAnyRating,
                                    failed_at_[rung])) {
        best = std::move(step);
      } else {
        failed_at_[rung] = position_.now();
      }
    }
    for (int i = 0; i < kRungs && position_.has_conditions(); ++i) {
      const auto technique = static_cast<Technique>(i);
      if (!allowed_.Has(technique) || !kTechniques[i].needs_conditions)
        continue;
      most = std::min(best ? best->rating - 1 : most, most_);
      if (Found step =
              FindBareStep(position_, technique, watchdog, most, /*since=*/0))
        best = std::move(step);
    }
  }
  return best;
}

// Takes the step that `FindEasiest` would, if that is on the lowest two rungs.
bool Ladder::PlaceSingle(Difficulty& found) {
  Technique technique = TechniqueNamed("last cell");
  std::optional<Single> single =
      allowed_.Has(technique) ? LocateLastCell(position_) : std::nullopt;
  if (!single) {
    technique = TechniqueNamed("hidden single");
    if (position_.has_conditions() || !allowed_.Has(technique)) return false;
    single = LocateHiddenSingle(position_);
  }
  const TechniqueRow& row = base::RowOf(kTechniques, technique);
  // A step that is the hardest so far has more to record.
  if (!single || row.rating + single->rating > found.rating) return false;
  found.used.Add(technique);
  position_.Fill(single->place.cell, single->place.digit);
  return true;
}

Difficulty Ladder::Walk(const Puzzle& puzzle, const Grid& solution,
                        const dlx::Limits& limits, size_t max_steps,
                        bool stops_at_digit, std::vector<Step>* steps) {
  const base::Watchdog watchdog(limits);
  Difficulty found{.is_variant = !puzzle.rules.is_classic()};
  position_.Reset(puzzle);
  failed_at_.assign(kNumTechniques, 0);
  struck_.assign(position_.num_cells(), 0);
  for (num_steps_ = 0; !position_.solved(); ++num_steps_) {
    if (steps == nullptr && num_steps_ < limits.max_nodes && PlaceSingle(found))
      continue;
    const bool has_enough =
        num_steps_ == max_steps ||
        (stops_at_digit && !steps->empty() && !steps->back().place.empty());
    Found step = has_enough ? std::nullopt : FindEasiest(watchdog);
    // Checked after the search, since a search that was cut short proves
    // nothing.
    found.stop = has_enough ? dlx::Stop::kLimit
                            : watchdog.Check(num_steps_).value_or(found.stop);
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
    if (steps == nullptr && step->rating > most_) break;
    for (const Candidate candidate : step->eliminate) ++struck_[candidate.cell];
    if (steps != nullptr) FindHousesOfLinks(position_, *step);
    position_.Apply(*step);
    if (steps != nullptr) steps->push_back(*std::move(step));
  }
  return found;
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

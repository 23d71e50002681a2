#include "sudoku/human/ladder.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/table.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/traits.h"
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

absl::Status RequireKnownRules(const Rules& rules) {
  if (!rules.board().is_square())
    return absl::UnimplementedError(
        "the human techniques know only square grids whose rows and columns "
        "hold all digits");
  const auto unknown =
      internal::FindRuleBeyond(internal::RuleKind::kPeers, rules);
  if (!unknown) return absl::OkStatus();
  return absl::UnimplementedError(
      absl::StrCat("the human techniques do not know the rule \"",
                   text::Absl(*unknown), "\""));
}

std::optional<Step> FindStep(const Position& position, Technique technique,
                             const base::Watchdog& watchdog) {
  const TechniqueRow& row = base::RowOf(kTechniques, technique);
  // These argue that swapping digits would give a second solution. Under a rule
  // that is no house, the swap may give none.
  if (row.assumes_uniqueness && !position.has_only_houses())
    return std::nullopt;
  Found step = row.find(position, watchdog);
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
  const base::Watchdog watchdog(limits);
  Walkthrough walk;
  auto& [found, steps] = walk;
  for (position_.Reset(puzzle); !position_.solved();
       position_.Apply(steps.back())) {
    Found step;
    for (int i = 0;
         i < static_cast<int>(kGuess) && !step && steps.size() < max_steps;
         ++i) {
      const auto technique = static_cast<Technique>(i);
      if (allowed_.Has(technique))
        step = FindStep(position_, technique, watchdog);
    }
    // Checked after the search, since a search that was cut short proves
    // nothing.
    found.stop = steps.size() == max_steps
                     ? dlx::Stop::kLimit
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
    if (allowed_.Has(static_cast<Technique>(i))) continue;
    if (row.implied_by.empty() || !allows(row.implied_by) ||
        !allows("hidden single"))
      return row.rating;
  }
  return base::RowOf(kTechniques, kGuess).rating;
}

}  // namespace gavotte::sudoku::human

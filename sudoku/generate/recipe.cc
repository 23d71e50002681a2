#include "sudoku/generate/recipe.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sudoku/checker.h"

namespace gavotte::sudoku {

absl::Status Recipe::SetSymmetry(std::string_view name) {
  constexpr std::pair<std::string_view, Symmetry> kSymmetries[] = {
      {"none", Symmetry::kNone},
      {"rotate180", Symmetry::kRotate180},
      {"rotate90", Symmetry::kRotate90},
      {"mirror", Symmetry::kMirror},
      {"diagonal", Symmetry::kDiagonal}};
  for (const auto& [known, kind] : kSymmetries) {
    if (name != known) continue;
    symmetry = kind;
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      "must be one of none|rotate180|rotate90|mirror|diagonal");
}

absl::Status Recipe::NarrowToGrade(std::string_view name) {
  for (int grade = 0; grade < human::kNumGrades; ++grade) {
    if (name != human::GradeName(grade)) continue;
    while (human::GradeOf(least) < grade || least == 0) ++least;
    while (human::GradeOf(most) > grade) --most;
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      "must be one of easy|medium|hard|expert|extreme");
}

absl::Status Recipe::NarrowToRatings(double lowest, double highest) {
  if (!(lowest >= 0 && lowest <= highest && highest < kAnyRating / 10.0))
    return absl::InvalidArgumentError("must be a rising range below 100");
  least = std::max({least, 1, static_cast<int>(std::lround(10 * lowest))});
  most = std::min(most, static_cast<int>(std::lround(10 * highest)));
  return absl::OkStatus();
}

absl::Status Recipe::Validate(const dlx::Limits& limits) const {
  if (is_graded() && !human::KnowsRules(rules))
    return absl::InvalidArgumentError("puzzles with cages cannot be graded");
  if (least > most || (required & ~human::TechniquesUpTo(most)).any()) {
    return absl::InvalidArgumentError(
        "no puzzle can have that grade, rating and technique at once");
  }
  if (rules.is_classic()) return absl::OkStatus();
  Checker solver({.max_solutions = 1, .limits = limits});
  if (solver.Check({rules, Grid(rules.num_cells())}).verdict ==
      Verdict::kUnsolvable)
    return absl::InvalidArgumentError("no grid of that size obeys the rules");
  return absl::OkStatus();
}

}  // namespace gavotte::sudoku

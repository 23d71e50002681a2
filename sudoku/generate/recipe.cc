#include "sudoku/generate.h"

#include <algorithm>
#include <cmath>

namespace gavotte::sudoku {

std::vector<Named<Symmetry>> ListSymmetries() {
  return {{Symmetry::kNone, "none", "clues anywhere"},
          {Symmetry::kRotate180, "rotate180", "a half turn"},
          {Symmetry::kRotate90, "rotate90", "a quarter turn"},
          {Symmetry::kMirror, "mirror", "left to right"},
          {Symmetry::kDiagonal, "diagonal", "across the main diagonal"}};
}

absl::Status Recipe::NarrowToGrade(std::string_view name) {
  for (int grade = 0; grade < kNumGrades; ++grade) {
    if (name != GradeName(grade)) continue;
    while (GradeOf(least) < grade || least == 0) ++least;
    while (GradeOf(most) > grade) --most;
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

}  // namespace gavotte::sudoku

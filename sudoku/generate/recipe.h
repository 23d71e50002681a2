// What kind of puzzle to make.

#ifndef SUDOKU_GENERATE_RECIPE_H_
#define SUDOKU_GENERATE_RECIPE_H_

#include <cstdint>
#include <string_view>

#include "absl/status/status.h"
#include "dlx/limits.h"
#include "sudoku/audit/symmetry.h"
#include "sudoku/human/ladder.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku {

struct Recipe {
  static constexpr human::Rating kAnyRating = 1000;

  absl::Status SetSymmetry(std::string_view name);
  // Each of these narrows the range of ratings further.
  absl::Status NarrowToGrade(std::string_view name);
  absl::Status NarrowToRatings(double lowest, double highest);

  // Refuses what is plainly impossible. The limits bound its search for a grid.
  absl::Status Validate(const dlx::Limits& limits) const;

  bool is_graded() const {
    return least > 0 || most < kAnyRating || required.any();
  }

  Rules rules;
  Symmetry symmetry = Symmetry::kNone;
  uint64_t seed = 0;
  human::Rating least = 0;
  human::Rating most = kAnyRating;
  human::TechniqueSet required;  // The ladder must use all of these.
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_RECIPE_H_

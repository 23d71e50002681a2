// Makes new proper puzzles at random.

#ifndef SUDOKU_GENERATE_H_
#define SUDOKU_GENERATE_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/limits.h"
#include "dlx/named.h"
#include "sudoku/puzzle.h"
#include "sudoku/rate.h"

namespace gavotte::sudoku {

// Of the pattern of clues.
enum class Symmetry : uint8_t {
  kNone,
  kRotate180,
  kRotate90,
  kMirror,
  kDiagonal
};
std::vector<Named<Symmetry>> ListSymmetries();

enum class Variant : uint8_t {
  kNone,
  // Regions or cages that are invented afresh for each puzzle.
  kKiller,
  kJigsaw,
  kKenKen,
  // The usual layouts of overlapping 9x9 grids.
  kSamurai,
  kTwodoku,
  kSohei,
  kGattai8,
  kShogun,
  kSumo,
  kButterfly,
  kFlower,
  kWindmill
};
std::vector<Named<Variant>> ListVariants();

// `options`, with what all puzzles of the variant share: their grids, or that
// they have no boxes. `Generate` adds that too, so this is needed only for
// rules that name cells of those grids, or for the usual size: 6 for KenKen,
// else 9.
absl::StatusOr<Rules> RulesOfVariant(Variant variant,
                                     std::optional<int> size = std::nullopt,
                                     RuleOptions options = {});

// For each cell, whether it is not blank. The text is a grid with any marks,
// such as X, for its clues, or any form of a puzzle that `Reader` takes.
absl::StatusOr<std::vector<bool>> ParsePattern(std::string_view text);

// A number of clues, with both ends included.
struct ClueRange {
  int least = 0;
  int most = 0;
};

// What kind of puzzle to make.
struct Recipe {
  static constexpr Rating kAnyRating = 1000;

  // Each of these narrows the range of ratings further.
  absl::Status NarrowToGrade(std::string_view name);
  absl::Status NarrowToRatings(double lowest, double highest);

  bool is_graded() const {
    return least > 0 || most < kAnyRating || !required.empty();
  }

  // Whether it has the ratings and techniques that are asked for.
  bool Admits(const Difficulty& difficulty) const;

  Rules rules;
  Symmetry symmetry = Symmetry::kNone;
  uint64_t seed = 0;
  Rating least = 0;
  Rating most = kAnyRating;
  TechniqueSet required;      // The human solution must use all of these.
  std::vector<bool> pattern;  // Empty, or for each cell whether it has a clue.
  Variant variant = Variant::kNone;
  // By default as few as will do, and with invented cages none.
  std::optional<ClueRange> clues;
};

struct GenerateOptions {
  uint64_t count = 1;
  uint64_t max_attempts = 20'000;  // Misses in a row.
  int threads = 0;                 // 0 is all cores.
  // The time-out runs from the last new puzzle. The nodes are for each check.
  dlx::Limits limits;
};

struct Generated {
  // No clue can go, together with its symmetric partners, unless the recipe
  // keeps it for its pattern, its number of clues or its grade.
  Puzzle puzzle;
  Grid solution;
  std::optional<Difficulty> difficulty;  // Only for a graded recipe.
};

// Hands over different puzzles, a few or none at a time, in an order that
// depends on the recipe alone. `take` returns whether to go on.
//
// Gives `kLimit` if the count was reached, and `kBudget` if the attempts ran
// out. A recipe that is plainly impossible fails before `take` is called.
absl::StatusOr<dlx::Stop> Generate(
    const Recipe& recipe, const GenerateOptions& options,
    const std::function<bool(std::span<const Generated>)>& take);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_H_

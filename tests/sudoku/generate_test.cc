// Recipes as C++ gives them. tests/cli has more on what they make.

#include "sudoku/generate.h"

#include <span>
#include <vector>

#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "sudoku/generate/orbits.h"
#include "sudoku/rate.h"

namespace gavotte::sudoku {
namespace {

absl::StatusOr<Generated> FirstOfRecipe(const Recipe& recipe) {
  Generated first;
  const absl::StatusOr<dlx::Stop> stop =
      Generate(recipe, {.threads = 1}, [&](std::span<const Generated> batch) {
        if (!batch.empty()) first = batch[0];
        return true;
      });
  if (!stop.ok()) return stop.status();
  return first;
}

TEST(GenerateVariants, AddWhatTheRulesLack) {
  const Generated twodoku =
      *FirstOfRecipe({.variant = Variant::kTwodoku, .clues = {{80, 80}}});
  EXPECT_EQ(twodoku.puzzle.rules.board().grids().size(), 2U);
  EXPECT_EQ(Checker().Check(twodoku.puzzle).verdict, Verdict::kUnique);

  const Generated kenken = *FirstOfRecipe(
      {.rules = *Rules::Create(4), .least = 1, .variant = Variant::kKenKen});
  EXPECT_FALSE(kenken.puzzle.rules.has_boxes());
  EXPECT_EQ(kenken.difficulty.value_or(Difficulty()).rating,
            Rate(kenken.puzzle)->rating);
}

TEST(GenerateClues, MustRise) {
  EXPECT_FALSE(FirstOfRecipe({.clues = {{40, 36}}}).ok());
  EXPECT_FALSE(FirstOfRecipe({.clues = {{-1, 36}}}).ok());
}

TEST(GenerateClues, OrbitsMakeUpEachCountThatTheyOffer) {
  base::Random random(1);
  for (const Named<Symmetry>& symmetry : ListSymmetries()) {
    const Orbits orbits(Rules().board(), symmetry.value);
    const std::vector<int> counts = orbits.CountsIn({0, 100});
    EXPECT_EQ(counts.size(), symmetry.value == Symmetry::kRotate90 ? 42U : 82U);
    for (const int count : counts) {
      size_t cells = 0;
      for (const int orbit : orbits.Choose({count, count}, random))
        cells += orbits[orbit].size();
      EXPECT_EQ(cells, static_cast<size_t>(count));
    }
  }
}

}  // namespace
}  // namespace gavotte::sudoku

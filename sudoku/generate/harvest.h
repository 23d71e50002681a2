// Runs generators on many threads, until there are enough different puzzles.

#ifndef SUDOKU_GENERATE_HARVEST_H_
#define SUDOKU_GENERATE_HARVEST_H_

#include <cstdint>
#include <functional>
#include <span>

#include "dlx/limits.h"
#include "sudoku/generate/generator.h"
#include "sudoku/generate/recipe.h"

namespace gavotte::sudoku {

struct HarvestOptions {
  uint64_t count = 1;
  uint64_t max_attempts = 20'000;  // Misses in a row.
  int threads = 1;
  // The time-out runs from the last new puzzle. The nodes are for each check.
  dlx::Limits limits;
};

// Hands over the new puzzles of each batch, perhaps none, in an order that
// depends on the recipe alone. `take` returns whether to go on. The result is
// `kLimit` if `count` was reached, and `kBudget` if the attempts ran out.
dlx::Stop Harvest(const Recipe& recipe, const HarvestOptions& options,
                  const std::function<bool(std::span<const Generated>)>& take);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_HARVEST_H_

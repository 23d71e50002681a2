// Makes proper puzzles at random.

#ifndef SUDOKU_GENERATE_GENERATOR_H_
#define SUDOKU_GENERATE_GENERATOR_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "dlx/base/random.h"
#include "sudoku/checker.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/human/ladder.h"

namespace gavotte::sudoku {

struct Generated {
  Puzzle puzzle;
  Grid solution;
  human::Rating rating = 0;  // Only for a graded recipe.
};

// Reusable; use one per thread.
class Generator {
 public:
  // The limits apply to each check. An attempt that exceeds one fails.
  Generator(const Recipe& recipe, const dlx::Limits& limits);

  // Makes the attempts with these numbers, side by side for the sake of the
  // kernel. Each depends only on its number and the recipe. It yields a puzzle
  // from which no clue can go with its symmetric partners, or else nothing.
  std::vector<std::optional<Generated>> Attempt(uint64_t first, size_t count);

 private:
  struct Draft {
    base::Random random;
    Puzzle puzzle;
    Grid solution;           // Empty if the attempt has failed.
    std::vector<int> order;  // The orbits still to try.
  };

  void FillGrids(std::vector<Draft>& drafts);
  bool ProposeRemoval(Draft& draft) const;
  void RemoveClues(std::vector<Draft>& drafts);
  std::optional<Generated> Judge(Draft& draft);

  Recipe recipe_;
  dlx::Limits limits_;
  std::vector<std::vector<Cell>> orbits_;
  Checker solver_;
  Checker checker_;
  human::Ladder ladder_;
  std::vector<const Puzzle*> batch_;
  std::vector<CheckResult> results_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_GENERATOR_H_

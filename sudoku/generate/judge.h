// Says how far a draft is from its recipe, and where to change it.

#ifndef SUDOKU_GENERATE_JUDGE_H_
#define SUDOKU_GENERATE_JUDGE_H_

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "sudoku/checker.h"
#include "sudoku/generate.h"
#include "sudoku/human/ladder.h"

namespace gavotte::sudoku {

struct Judgement {
  // From the best to the worst.
  enum class Kind : uint8_t {
    kRight,
    kTooEasy,  // Or it lacks a technique that is required.
    kTooHard,
    kAmbiguous,
    kUndecided
  };

  bool is_right() const { return kind == Kind::kRight; }
  bool is_within_reach() const { return kind <= Kind::kTooEasy; }
  // The lower, the nearer to the recipe.
  std::pair<Kind, int> distance() const { return {kind, gap}; }

  Kind kind = Kind::kUndecided;
  // If too easy, the tenths of a rating that it lacks. If too hard, about how
  // many candidates are left when a solver of that grade is stuck.
  int gap = 0;
  // The cells that this solver leaves blank, or where two solutions differ.
  std::vector<Cell> open;
  std::optional<Difficulty> difficulty;
  uint64_t nodes = 0;  // That it took to prove the puzzle proper.
};

// Reusable; use one per thread. `solution` must solve the puzzle.
class Judge {
 public:
  // The recipe must outlive it.
  Judge(const Recipe& recipe, const dlx::Limits& limits);

  // Right if it is proper. Undecided if that takes long to tell, since such a
  // puzzle would be no pleasure to solve either.
  Judgement Prove(const Puzzle& puzzle, const Grid& solution);

  // Right if the recipe admits its difficulty, or is not graded. The puzzle
  // must be proper, unless `GradingProves`.
  Judgement Grade(const Puzzle& puzzle, const Grid& solution);

  // The techniques of the low grades assume nothing, so a puzzle within their
  // reach is proper.
  bool GradingProves() const { return GradeOf(recipe_.most) <= 1; }

  bool IsOver() const { return !status_.ok() || limits_.IsCancelled(); }
  // The first internal error of any check.
  const absl::Status& status() const { return status_; }

 private:
  const Recipe& recipe_;
  dlx::Limits limits_;
  Checker checker_;
  human::Ladder ladder_;
  absl::Status status_;
};

// The side of a square of as many cells.
int SideOfSquare(const Board& board);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_JUDGE_H_

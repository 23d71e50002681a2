// A puzzle's rules beyond houses and peers, as conditions, with what has been
// worked out about them.

#ifndef SUDOKU_HUMAN_PAPER_CONDITIONS_H_
#define SUDOKU_HUMAN_PAPER_CONDITIONS_H_

#include <deque>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "sudoku/constraints/derived_sums.h"
#include "sudoku/human/paper/condition.h"

namespace gavotte::sudoku::human {

// A condition, and why it holds.
struct Premise {
  const Condition* condition;
  const internal::DerivedSum* derived = nullptr;  // Null for a rule's own.
};

class Conditions {
 public:
  // The rules must outlive it.
  explicit Conditions(const Rules& rules);

  const std::vector<Premise>& own() const { return own_; }
  // What at most so many houses leave over, among the blanks of the grid. They
  // are valid until the next call.
  const std::vector<Premise>& HouseSums(const Grid& grid, int most_houses);

  // Frees what is of no use for another puzzle.
  void ForgetSums();

  // `digits` are those of all cells of the board. The answer is valid until the
  // next call.
  const Analysis& Analyse(const Condition& condition,
                          std::span<const DigitSet> digits);

 private:
  using Question = std::pair<const Condition*, DigitSets>;

  const internal::Model& model_;
  std::deque<Condition> of_rules_;
  std::vector<Premise> own_;

  std::map<internal::Linear, Condition> of_sums_;
  Grid grid_;  // The next three are for this grid.
  int most_houses_ = 0;
  std::vector<internal::DerivedSum> derived_;
  std::vector<Premise> house_sums_;

  Narrower scratch_;
  Question question_;
  absl::flat_hash_map<Question, Analysis> answers_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_PAPER_CONDITIONS_H_

// One thing that a person looks at as a whole: a cage, a line, a dot, or a sum
// that some houses leave over.

#ifndef SUDOKU_HUMAN_PAPER_CONDITION_H_
#define SUDOKU_HUMAN_PAPER_CONDITION_H_

#include <cstdint>
#include <span>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "sudoku/constraints/model.h"
#include "sudoku/human/paper/narrowing.h"

namespace gavotte::sudoku::human {

// A set for each cell or view of a condition.
using DigitSets = absl::InlinedVector<DigitSet, 8>;

// What a condition allows by itself, where its cells that see each other
// differ. A search that runs out of work errs towards allowing.
struct Analysis {
  bool is_possible = false;
  // By its cells: what is left without trying any digit, and with that.
  DigitSets plain;
  DigitSets left;
  // By its views: the digits that must be among their cells.
  DigitSets required;
  // The different sets of digits in the fillings that were tried.
  int cases = 0;
};

class Condition {
 public:
  // Some of its cells, and the cells outside that see them all.
  struct View {
    uint64_t seen;  // By position in `cells`.
    std::vector<Cell> onlookers;
  };

  Condition(const internal::Model& model, std::vector<Part> parts, int origin);

  // Its cells on the board, in order.
  std::span<const Cell> cells() const {
    return std::span(cells_).first(num_on_board_);
  }
  const std::vector<View>& views() const { return views_; }
  int origin() const { return origin_; }
  // If it says just that its digits form one of some sets, those.
  std::span<const DigitSet> sets() const;
  // Whether it says no more than how two cells at a time go together.
  bool is_pairwise() const;

  // `digits` are those of `cells`.
  Analysis Analyse(std::span<const DigitSet> digits, Narrower& scratch) const;

 private:
  class Search;

  void FindViews();

  const internal::Model& model_;
  std::vector<Part> parts_;
  int origin_;
  std::vector<Cell> cells_;  // Any helpers come last.
  size_t num_on_board_;
  std::vector<std::vector<Cell>> peers_;  // By its cells, and among them.
  std::vector<View> views_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_PAPER_CONDITION_H_

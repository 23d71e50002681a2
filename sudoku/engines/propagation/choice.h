// A choice among branches as a constraint, by constructive disjunction: each
// branch is tried on a copy of the candidates, and a digit stays if one of them
// keeps it. A branch is only ever tried on its own premise, so its parts keep
// their notes from one try to the next.

#ifndef SUDOKU_ENGINES_PROPAGATION_CHOICE_H_
#define SUDOKU_ENGINES_PROPAGATION_CHOICE_H_

#include <vector>

#include "sudoku/constraints/primitives.h"
#include "sudoku/engines/propagation/domains.h"
#include "sudoku/engines/propagation/path.h"

namespace gavotte::sudoku::propagation {

class Choice {
 public:
  // The primitive must outlive it. It keeps some notes in `domains`.
  Choice(const internal::AnyOf& any_of, Domains& domains, PathScratch& scratch);

  const std::vector<Cell>& cells() const { return cells_; }

  // Returns false on a contradiction.
  bool Propagate(Domains& domains, PathScratch& scratch);

 private:
  struct Branch {
    std::vector<Path> paths;
    std::vector<Choice> choices;
    std::vector<int> places;  // Of its cells, in `cells_`.
  };

  // Leaves in `kept_` what stays of `sets`, and returns whether a branch is
  // left.
  bool Try(DigitSet* sets, PathScratch& scratch);
  static bool Narrow(Branch& branch, DigitSet* sets, PathScratch& scratch);

  std::vector<Cell> cells_;
  std::vector<Branch> branches_;
  int first_note_;  // A bit for each branch that may still hold.
  std::vector<DigitSet> before_;
  std::vector<DigitSet> kept_;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_CHOICE_H_

// Cells whose digits all differ, and what follows for digits that they must
// hold.

#ifndef SUDOKU_ENGINES_PROPAGATION_CLIQUE_H_
#define SUDOKU_ENGINES_PROPAGATION_CLIQUE_H_

#include <span>
#include <vector>

#include "sudoku/constraints/model.h"
#include "sudoku/engines/propagation/domains.h"

namespace gavotte::sudoku::propagation {

class Clique {
 public:
  Clique(std::vector<Cell> cells, const internal::Model& model);

  const std::vector<Cell>& cells() const { return cells_; }

  // Each of these returns false on a contradiction.

  // If the cells have only as many digits as they are, they hold them all.
  bool Propagate(Domains& domains) const;

  // The digits form one of these sets.
  bool KeepSets(std::span<const DigitSet> sets, Domains& domains) const;

  // The cells hold all of `digits`. One with a single place goes there, and any
  // leaves the cells outside that see all its places.
  bool Require(DigitSet digits, Domains& domains) const;

 private:
  // Cells outside that see the same few cells of the clique.
  struct Onlookers {
    std::vector<Cell> unseen;
    std::vector<Cell> cells;
  };

  std::vector<Cell> cells_;
  std::vector<Onlookers> onlookers_;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_CLIQUE_H_

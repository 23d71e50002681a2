// Cells whose digits all differ, and what follows for digits that they must
// hold.

#ifndef SUDOKU_ENGINES_PROPAGATION_CLIQUE_H_
#define SUDOKU_ENGINES_PROPAGATION_CLIQUE_H_

#include <span>
#include <vector>

#include "sudoku/constraints/model.h"
#include "sudoku/engines/propagation/domains.h"
#include "sudoku/engines/propagation/lanes.h"

namespace gavotte::sudoku::propagation {

class Clique {
 public:
  // It keeps some notes in `domains`.
  Clique(std::vector<Cell> cells, const internal::Model& model,
         Domains& domains);

  const std::vector<Cell>& cells() const { return cells_; }

  // Each of these returns false on a contradiction.

  // If the cells have only as many digits as they are, they hold them all.
  bool Propagate(Domains& domains) const;

  // The cells hold these digits. For this alone they need not all differ.
  bool Hold(DigitSet digits, Domains& domains) const;
  // The digits form one of these sets.
  bool KeepSets(std::span<const Lanes> sets, Domains& domains) const;

  // Some of the cells, whose candidates are `all`, hold one of the sets that
  // are left in the sieve.
  bool KeepSifted(const Sieve& sieve, std::span<const Cell> cells, DigitSet all,
                  Domains& domains) const;

 private:
  struct Census;

  Census TakeCensus(const Domains& domains) const;
  // The cells hold all of `digits`. One with a single place goes there, and any
  // leaves the cells outside that see all its places.
  bool Require(DigitSet digits, const Census& census, Domains& domains) const;
  bool ClearOnlookers(DigitSet digits, Domains& domains) const;

  std::vector<Cell> cells_;
  // Groups of cells outside that see the same few cells of the clique.
  std::vector<std::vector<Cell>> onlookers_;
  // For every four groups and each cell of the clique: all digits in the lanes
  // of the groups that do not see it.
  std::vector<Lanes> unseen_;
  // Each group has a note of the digits that have not been cleared from it yet.
  int first_note_ = 0;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_CLIQUE_H_

// A linear sum that knows which of its cells must differ.
//
// Its cells are split into cliques of one weight. The least and the greatest
// sum of each clique then bound the others. Where little slack is left, it goes
// through the combinations of digits, and with few open cells it is exact.

#ifndef SUDOKU_ENGINES_PROPAGATION_SUM_H_
#define SUDOKU_ENGINES_PROPAGATION_SUM_H_

#include <span>
#include <vector>

#include "sudoku/constraints/model.h"
#include "sudoku/constraints/sums.h"
#include "sudoku/engines/propagation/clique.h"

namespace gavotte::sudoku::propagation {

class Sum {
 public:
  Sum(const internal::Linear& linear, const internal::Model& model,
      Domains& domains);

  const std::vector<Cell>& cells() const { return cells_; }

  // Returns false on a contradiction. Settled cells must have left their peers.
  bool Propagate(Domains& domains) const;

 private:
  struct Part {
    Clique clique;
    int weight;
  };
  struct OpenPart;

  static bool Measure(const Domains& domains, OpenPart& open);
  bool Narrow(const OpenPart& open, int least, int most,
              Domains& domains) const;
  bool KeepCombinations(const OpenPart& open, int least, int most,
                        Domains& domains) const;
  bool SolveFew(std::span<const internal::Linear::Term> terms, int total,
                Domains& domains) const;

  const internal::Model* model_;
  std::vector<Cell> cells_;
  std::vector<Part> parts_;
  int total_;
  // The sets of digits with each count and sum; null on the largest grids.
  const std::vector<std::vector<Lanes>>* combinations_;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_SUM_H_

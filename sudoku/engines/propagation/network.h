// A model's primitives as constraints, which strike out candidates and so wake
// each other.

#ifndef SUDOKU_ENGINES_PROPAGATION_NETWORK_H_
#define SUDOKU_ENGINES_PROPAGATION_NETWORK_H_

#include <span>
#include <variant>
#include <vector>

#include "sudoku/constraints/model.h"
#include "sudoku/engines/propagation/choice.h"
#include "sudoku/engines/propagation/clique.h"
#include "sudoku/engines/propagation/domains.h"
#include "sudoku/engines/propagation/path.h"
#include "sudoku/engines/propagation/sum.h"

namespace gavotte::sudoku::propagation {

class Network {
 public:
  // The model must outlive it.
  explicit Network(const internal::Model& model);

  const internal::Model& model() const { return model_; }
  Domains& domains() { return domains_; }

  // Before any failure, a cell weighs more the more constraints it is in.
  std::vector<double> initial_weights() const;

  // Starts on a puzzle. Returns false if some cell has no candidate.
  bool Load(const Puzzle& puzzle);

  // Returns false on a contradiction.
  bool Propagate();

  // By the automata, since `Load`.
  uint64_t edges_followed() const { return scratch_.edges_followed; }

  // The cells of the constraint that found the last contradiction.
  std::span<const Cell> culprits() const { return culprits_; }

 private:
  struct Sets {
    Clique clique;
    std::vector<Lanes> sets;
  };
  struct Required {
    Clique cells;
    DigitSet digits;
  };
  struct Constraint {
    std::variant<const internal::Pair*, Sum, Clique, Sets, Required, Path,
                 Choice>
        body;
    std::vector<Cell> cells;
    // Whether its own changes can never let it strike more.
    bool finishes = false;
  };

  void AddRequired(const Path& path);
  bool LeavePeers(Cell cell);
  bool Run(const internal::Pair* pair);
  bool Run(const Required& required) {
    return required.cells.Hold(required.digits, domains_);
  }
  bool Run(Path& path);
  bool Run(Choice& choice) { return choice.Propagate(domains_, scratch_); }

  bool Run(const Sum& sum) { return sum.Propagate(domains_); }
  bool Run(const Clique& clique) { return clique.Propagate(domains_); }
  bool Run(const Sets& sets) {
    return sets.clique.KeepSets(sets.sets, domains_);
  }

  const internal::Model& model_;
  std::vector<Constraint>
      constraints_;  // The cheap ones first, as they run first.
  std::vector<Cell> holders_;
  Domains domains_;
  std::vector<Cell> culprits_;
  PathScratch scratch_;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_NETWORK_H_

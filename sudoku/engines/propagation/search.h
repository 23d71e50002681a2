// Backtracking that maintains propagation, and branches on the cell with the
// fewest candidates for its failure weight (Boussemart, Hemery, Lecoutre and
// Sais, "Boosting systematic search by weighting constraints", 2004).
//
// The first guesses are made before anything has failed, so the search restarts
// now and then. It remembers the branch that it leaves, and so meets no
// solution twice (Lecoutre, Sais, Tabary and Vidal, "Nogood recording from
// restarts", 2007).

#ifndef SUDOKU_ENGINES_PROPAGATION_SEARCH_H_
#define SUDOKU_ENGINES_PROPAGATION_SEARCH_H_

#include <cstdint>
#include <vector>

#include "dlx/base/watchdog.h"
#include "sudoku/checker.h"
#include "sudoku/engines/propagation/network.h"

namespace gavotte::sudoku::propagation {

class Search {
 public:
  // The network must outlive it, and serves no other search meanwhile.
  Search(Network& network, const Puzzle& puzzle, uint64_t max_solutions);

  // Goes on for `work` more nodes, or fewer if long automata make them slow.
  // Returns whether the search has ended, which a limit may also make it do.
  bool Advance(uint64_t work, const base::Watchdog& watchdog);

  CheckResult& result() { return result_; }

 private:
  struct Guess {
    Cell cell = -1;  // If every cell is settled.
    DigitSet digit = 0;
  };

  // A step from the root: a guess, or the denial of one that is done with.
  struct Step {
    Guess guess;
    bool is_denial = false;
  };
  using Branch = std::vector<Step>;

  uint64_t WorkDone() const;
  void Descend(Guess guess);
  Cell Backtrack();
  void Restart();
  bool Propagate();
  Guess Choose() const;
  void Blame(Cell guessed);
  void Record();

  Network& network_;
  Domains& domains_;
  uint64_t max_solutions_;
  bool consistent_;
  Branch branch_;
  std::vector<DigitSet> saved_;  // The candidates before each open guess.
  std::vector<Branch> left_branches_;
  double failures_to_restart_;
  double failures_ = 0;  // Since the last restart or solution.
  std::vector<double> weights_;
  double bump_ = 1;
  CheckResult result_;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_SEARCH_H_

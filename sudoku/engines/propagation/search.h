// Backtracking that maintains propagation, and branches on the cell with the
// fewest candidates for its failure weight (Boussemart, Hemery, Lecoutre and
// Sais, "Boosting systematic search by weighting constraints", 2004).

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

  // Goes on for at most `nodes` more. Returns whether the search has ended,
  // which a limit may also make it do.
  bool Advance(uint64_t nodes, const base::Watchdog& watchdog);

  CheckResult& result() { return result_; }

 private:
  struct Guess {
    Cell cell = -1;  // If every cell is settled.
    DigitSet digit = 0;
  };

  Guess Choose() const;
  void Blame(Cell guessed);
  void Record();

  Network& network_;
  Domains& domains_;
  uint64_t max_solutions_;
  bool consistent_;
  std::vector<Guess> guesses_;
  std::vector<DigitSet> saved_;  // The candidates before each guess.
  std::vector<double> weights_;
  double bump_ = 1;
  CheckResult result_;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_SEARCH_H_

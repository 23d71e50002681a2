// The engine for variants: constraint propagation on sets of digits, with
// derived sums and failure weights. propagation/ has its parts.
//
// Clause learning is far quicker on a few puzzles and far slower on most. So on
// a long search for one or two solutions, the two take ever longer turns.

#ifndef SUDOKU_ENGINES_PROPAGATION_SEARCHER_H_
#define SUDOKU_ENGINES_PROPAGATION_SEARCHER_H_

#include <optional>

#include "dlx/engine.h"
#include "sudoku/engines/cover.h"
#include "sudoku/engines/propagation/network.h"
#include "sudoku/engines/searcher.h"

namespace gavotte::sudoku::engines {

class PropagationSearcher final : public OneByOneSearcher {
 public:
  explicit PropagationSearcher(const CheckOptions& options)
      : OneByOneSearcher(options), learner_(options, dlx::Engine::kSat) {}

 private:
  CheckResult Search(const Puzzle& puzzle, uint64_t max_solutions,
                     const dlx::Limits& limits) override;

  CoverSearcher learner_;
  Rules rules_;  // Those of the network, which points into them.
  std::optional<propagation::Network> network_;
};

}  // namespace gavotte::sudoku::engines

#endif  // SUDOKU_ENGINES_PROPAGATION_SEARCHER_H_

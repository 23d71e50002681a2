// The engine for variants: constraint propagation on sets of digits, with
// derived sums and failure weights. propagation/ has its parts.
//
// Clause learning is far quicker on a few puzzles and far slower on most. So on
// a long search for one or two solutions, the two take ever longer turns.

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "dlx/engine.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/engines/cover.h"
#include "sudoku/engines/propagation/search.h"
#include "sudoku/engines/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::engines {
namespace {

class PropagationSearcher final : public OneByOneSearcher {
 public:
  explicit PropagationSearcher(const CheckOptions& options)
      : OneByOneSearcher(options), learner_(options, dlx::Engine::kSat) {}

 private:
  CheckResult Search(const Puzzle& puzzle, uint64_t max_solutions,
                     const dlx::Limits& limits) override {
    const base::Watchdog watchdog(limits);
    if (!network_ || rules_ != puzzle.rules) {
      network_.reset();
      rules_ = puzzle.rules;
      network_.emplace(internal::RuleSet::Of(rules_).model());
    }
    propagation::Search search(*network_, puzzle, max_solutions);
    CheckResult& result = search.result();
    const bool may_learn = max_solutions <= 2 && dlx::HasSatEngine();
    for (uint64_t turn = may_learn ? tuning::kFirstPropagationTurn
                                   : dlx::kNoLimit;
         !search.Advance(turn, watchdog); turn *= 2) {
      dlx::Limits rest = watchdog.Remaining(result.nodes);
      rest.max_nodes =
          std::min(rest.max_nodes, turn / tuning::kPropagatedNodesPerConflict);
      CheckResult learnt = learner_.SearchTimed(puzzle, rest);
      learnt.nodes = result.nodes += learnt.nodes;
      if (learnt.stop != dlx::Stop::kBudget) return learnt;
    }
    return std::move(result);
  }

  CoverSearcher learner_;
  Rules rules_;  // Those of the network, which points into them.
  std::optional<propagation::Network> network_;
};

}  // namespace

std::unique_ptr<Searcher> NewPropagationSearcher(const CheckOptions& options) {
  return std::make_unique<PropagationSearcher>(options);
}

}  // namespace gavotte::sudoku::engines

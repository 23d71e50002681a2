#include "sudoku/engines/propagation_searcher.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "sudoku/constraints/rule_set.h"
#include "sudoku/engines/propagation/search.h"
#include "sudoku/engines/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::engines {

CheckResult PropagationSearcher::Search(const Puzzle& puzzle,
                                        uint64_t max_solutions,
                                        const dlx::Limits& limits) {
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

std::unique_ptr<Searcher> NewPropagationSearcher(const CheckOptions& options) {
  return std::make_unique<PropagationSearcher>(options);
}

}  // namespace gavotte::sudoku::engines

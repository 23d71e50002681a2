#include "sudoku/engines/method_searcher.h"

#include <memory>

#include "sudoku/constraints/traits.h"
#include "sudoku/engines/methods/table.h"
#include "sudoku/engines/table.h"

namespace gavotte::sudoku::engines {

CheckResult MethodSearcher::Search(const Puzzle& puzzle, uint64_t max_solutions,
                                   const dlx::Limits& limits) {
  const bool only_peers =
      !for_peers_.empty() &&
      !internal::FindRuleBeyond(internal::RuleKind::kPeers, puzzle.rules);
  const base::Watchdog watchdog(limits);
  return PuzzleTask{base::Task(watchdog), puzzle, max_solutions, bench_}.Run(
      only_peers ? for_peers_ : methods_);
}

std::unique_ptr<Searcher> NewLinksSearcher(const CheckOptions& options) {
  return std::make_unique<MethodSearcher>(options, kLinksMethods);
}

std::unique_ptr<Searcher> NewSatSearcher(const CheckOptions& options) {
  return std::make_unique<MethodSearcher>(options, kSatMethods);
}

std::unique_ptr<Searcher> NewPropagationSearcher(const CheckOptions& options) {
  return std::make_unique<MethodSearcher>(options, kPropagationMethods);
}

}  // namespace gavotte::sudoku::engines

#include "dlx/internal/queries/few.h"

#include <utility>

#include "dlx/base/table.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/queries/counting.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

FewSolutions FindFew(const Instance& instance, Searcher& plain, size_t wanted,
                     Engine engine, const base::Watchdog& watchdog,
                     bool use_symmetry, bool relax_early) {
  FewTask task{base::Task(watchdog), instance,     wanted,          plain,
               relax_early,          use_symmetry, CountSolutionsOf};
  const uint64_t first_turn = tuning::kFirstSearchTurn +
                              tuning::kFirstTurnPerItem * instance.items.size();
  const Learning learning = base::RowOf(kEngines, engine).learning;
  if (engine == Engine::kWeighted) {
    TakeTurns(kWeightedMethods, task, first_turn, /*growth=*/1);
  } else if (learning == Learning::kInTurns) {
    TakeTurns(kFewMethods, task, first_turn);
  } else if (learning == Learning::kAlone) {
    TakeTurns(kLearningMethods, task);
  } else {
    TakeTurns(kPlainMethods, task);
  }
  return {std::move(task.solutions), task.stop(), task.nodes(),
          task.statistics()};
}

}  // namespace gavotte::dlx::internal

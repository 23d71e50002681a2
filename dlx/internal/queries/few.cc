#include "dlx/internal/queries/few.h"

#include <utility>

#include "dlx/internal/methods/tasks.h"
#include "dlx/internal/queries/counting.h"

namespace gavotte::dlx::internal {

FewSolutions FindFew(const Instance& instance, Searcher& plain, size_t wanted,
                     Engine engine, const base::Watchdog& watchdog,
                     bool use_symmetry, bool relax_early) {
  FewTask task{base::Task(watchdog), instance,     wanted,          plain,
               relax_early,          use_symmetry, CountSolutionsOf};
  task.Schedule(engine).Finish();
  return {std::move(task.solutions), task.stop(), task.nodes(),
          task.statistics()};
}

}  // namespace gavotte::dlx::internal

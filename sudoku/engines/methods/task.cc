#include "sudoku/engines/methods/task.h"

#include <utility>

#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::engines {

CheckResult PuzzleTask::Run(base::MethodTable<PuzzleTask> methods) && {
  TakeTurns(methods, *this, tuning::kFirstPropagationTurn);
  result.stop = stop();
  result.nodes = nodes();
  result.statistics = statistics();
  return std::move(result);
}

}  // namespace gavotte::sudoku::engines

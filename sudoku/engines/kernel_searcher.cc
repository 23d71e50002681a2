// Classic 9x9 puzzles go to the kernels of simd/kernel.h, all at once. Those on
// which the kernels are stuck go on to other methods, and all other puzzles to
// exact cover.

#include <memory>
#include <utility>
#include <vector>

#include "sudoku/engines/method_searcher.h"
#include "sudoku/engines/methods/table.h"
#include "sudoku/engines/simd/kernel.h"
#include "sudoku/engines/table.h"

namespace gavotte::sudoku::engines {
namespace {

using dlx::Stop;

Stop StopOf(simd::Ending ending) {
  constexpr Stop kStops[] = {Stop::kExhausted, Stop::kLimit,     Stop::kBudget,
                             Stop::kDeadline,  Stop::kCancelled, Stop::kBudget};
  return kStops[static_cast<int>(ending)];
}

class KernelSearcher final : public Searcher {
 public:
  explicit KernelSearcher(const CheckOptions& options)
      : options_(options), cover_(options, kCoverMethods) {}

  void SearchAll(std::span<const Assignment> assignments) override {
    tasks_.clear();

    for (const auto& [puzzle, result] : assignments) {
      if (SuitsKernel(puzzle->rules)) {
        tasks_.push_back(KernelTaskOf(*puzzle, *result));
      } else {
        *result = cover_.SearchTimed(*puzzle, options_.limits);
      }
    }
    if (tasks_.empty()) return;

    const double seconds_per_node = RunKernel();
    auto task = tasks_.begin();
    for (const auto& [puzzle, result] : assignments) {
      if (SuitsKernel(puzzle->rules))
        FinishTask(*task++, seconds_per_node, *puzzle, *result);
    }
  }

  void set_limits(const dlx::Limits& limits) override {
    options_.limits = limits;
  }

 private:
  // Returns the time per node, counting each puzzle's root as one.
  double RunKernel() {
    std::unique_ptr<simd::Kernel>& kernel = cover_.bench().kernel;
    if (!kernel) kernel = simd::Kernel::Create(base::ActiveIsa());
    const double start = base::SteadySeconds();
    kernel->Search(tasks_,
                   KernelLimitsOf(options_.max_solutions, options_.limits));
    uint64_t nodes = tasks_.size();
    for (const simd::Task& task : tasks_) nodes += task.nodes;
    return (base::SteadySeconds() - start) / static_cast<double>(nodes);
  }

  void FinishTask(const simd::Task& task, double seconds_per_node,
                  const Puzzle& puzzle, CheckResult& result) {
    result.stop = StopOf(task.ending);
    result.count = task.count;
    result.nodes = task.nodes;
    result.seconds = seconds_per_node * static_cast<double>(task.nodes + 1);
    if (task.count < 1) result.solution.clear();
    if (task.count < 2) result.other_solution.clear();
    result.status = absl::OkStatus();
    result.statistics.Reset(base::SoleTurn("kernel", task.nodes, result.stop));
    if (task.ending == simd::Ending::kStuck) HandOver(puzzle, result);
  }

  // Starts afresh, with what is left of the limits.
  void HandOver(const Puzzle& puzzle, CheckResult& result) {
    dlx::Limits limits = options_.limits;
    limits.timeout -= absl::Seconds(result.seconds);
    const base::Watchdog watchdog(limits);
    const double start = base::SteadySeconds();
    CheckResult again =
        PuzzleTask{base::Task(watchdog, result.statistics), puzzle,
                   options_.max_solutions, cover_.bench()}
            .Run(kStuckMethods);
    again.seconds = result.seconds + base::SteadySeconds() - start;
    if (result.count >= 2) {
      // Whether a long count gets stuck depends on the batch. Keeping the
      // kernel's two solutions keeps the result from depending on it.
      again.solution = std::move(result.solution);
      again.other_solution = std::move(result.other_solution);
    }
    result = std::move(again);
  }

  CheckOptions options_;
  MethodSearcher cover_;  // Its workbench has the kernel.
  std::vector<simd::Task> tasks_;
};

}  // namespace

std::unique_ptr<Searcher> NewKernelSearcher(const CheckOptions& options) {
  return std::make_unique<KernelSearcher>(options);
}

}  // namespace gavotte::sudoku::engines

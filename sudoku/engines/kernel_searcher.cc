// Classic 9x9 puzzles go to the kernels of simd/kernel.h,
// all at once. Other puzzles, and those on which they are stuck, go to
// exact cover.

#include <memory>
#include <utility>
#include <vector>

#include "sudoku/engines/cover.h"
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
      : options_(options), cover_(options, dlx::Engine::kAuto) {}

  void SearchAll(std::span<const Assignment> assignments) override {
    tasks_.clear();

    for (const auto& [puzzle, result] : assignments) {
      if (SuitsKernel(puzzle->rules)) {
        tasks_.push_back(TaskOf(*puzzle, *result));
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
  static simd::Task TaskOf(const Puzzle& puzzle, CheckResult& result) {
    return {puzzle.clues.data(),
            puzzle.candidates.empty() ? nullptr : puzzle.candidates.data(),
            {&result.solution, &result.other_solution}};
  }

  // Returns the time per node, counting each puzzle's root as one.
  double RunKernel() {
    if (!kernel_) kernel_ = simd::Kernel::Create(base::ActiveIsa());
    const double start = base::SteadySeconds();
    kernel_->Search(tasks_,
                    {.solutions = options_.max_solutions,
                     .nodes = options_.limits.max_nodes,
                     .seconds = absl::ToDoubleSeconds(options_.limits.timeout),
                     .cancel = options_.limits.cancel,
                     .poll = options_.limits.poll});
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
    if (task.ending == simd::Ending::kStuck) HandOver(puzzle, result);
  }

  // Succeeds only if there is at most one solution, so that the order of the
  // search cannot show.
  bool ProveOnAllLanes(const Puzzle& puzzle, const dlx::Limits& limits,
                       CheckResult& result) {
    CheckResult found;
    simd::Task task = TaskOf(puzzle, found);
    kernel_->Search({&task, 1},
                    {.patience = UINT32_MAX,
                     .seconds = absl::ToDoubleSeconds(limits.timeout),
                     .cancel = limits.cancel,
                     .poll = limits.poll,
                     .in_any_order = true,
                     .rounds = tuning::kRoundsOfAllLanes});
    if (task.ending != simd::Ending::kExhausted) return false;
    found.count = task.count;
    found.nodes = result.nodes + task.nodes;
    result = std::move(found);
    return true;
  }

  // Starts afresh by exact cover, with what is left of the limits.
  void HandOver(const Puzzle& puzzle, CheckResult& result) {
    dlx::Limits rest = options_.limits;
    if (rest.max_nodes != dlx::kNoLimit) rest.max_nodes -= result.nodes;
    rest.timeout -= absl::Seconds(result.seconds);
    const base::Watchdog watchdog(rest);
    const double start = base::SteadySeconds();
    const bool may_use_all_lanes =
        options_.max_solutions == 2 && rest.max_nodes == dlx::kNoLimit;
    if (may_use_all_lanes) rest.max_nodes = tuning::kCoverNodesBeforeAllLanes;
    CheckResult again = cover_.SearchTimed(puzzle, rest);
    if (may_use_all_lanes && again.stop == Stop::kBudget &&
        !ProveOnAllLanes(puzzle, watchdog.Remaining(0), again))
      again = cover_.SearchTimed(puzzle, watchdog.Remaining(0));
    again.nodes += result.nodes;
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
  CoverSearcher cover_;
  std::unique_ptr<simd::Kernel> kernel_;
  std::vector<simd::Task> tasks_;
};

}  // namespace

std::unique_ptr<Searcher> NewKernelSearcher(const CheckOptions& options) {
  return std::make_unique<KernelSearcher>(options);
}

}  // namespace gavotte::sudoku::engines

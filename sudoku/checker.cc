#include "sudoku/checker.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "dlx/base/watchdog.h"
#include "dlx/solver.h"
#include "sudoku/encoder.h"
#include "sudoku/internal/backtracker.h"
#include "sudoku/simd/kernel.h"

namespace gavotte::sudoku {
namespace {

using base::SteadySeconds;
using dlx::Stop;

inline Verdict VerdictOf(const Puzzle& puzzle, const CheckResult& result) {
  if (dlx::IsUndecided(result.stop)) {
    return FindClash(puzzle) ? Verdict::kUnsolvable : Verdict::kUndecided;
  }
  if (result.count == 0) return Verdict::kUnsolvable;
  if (result.count > 1) return Verdict::kMultiple;
  return result.stop == Stop::kExhausted ? Verdict::kUnique : Verdict::kSolved;
}

Stop StopOf(simd::Ending ending) {
  constexpr Stop kStops[] = {Stop::kExhausted, Stop::kLimit,     Stop::kBudget,
                             Stop::kDeadline,  Stop::kCancelled, Stop::kBudget};
  return kStops[static_cast<int>(ending)];
}

}  // namespace

std::string_view VerdictName(Verdict verdict) {
  static constexpr std::string_view kNames[] = {
      "unique", "multiple", "unsolvable", "malformed", "undecided", "solved"};
  return kNames[static_cast<int>(verdict)];
}

class Checker::Impl {
 public:
  explicit Impl(const CheckOptions& options) : options_(options) {
    if (options_.max_solutions == 0) options_.max_solutions = dlx::kNoLimit;
  }

  void CheckAll(std::span<const Puzzle* const> puzzles,
                std::span<CheckResult> results) {
    tasks_.clear();
    task_positions_.clear();
    witnesses_.resize(
        std::max(witnesses_.size(), puzzles.size() * 2 * simd::kCells));
    for (size_t i = 0; i < puzzles.size(); ++i) {
      if (puzzles[i] == nullptr || !Validate(*puzzles[i]).ok()) {
        results[i] = {.verdict = Verdict::kMalformed};
      } else if (SuitsKernel(puzzles[i]->rules)) {
        AddTask(*puzzles[i]);
        task_positions_.push_back(i);
      } else {
        results[i] = CheckAlone(*puzzles[i], options_.limits);
      }
    }
    if (tasks_.empty()) return;

    const double seconds_per_node = RunKernel();
    for (size_t t = 0; t < tasks_.size(); ++t) {
      const size_t i = task_positions_[t];
      FinishTask(tasks_[t], seconds_per_node, *puzzles[i], results[i]);
    }
  }

 private:
  bool SuitsKernel(const Rules& rules) const {
    return rules.size() == 9 && rules.is_classic() &&
           (options_.engine == Engine::kAuto ||
            options_.engine == Engine::kSimd);
  }

  void AddTask(const Puzzle& puzzle) {
    simd::Task& task = tasks_.emplace_back();
    task.clues = puzzle.clues.data();
    if (!puzzle.candidates.empty()) task.candidates = puzzle.candidates.data();
    uint8_t* const room = &witnesses_[(tasks_.size() - 1) * 2 * simd::kCells];
    task.solutions[0] = room;
    task.solutions[1] = room + simd::kCells;
  }

  // Returns the time per node, counting each puzzle's root as one.
  double RunKernel() {
    if (!kernel_) kernel_ = simd::Kernel::Create(base::ActiveIsa());
    const double start = SteadySeconds();
    kernel_->Search(tasks_,
                    {.solutions = options_.max_solutions,
                     .nodes = options_.limits.max_nodes,
                     .seconds = absl::ToDoubleSeconds(options_.limits.timeout),
                     .cancel = options_.limits.cancel});
    uint64_t nodes = tasks_.size();
    for (const simd::Task& task : tasks_) nodes += task.nodes;
    return (SteadySeconds() - start) / static_cast<double>(nodes);
  }

  void FinishTask(const simd::Task& task, double seconds_per_node,
                  const Puzzle& puzzle, CheckResult& result) {
    result.stop = StopOf(task.ending);
    result.count = task.count;
    result.nodes = task.nodes;
    result.seconds = seconds_per_node * static_cast<double>(task.nodes + 1);
    const auto [first, second] = task.solutions;
    result.solution.assign(first, first + (task.count >= 1 ? simd::kCells : 0));
    result.other_solution.assign(second,
                                 second + (task.count >= 2 ? simd::kCells : 0));
    result.verdict = VerdictOf(puzzle, result);
    if (task.ending == simd::Ending::kStuck) HandOver(puzzle, result);
  }

  void HandOver(const Puzzle& puzzle, CheckResult& result) {
    dlx::Limits rest = options_.limits;
    if (rest.max_nodes != dlx::kNoLimit) rest.max_nodes -= result.nodes;
    rest.timeout -= absl::Seconds(result.seconds);
    CheckResult again = CheckAlone(puzzle, rest);
    again.nodes += result.nodes;
    again.seconds += result.seconds;
    if (result.count >= 2) {
      // Whether a long count gets stuck depends on the batch; these do not.
      again.solution = std::move(result.solution);
      again.other_solution = std::move(result.other_solution);
    }
    result = std::move(again);
  }

  CheckResult CheckAlone(const Puzzle& puzzle, const dlx::Limits& limits) {
    // Setting up the searches of a long batch would delay the end by seconds.
    if (limits.cancel != nullptr && *limits.cancel)
      return {.stop = Stop::kCancelled};

    const double start = SteadySeconds();
    CheckResult result =
        options_.engine == Engine::kBacktrack
            ? internal::Backtrack(puzzle, options_.max_solutions, limits)
            : SearchCover(puzzle, limits);
    result.verdict = VerdictOf(puzzle, result);
    result.seconds = SteadySeconds() - start;
    return result;
  }

  CheckResult SearchCover(const Puzzle& puzzle, const dlx::Limits& limits) {
    dlx::Solver& solver = SolverFor(puzzle.rules);
    dlx::Query query = EncodeClues(puzzle);
    query.limits = limits;
    const dlx::UniquenessResult found = Search(solver, query);
    CheckResult result{.stop = found.stop,
                       .count = found.witnesses.size(),
                       .nodes = found.nodes};
    if (result.count >= 1)
      result.solution = DecodeSolution(puzzle.rules, found.witnesses[0]);
    if (result.count >= 2)
      result.other_solution = DecodeSolution(puzzle.rules, found.witnesses[1]);
    if (options_.max_solutions <= 2) return result;
    result.count += solver.Skip(options_.max_solutions - result.count);
    result.stop = solver.stop();
    result.nodes = solver.nodes();
    return result;
  }

  // The first one or two solutions. A valid puzzle makes a valid query, so only
  // a fault within an engine could fail, and that leaves the puzzle undecided.
  dlx::UniquenessResult Search(dlx::Solver& solver,
                               const dlx::Query& query) const {
    dlx::UniquenessResult found{.stop = Stop::kBudget};
    if (options_.max_solutions == 2)
      return solver.CheckUniqueness(query).value_or(found);
    if (options_.max_solutions == 1) {
      const dlx::FirstResult first = solver.FindFirst(query).value_or(
          dlx::FirstResult{.stop = found.stop});
      if (first.solution) found.witnesses.push_back(*first.solution);
      found.stop = first.stop;
      found.nodes = first.nodes;
    } else if (solver.Start(query).ok()) {
      while (const dlx::Solution* solution =
                 found.witnesses.size() < 2 ? solver.Next() : nullptr)
        found.witnesses.push_back(*solution);
    }
    return found;
  }

  dlx::Solver& SolverFor(const Rules& rules) {
    // A file may alternate between a few sizes.
    constexpr size_t kSolversKept = 4;
    for (auto& [known, solver] : solvers_) {
      if (known == rules) return solver;
    }
    if (solvers_.size() == kSolversKept) solvers_.erase(solvers_.begin());
    const dlx::Engine engine =
        options_.engine == Engine::kDlx   ? dlx::Engine::kLinks
        : options_.engine == Engine::kSat ? dlx::Engine::kSat
                                          : dlx::Engine::kAuto;
    return solvers_.emplace_back(rules, dlx::Solver(EncodeRules(rules), engine))
        .second;
  }

  CheckOptions options_;
  std::unique_ptr<simd::Kernel> kernel_;
  std::vector<simd::Task> tasks_;
  std::vector<size_t> task_positions_;
  std::vector<uint8_t> witnesses_;
  std::vector<std::pair<Rules, dlx::Solver>> solvers_;
};

Checker::Checker(const CheckOptions& options)
    : impl_(std::make_unique<Impl>(options)) {}
Checker::Checker(Checker&&) noexcept = default;
Checker& Checker::operator=(Checker&&) noexcept = default;
Checker::~Checker() = default;

CheckResult Checker::Check(const Puzzle& puzzle) {
  return std::move(CheckAll({&puzzle, 1}).front());
}

std::vector<CheckResult> Checker::CheckAll(std::span<const Puzzle> puzzles) {
  std::vector<const Puzzle*> pointers;
  pointers.reserve(puzzles.size());
  for (const Puzzle& puzzle : puzzles) pointers.push_back(&puzzle);
  std::vector<CheckResult> results;
  CheckAll(pointers, results);
  return results;
}

void Checker::CheckAll(std::span<const Puzzle* const> puzzles,
                       std::vector<CheckResult>& results) {
  results.resize(puzzles.size());
  impl_->CheckAll(puzzles, results);
}

}  // namespace gavotte::sudoku

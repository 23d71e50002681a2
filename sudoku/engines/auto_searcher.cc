// The default engine, which only sorts the puzzles. Classic 9x9 is for the
// kernels, and most else for propagation. Where rules merely say that cells
// differ, exact cover counts sooner, and has more ways to end a long search.

#include <algorithm>
#include <memory>

#include "sudoku/constraints/traits.h"
#include "sudoku/engines/cover.h"
#include "sudoku/engines/propagation_searcher.h"
#include "sudoku/engines/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::engines {
namespace {

// For all but classic 9x9.
class VariantSearcher final : public OneByOneSearcher {
 public:
  explicit VariantSearcher(const CheckOptions& options)
      : OneByOneSearcher(options),
        propagation_(options),
        cover_(options, dlx::Engine::kAuto) {}

 private:
  CheckResult Search(const Puzzle& puzzle, uint64_t max_solutions,
                     const dlx::Limits& limits) override {
    if (internal::FindRuleBeyond(internal::RuleKind::kPeers, puzzle.rules))
      return propagation_.SearchTimed(puzzle, limits);
    if (max_solutions > 2) return cover_.SearchTimed(puzzle, limits);
    const base::Watchdog watchdog(limits);
    dlx::Limits briefly = limits;
    briefly.max_nodes = std::min(
        limits.max_nodes, tuning::PropagatedBeforeCover(puzzle.rules.size()));
    CheckResult first = propagation_.SearchTimed(puzzle, briefly);
    if (first.stop != dlx::Stop::kBudget || first.nodes >= limits.max_nodes)
      return first;
    CheckResult second =
        cover_.SearchTimed(puzzle, watchdog.Remaining(first.nodes));
    second.nodes += first.nodes;
    return second;
  }

  PropagationSearcher propagation_;
  CoverSearcher cover_;
};

class AutoSearcher final : public Searcher {
 public:
  explicit AutoSearcher(const CheckOptions& options)
      : options_(options), classic_(NewKernelSearcher(options)) {}

  void SearchAll(std::span<const Assignment> assignments) override {
    while (!assignments.empty()) {
      const bool is_classic = SuitsKernel(assignments[0].puzzle->rules);
      size_t count = 1;
      while (count < assignments.size() &&
             SuitsKernel(assignments[count].puzzle->rules) == is_classic)
        ++count;
      if (!is_classic && !variants_)
        variants_ = std::make_unique<VariantSearcher>(options_);
      (is_classic ? classic_ : variants_)->SearchAll(assignments.first(count));
      assignments = assignments.subspan(count);
    }
  }

  void set_limits(const dlx::Limits& limits) override {
    options_.limits = limits;
    classic_->set_limits(limits);
    if (variants_) variants_->set_limits(limits);
  }

 private:
  CheckOptions options_;
  std::unique_ptr<Searcher> classic_;
  std::unique_ptr<Searcher> variants_;
};

}  // namespace

std::unique_ptr<Searcher> NewAutoSearcher(const CheckOptions& options) {
  return std::make_unique<AutoSearcher>(options);
}

}  // namespace gavotte::sudoku::engines

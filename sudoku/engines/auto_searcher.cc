// The default engine, which only sorts the puzzles. Where rules merely say that
// cells differ, the kernels or exact cover are quickest. Where it matters which
// digit is which, propagation is.

#include <memory>
#include <vector>

#include "sudoku/constraints/traits.h"
#include "sudoku/engines/table.h"

namespace gavotte::sudoku::engines {
namespace {

class AutoSearcher final : public Searcher {
 public:
  explicit AutoSearcher(const CheckOptions& options)
      : options_(options), plain_(NewKernelSearcher(options)) {}

  void SearchAll(std::span<const Assignment> assignments) override {
    while (!assignments.empty()) {
      const bool has_values = HasValues(assignments[0]);
      size_t count = 1;
      while (count < assignments.size() &&
             HasValues(assignments[count]) == has_values)
        ++count;
      if (has_values && !propagation_)
        propagation_ = NewPropagationSearcher(options_);
      (has_values ? propagation_ : plain_)->SearchAll(assignments.first(count));
      assignments = assignments.subspan(count);
    }
  }

  void set_limits(const dlx::Limits& limits) override {
    options_.limits = limits;
    plain_->set_limits(limits);
    if (propagation_) propagation_->set_limits(limits);
  }

 private:
  static bool HasValues(const Assignment& assignment) {
    const Rules& rules = assignment.puzzle->rules;
    return !rules.is_classic() &&
           internal::FindRuleBeyond(internal::RuleKind::kPeers, rules);
  }

  CheckOptions options_;
  std::unique_ptr<Searcher> plain_;
  std::unique_ptr<Searcher> propagation_;
};

}  // namespace

std::unique_ptr<Searcher> NewAutoSearcher(const CheckOptions& options) {
  return std::make_unique<AutoSearcher>(options);
}

}  // namespace gavotte::sudoku::engines

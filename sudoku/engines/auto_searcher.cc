// The default engine, which only sorts the puzzles. Classic 9x9 is for the
// kernels, and all else for a table of methods.

#include <memory>

#include "sudoku/engines/method_searcher.h"
#include "sudoku/engines/methods/table.h"
#include "sudoku/engines/table.h"

namespace gavotte::sudoku::engines {
namespace {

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
        variants_ = std::make_unique<MethodSearcher>(
            options_, kPropagationMethods, kPeerMethods);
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

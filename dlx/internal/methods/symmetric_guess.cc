// Looks for a solution that some random symmetry of the problem takes to itself
// (Kramer and Mesner, 1976). That is a far smaller search, and is how most
// designs were first found. A failure proves nothing.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/base/random.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/optimise/subproblem.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/symmetry/kept_solutions.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

using Images = std::vector<OptionId>;

class SymmetricGuess final : public base::Method<FewTask> {
 public:
  explicit SymmetricGuess(FewTask& task)
      : Method(task), pool_(task.generators) {
    pool_.push_back(pool_[0]);
  }

  static uint64_t Share(const FewTask& task, Round round) {
    return task.wanted == 1 && !task.generators.empty()
               ? tuning::kSymmetricGuessShare * round.turn
               : 0;
  }

  Outcome Advance(uint64_t work) override {
    for (credit_ += AsCredit(work); credit_ > 0 && !task_.Check();) {
      if (std::optional<Solution> found =
              Try(RandomSymmetry(), work / tuning::kGuessesPerTurn))
        return task_.Answer({*std::move(found)});
    }
    return Outcome::kPaused;
  }

 private:
  // By product replacement (Celler and others, 1995). A power of the product
  // has shorter cycles, and so keeps more solutions.
  Images RandomSymmetry() {
    const int size = static_cast<int>(pool_.size());
    int changed = 0;
    for (int step = 0; step < tuning::kProductsPerGuess; ++step) {
      changed = random_.Below(size);
      const Images& other =
          pool_[(changed + 1 + random_.Below(size - 1)) % size];
      for (OptionId& image : pool_[changed]) image = other[image];
    }
    const Images& product = pool_[changed];
    Images power = product;
    for (int exponent = 1 + random_.Below(tuning::kGreatestGuessPower);
         exponent > 1; --exponent) {
      for (OptionId& image : power) image = product[image];
    }
    return power;
  }

  std::optional<Solution> Try(const Images& symmetry, uint64_t nodes) {
    const Kept kept = KeptSolutions(task_.instance, symmetry);
    const Root root(kept.instance, {});
    credit_ -= AsCredit(task_.instance.entries.size());
    task_.Charge(1);
    if (root.is_refuted()) return std::nullopt;
    Searcher& searcher = searchers_.Start(root.instance(), Engine::kAuto);
    Searcher::Event event = Searcher::Event::kPaused;
    while (event == Searcher::Event::kPaused && searcher.nodes() <= nodes &&
           !task_.Check()) {
      const uint64_t before = searcher.nodes();
      event = searcher.Next(task_.Allow(
          tuning::SolverNodesPerCheck(root.instance().entries.size())));
      task_.Charge(searcher.nodes() - before);
    }
    credit_ -= AsCredit(searcher.nodes());
    if (event != Searcher::Event::kSolution) return std::nullopt;
    Solution cycles;
    root.residual().Complete(searcher.Chosen(), cycles);
    Solution found;
    for (const OptionId cycle : cycles)
      found.insert(found.end(), kept.originals[cycle].begin(),
                   kept.originals[cycle].end());
    return IsSolution(task_.instance, found) ? std::optional(found)
                                             : std::nullopt;
  }

  std::vector<Images> pool_;  // At least two, which generate the group.
  base::Random random_{0};
  Searchers searchers_;
  int64_t credit_ = 0;
};

}  // namespace

const FewMethod kSymmetricGuess = {"symmetric guess", SymmetricGuess::Share,
                                   base::Start<SymmetricGuess>};

}  // namespace gavotte::dlx::internal

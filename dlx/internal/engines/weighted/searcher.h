// Search that learns where the trouble is (Boussemart, Hemery, Lecoutre and
// Sais, "Boosting systematic search by weighting constraints", 2004).
//
// An item gains weight whenever it runs out of options, and the search branches
// on the item with the fewest options for its weight. So a small knot is not
// refuted anew below every choice that has nothing to do with it. Branching is
// binary, "take this option" and then "do without it", so that the item can
// change as soon as the weights do.

#ifndef DLX_INTERNAL_ENGINES_WEIGHTED_SEARCHER_H_
#define DLX_INTERNAL_ENGINES_WEIGHTED_SEARCHER_H_

#include <cstdint>
#include <memory>
#include <vector>

#include "dlx/internal/engines/searcher.h"

namespace gavotte::dlx::internal {

class WeightedSearcher : public Searcher {
 public:
  enum class Guide : uint8_t {
    // Weights that remember about one run.
    kRecentFailures,
    // Weights that remember as long as those of a count.
    kAllFailures,
    // The same, but each run follows `Beliefs`, which must fit, down to its
    // first failure. Their sweeps count as nodes.
    kBeliefs,
  };

  static std::unique_ptr<WeightedSearcher> Create();

  // Call it after `Start`. Until the first solution, the search then tries the
  // most promising option first, and starts again after ever more failures
  // (Luby, Sinclair and Zuckerman, 1993), so that one bad early choice cannot
  // hold it for ever. It may not be split.
  virtual void Hunt(Guide guide) = 0;

  // By item, for `Instance::weights`.
  virtual std::vector<float> Weights() const = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_WEIGHTED_SEARCHER_H_

// Cuts a count into fewer cases than a plain search would have.
//
// Every solution has exactly `need` options of an exact item. Two of its
// options are in equally many solutions if some symmetry keeps the item and
// exchanges them. So one option of each such orbit is tried, and weighed by the
// orbit's size. Each case is then searched for symmetries afresh, since what is
// left of a problem often has more than it inherits.

#ifndef DLX_INTERNAL_SYMMETRY_SPLIT_H_
#define DLX_INTERNAL_SYMMETRY_SPLIT_H_

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "dlx/internal/instance.h"
#include "dlx/internal/symmetry/problem_graph.h"

namespace gavotte::dlx::internal {

struct WeightedCase {
  Assumptions assumptions;
  int32_t weight = 1;
  bool keeps_symmetry = true;  // False if it inherits only the identity.
};

// The count is the weighted sum of those of the cases, divided by `divisor`.
struct Split {
  std::vector<WeightedCase> cases;  // The heaviest comes first.
  int32_t divisor = 1;
  double gain = 1;  // How many times as small the search is likely to get.
};

// None if no item gains enough. `group` comes from a whole search of `graph`.
std::optional<Split> SplitByOrbits(const ProblemGraph& graph,
                                   const GraphAnswer& group);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_SPLIT_H_

// Cuts a count into fewer cases than a plain search would have.
//
// There are two ways. Both need exact items, and give cases whose counts add up
// to the whole if each is weighed by the number of cases that it stands for.
//
// On one item. Two of its options are in equally many solutions if a symmetry
// keeps the item and exchanges them. So one option of each such orbit is tried.
// That loses the symmetries that move the item, which a large group can afford.
//
// On a few items that the group exchanges, such as the corners of a board.
// Their options are put into ranks that the group keeps. A case says which of
// the items have the lowest rank, and what it is. One of each orbit of such
// cases is tried.
//
// Each case is then searched for symmetries afresh, since what is left of a
// problem often has more than it inherits.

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

// None if no way gains enough. `group` comes from a whole search of `graph`.
// `reached` tells for each option whether the plain search usually gets as far
// as that. Cases that differ only beyond there would repeat each other's work.
std::optional<Split> SplitByOrbits(const ProblemGraph& graph,
                                   const GraphAnswer& group,
                                   const std::vector<bool>& reached);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_SPLIT_H_

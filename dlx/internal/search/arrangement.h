// Makes a count independent of how the problem was written down.
//
// Parts that share no item are counted apart. Within a part, the memo table
// needs an order of the items with a narrow frontier: few items that options of
// the earlier ones reach, and that are not yet passed themselves. The number of
// sub-problems grows exponentially with it.

#ifndef DLX_INTERNAL_SEARCH_ARRANGEMENT_H_
#define DLX_INTERNAL_SEARCH_ARRANGEMENT_H_

#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// Some items of an instance, with their options. As in a `Residual`, the
// primary items come first.
struct Part {
  Instance instance;
  std::vector<OptionId> original;
};

// The connected components that have options, smallest first. With `reorder`,
// their items and options may be in a better order, if there is time.
// `instance` comes from a `Root`.
std::vector<Part> IndependentParts(const Instance& instance, bool reorder,
                                   const base::Watchdog& watchdog);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_ARRANGEMENT_H_

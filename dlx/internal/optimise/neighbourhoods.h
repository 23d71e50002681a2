// Picks options of a solution that have a chance of being replaced together.
//
// It walks from an option that is free to another on one of its items, and
// frees those of the solution that stand in the way of that. Each walk heeds
// only some kinds of item. On a roster, one then frees a few nurses and the
// next a few days.

#ifndef DLX_INTERNAL_OPTIMISE_NEIGHBOURHOODS_H_
#define DLX_INTERNAL_OPTIMISE_NEIGHBOURHOODS_H_

#include <cstdint>
#include <span>
#include <vector>

#include "dlx/base/random.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/symmetry/columns.h"

namespace gavotte::dlx::internal {

class Neighbourhoods {
 public:
  // Both must outlive this.
  Neighbourhoods(const Instance& instance, std::span<const int64_t> costs);

  // Forces all but about `size` options of `solution`. With `must_differ`, it
  // also forbids one of those.
  Assumptions Pick(const Solution& solution, size_t size, bool must_differ,
                   base::Random& random) const;

 private:
  OptionId PickSeed(const Solution& solution, base::Random& random) const;

  const Instance& instance_;
  const std::span<const int64_t> costs_;
  const std::vector<ItemColumn> columns_;
  std::vector<uint64_t> kinds_;  // A hash of what each item is like.
};

// Makes in `target` the changes that lead from `before` to `after`. All are
// sorted, and so is the result, which need not be a solution.
Solution WithChanges(const Solution& target, const Solution& before,
                     const Solution& after);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_NEIGHBOURHOODS_H_

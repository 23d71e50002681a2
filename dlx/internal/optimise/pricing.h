// Lagrangian relaxation: turns costs into a lower bound and non-negative
// penalties. The prices are the multipliers, and the excesses the reduced
// costs.
//
// Give each item a price, and charge each option only what its cost exceeds its
// items' prices. A solution then costs the sum of the prices, plus those
// excesses, plus the price of each item that it leaves short of its best use.
// Prices near the optimum of the linear relaxation make the sum a tight bound,
// and leave few options that a cheap solution can afford.

#ifndef DLX_INTERNAL_OPTIMISE_PRICING_H_
#define DLX_INTERNAL_OPTIMISE_PRICING_H_

#include <cstdint>
#include <span>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// Has the same solutions as the instance that was priced, one to one.
struct PricedInstance {
  Instance instance;
  std::vector<OptionId> original;  // -1 for a further option.
};

struct Pricing {
  // No solution that costs at most `cost` has greater penalties than this.
  int64_t AllowanceFor(int64_t cost) const;
  // The reverse: no solution with at least this penalty costs less.
  int64_t LeastCostOf(int64_t penalty) const;

  PricedInstance plain;  // Charges only the options that a solution takes.
  // Further options charge for what it leaves unused. That prunes much more,
  // but they are more to branch on, which can also ruin a search.
  PricedInstance tight;
  __int128 bound = 0;  // In units of 2^-shift of a cost.
  int shift = 0;
};

Pricing Price(const Instance& instance, std::span<const int64_t> costs,
              size_t most_rounds, const base::Watchdog& watchdog);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_PRICING_H_

// The cheapest solutions, by iterative deepening on the cost (Korf's IDA*,
// 1985).
//
// pricing.h turns the costs into a lower bound and a penalty for each option.
// The ordinary engines then list the solutions whose penalties stay under a
// cap, and the cap grows until the best so far are proved. Its nodes are a
// thousand times as cheap as those of a linear programme, so it wins where the
// relaxation is weak.

#ifndef DLX_INTERNAL_OPTIMISE_CAPPED_SEARCH_H_
#define DLX_INTERNAL_OPTIMISE_CAPPED_SEARCH_H_

#include <atomic>
#include <cstdint>
#include <functional>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/optimise/incumbents.h"
#include "dlx/internal/optimise/pricing.h"
#include "dlx/internal/search/driver.h"

namespace gavotte::dlx::internal {

class CappedSearch {
 public:
  // `instance` comes from a `Residual`.
  CappedSearch(const Instance& instance, Incumbents& incumbents,
               size_t most_pricing_rounds, const base::Watchdog& watchdog);

  // Takes a turn of about so many nodes. Returns `kLimit` if it needs another,
  // which must be longer, since part of the work is done again.
  Stop Advance(uint64_t turn, const DriverSettings& settings);

  // Threads find solutions in no fixed order, yet the result must be fixed. If
  // few tie for the last place, all have been found, and the first by their
  // options win. If many do, this picks among them by a search in a fixed
  // order.
  Stop PickAmongTies(uint64_t first_turn, const DriverSettings& settings);

  // Each solution that would improve on the incumbents costs at least this.
  int64_t LeastCost() const { return pricing_.LeastCostOf(proved_penalty_); }
  uint64_t nodes() const { return nodes_; }

 private:
  void Begin(const DriverSettings& settings);
  Stop Search(const PricedInstance& priced, int64_t cap, uint64_t turn);
  Stop Drive(const PricedInstance& priced,
             const std::atomic<int64_t>& allowance, uint64_t turn,
             bool in_order, std::function<bool(const Solution&)> on_solution);
  int64_t Needed() const;

  Incumbents& incumbents_;
  const Pricing pricing_;
  int64_t cap_;
  int64_t proved_penalty_ = 0;  // Every solution with less has been seen.
  uint64_t nodes_under_last_cap_ = 0;
  int slow_growth_ = 0;
  uint64_t nodes_ = 0;
  uint64_t work_ = 0;  // The same, each with its weight.

  // For the present turn.
  DriverSettings settings_;
  base::Watchdog watchdog_;
  uint64_t first_node_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_CAPPED_SEARCH_H_

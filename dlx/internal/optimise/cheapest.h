// The cheapest solutions, by branch and bound with iterative deepening on the
// cost (Korf's IDA*, 1985).
//
// pricing.h turns the costs into a lower bound and a penalty for each option.
// The ordinary engines then list the solutions whose penalties stay under a
// cap, and the cap grows until the best so far are proved.

#ifndef DLX_INTERNAL_OPTIMISE_CHEAPEST_H_
#define DLX_INTERNAL_OPTIMISE_CHEAPEST_H_

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "dlx/internal/instance.h"
#include "dlx/internal/search/driver.h"

namespace gavotte::dlx::internal {

struct Cheapest {
  std::vector<std::pair<int64_t, Solution>> solutions;  // With costs, in order.
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
};

// `instance` comes from a `Residual`. Of `settings`, the engine, threads,
// limits and progress count.
Cheapest FindCheapestOf(const Instance& instance,
                        std::span<const int64_t> costs, size_t wanted,
                        const DriverSettings& settings);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_CHEAPEST_H_

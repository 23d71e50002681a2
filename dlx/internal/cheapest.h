// Branch and bound for the cheapest solutions.

#ifndef DLX_INTERNAL_CHEAPEST_H_
#define DLX_INTERNAL_CHEAPEST_H_

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "dlx/internal/driver.h"
#include "dlx/internal/instance.h"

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

#endif  // DLX_INTERNAL_CHEAPEST_H_

// Looks for the cheapest solutions.

#ifndef DLX_INTERNAL_QUERIES_CHEAPEST_H_
#define DLX_INTERNAL_QUERIES_CHEAPEST_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "dlx/internal/instance.h"
#include "dlx/internal/search/driver.h"
#include "dlx/statistics.h"

namespace gavotte::dlx::internal {

struct CheapestRequest {
  std::vector<int64_t> costs;
  size_t wanted = 1;
  std::optional<Solution> start;
  bool use_symmetry = true;
  // Only the engine, threads, limits and progress count.
  DriverSettings settings;
  // Called before each report of progress, with a lower bound and the best
  // cost.
  std::function<void(int64_t, std::optional<int64_t>)> on_bounds;
};

struct Cheapest {
  std::vector<Solution> solutions;  // In order.
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  std::optional<int64_t> lower_bound;  // None if there is no solution.
  Statistics statistics;
};

// `instance` comes from a `Residual`.
Cheapest FindCheapestOf(const Instance& instance, CheapestRequest request);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_QUERIES_CHEAPEST_H_

// The cheapest solutions, by a race of two searches.
//
// Branch and bound wins where the linear relaxation is tight, and the capped
// search where it is weak. They share their solutions and take ever longer
// turns, of which the one with the better bound gets most. Turns are measured
// in work and run on one thread, so the race goes alike on every run. If the
// capped search leads for long, it goes on alone and on all threads.

#ifndef DLX_INTERNAL_OPTIMISE_CHEAPEST_H_
#define DLX_INTERNAL_OPTIMISE_CHEAPEST_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "dlx/internal/instance.h"
#include "dlx/internal/search/driver.h"

namespace gavotte::dlx::internal {

struct CheapestRequest {
  std::vector<int64_t> costs;
  size_t wanted = 1;
  std::optional<Solution> start;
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
};

// `instance` comes from a `Residual`.
Cheapest FindCheapestOf(const Instance& instance, CheapestRequest request);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_CHEAPEST_H_

// Spreads one search over threads.
//
// After every so many nodes, a job gives its untried branches nearest the root
// away as a new job. It does so whether or not a thread is idle, so the jobs,
// and the order of their solutions, do not depend on the threads. Where the
// order cannot show, it also does so whenever a thread is idle.

#ifndef DLX_INTERNAL_SEARCH_DRIVER_H_
#define DLX_INTERNAL_SEARCH_DRIVER_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>

#include "dlx/engine.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/search/jobs.h"
#include "dlx/limits.h"

namespace gavotte::dlx::internal {

// The callbacks run on any thread, one at a time. An exception from one ends
// the search, and reaches the caller of `Drive`.
struct DriverSettings {
  Engine engine = Engine::kAuto;
  int threads = 1;  // Under a node budget there is one, to keep it exact.
  Limits limits;
  // Stops with `kLimit` somewhere after so many nodes, on any number of
  // threads.
  uint64_t rough_nodes = kNoLimit;
  // Returns whether to go on. Without it, solutions are only counted.
  std::function<bool(const Solution&)> on_solution;
  bool in_order = true;  // Or else each as soon as it is found.
  const std::atomic<int64_t>* allowance = nullptr;
  std::function<void(uint64_t nodes)> on_progress;
};

struct DriverResult {
  Stop stop = Stop::kExhausted;
  bool is_paused = false;  // Then `stop` means nothing.
  uint64_t solutions = 0;  // Met one by one, they cannot overflow this.
  uint64_t nodes = 0;
};

// Searches the parts of `instance` that `jobs` pick out. Both must outlive it.
class Driver {
 public:
  Driver(const Instance& instance, Jobs& jobs);
  ~Driver();

  // The limits and the result are those of this turn alone. A count, and only
  // that, may pause somewhere after `nodes`.
  DriverResult Advance(const DriverSettings& settings,
                       uint64_t nodes = kNoLimit);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_DRIVER_H_

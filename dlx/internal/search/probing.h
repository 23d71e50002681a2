// Looks at the top of a search tree without searching it. All of this gives the
// same results on every machine.

#ifndef DLX_INTERNAL_SEARCH_PROBING_H_
#define DLX_INTERNAL_SEARCH_PROBING_H_

#include <cstdint>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// These take an instance that comes from a `Residual`.

struct Propagation {
  std::vector<OptionId> forced;  // In every solution.
  int32_t starved_item = -1;     // If not -1, there is no solution.
};

// Makes forced moves until none is left.
Propagation Propagate(const Instance& instance);

struct ProbeMeans {
  long double nodes = 0;
  long double solutions = 0;
  uint64_t probes = 0;
  Stop stop = Stop::kExhausted;
  // The options of the walk that stands for the most leaves.
  std::vector<OptionId> heaviest_walk;
};

// Knuth's estimate ("Estimating the efficiency of backtrack programs", 1975):
// each random walk stands for the product of the degrees that it passed. Makes
// fewer probes where they are slow, and at least one.
ProbeMeans Probe(const Instance& instance, uint64_t probes, uint64_t seed,
                 const base::Watchdog& watchdog);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_PROBING_H_

// Looks for one or two solutions, with the methods that the engine allows.

#ifndef DLX_INTERNAL_QUERIES_FEW_H_
#define DLX_INTERNAL_QUERIES_FEW_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/engine.h"
#include "dlx/internal/engines/searcher.h"
#include "dlx/internal/instance.h"
#include "dlx/statistics.h"

namespace gavotte::dlx::internal {

struct FewSolutions {
  std::vector<std::vector<OptionId>> solutions;  // Each in any order.
  Stop stop = Stop::kLimit;
  uint64_t nodes = 0;
  Statistics statistics;
};

// The arguments are those of a `FewTask`.
FewSolutions FindFew(const Instance& instance, Searcher& plain, size_t wanted,
                     Engine engine, const base::Watchdog& watchdog,
                     bool use_symmetry, bool relax_early = false);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_QUERIES_FEW_H_

// Looks for one or two solutions with several methods in turn.
//
// Each of them is a hundred times as quick as the others on some problems: the
// plain search on small ones, weights and restarts on loose ones, beliefs on
// sparse ones, the linear relaxation where a count of needs and room refutes,
// the memo table on narrow boards, and clause learning on tight ones. So they
// take ever longer turns, which are measured in work, and go alike on every
// run.

#ifndef DLX_INTERNAL_SEARCH_PORTFOLIO_H_
#define DLX_INTERNAL_SEARCH_PORTFOLIO_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/engine.h"
#include "dlx/internal/engines/searcher.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

struct FewSolutions {
  std::vector<std::vector<OptionId>> solutions;  // Each in any order.
  Stop stop = Stop::kLimit;
  uint64_t nodes = 0;
};

// `plain` has just been started on `instance`, and has the first turn.
// `relax_early` is for a problem that is likely to fail on a count of needs and
// room.
FewSolutions FindFew(const Instance& instance, Searcher& plain, size_t wanted,
                     Engine engine, const base::Watchdog& watchdog,
                     bool relax_early = false);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_PORTFOLIO_H_

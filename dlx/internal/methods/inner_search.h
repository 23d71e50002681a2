// A search for any one solution, which a method runs for its own ends.

#ifndef DLX_INTERNAL_METHODS_INNER_SEARCH_H_
#define DLX_INTERNAL_METHODS_INNER_SEARCH_H_

#include <cstdint>
#include <optional>

#include "dlx/base/scheduler.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/methods/tasks.h"

namespace gavotte::dlx::internal {

class InnerSearch {
 public:
  // `instance` comes from a `Residual`. It must outlive this, and so must
  // `outer`, whose limits hold.
  InnerSearch(base::Task& outer, const Instance& instance, bool is_block);

  // Takes whole turns, and takes their work from `credit` for as long as that
  // is positive. Returns whether the search has ended.
  bool Advance(int64_t& credit);

  // After the end. If there is no solution, `stop` says why.
  std::optional<Solution> solution() const;
  Stop stop() const { return task_.stop(); }

 private:
  base::Task& outer_;
  Searchers searchers_;
  FewTask task_;
  base::Turns<FewTask> turns_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_METHODS_INNER_SEARCH_H_

// The parts of a tree that are still to be searched, in the order of their
// solutions. A shard's jobs can need far more memory than its problem, so they
// are cut only as they are taken.

#ifndef DLX_INTERNAL_SEARCH_JOBS_H_
#define DLX_INTERNAL_SEARCH_JOBS_H_

#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/search/sharding.h"
#include "dlx/search.h"

namespace gavotte::dlx::internal {

class Jobs {
 public:
  // By default, the whole tree.
  explicit Jobs(Assumptions only = {}) { ready_.push_back(std::move(only)); }

  // `instance` comes from a `Residual`, and must outlive this.
  Jobs(const Instance& instance, Shard shard) {
    if (shard.count == 1) {
      ready_.emplace_back();
    } else {
      cutter_.emplace(instance, shard.number - 1, shard.count);
    }
  }

  // None at the end, which `stop` then explains. Adds the work of cutting to
  // `nodes`.
  std::optional<Assumptions> Take(const base::Watchdog& watchdog,
                                  uint64_t& nodes) {
    if (ready_.empty())
      return cutter_ ? cutter_->Next(watchdog, nodes) : std::nullopt;
    Assumptions job = std::move(ready_.back());
    ready_.pop_back();
    return job;
  }
  Stop stop() const { return cutter_ ? cutter_->stop() : Stop::kExhausted; }

  // These will be taken next.
  void PutBack(std::vector<Assumptions> jobs) {
    ready_.insert(ready_.end(), std::make_move_iterator(jobs.rbegin()),
                  std::make_move_iterator(jobs.rend()));
  }

 private:
  std::vector<Assumptions> ready_;  // The next one is last.
  std::optional<ShardCutter> cutter_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_JOBS_H_

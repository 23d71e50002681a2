// Holds one search to its `Limits`.

#ifndef DLX_BASE_WATCHDOG_H_
#define DLX_BASE_WATCHDOG_H_

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "dlx/base/clock.h"
#include "dlx/limits.h"

namespace gavotte::base {

// The limit that ended a search, as in "out of time". Empty if none did.
inline std::string ExceededLimit(dlx::Stop stop) {
  if (!dlx::IsUndecided(stop) || stop == dlx::Stop::kError) return "";
  if (stop == dlx::Stop::kMemory) return "memory";
  return stop == dlx::Stop::kDeadline ? "time" : "nodes";
}

class Watchdog {
 public:
  explicit Watchdog(const dlx::Limits& limits = {}) : limits_(limits) {
    if (limits.timeout != absl::InfiniteDuration()) {
      deadline_ = SteadySeconds() + absl::ToDoubleSeconds(limits.timeout);
    }
  }

  // Why a search that has used `nodes` and wants another must stop, if it must.
  std::optional<dlx::Stop> Check(uint64_t nodes) const {
    if (limits_.IsCancelled()) return dlx::Stop::kCancelled;
    if (nodes >= limits_.max_nodes) return dlx::Stop::kBudget;
    if (deadline_ && SteadySeconds() >= *deadline_) return dlx::Stop::kDeadline;
    return std::nullopt;
  }

  // For work that makes no nodes: the cancellation or deadline that ends it, if
  // one does.
  std::optional<dlx::Stop> CheckTime() const {
    if (limits_.IsCancelled()) return dlx::Stop::kCancelled;
    if (deadline_ && SteadySeconds() >= *deadline_) return dlx::Stop::kDeadline;
    return std::nullopt;
  }
  bool IsOutOfTime() const { return CheckTime().has_value(); }

  bool allows_background_thread() const { return limits_.background_thread; }

  // How many of `wanted` further nodes the budget allows.
  uint64_t Allow(uint64_t nodes, uint64_t wanted) const {
    return std::min(wanted,
                    limits_.max_nodes - std::min(nodes, limits_.max_nodes));
  }

  // The limits of a further search that carries on after `nodes`.
  dlx::Limits Remaining(uint64_t nodes) const {
    dlx::Limits rest = limits_;
    if (rest.max_nodes != dlx::kNoLimit)
      rest.max_nodes = Allow(nodes, dlx::kNoLimit);
    if (deadline_) rest.timeout = absl::Seconds(*deadline_ - SteadySeconds());
    return rest;
  }

 private:
  dlx::Limits limits_;
  std::optional<double> deadline_;
};

}  // namespace gavotte::base

#endif  // DLX_BASE_WATCHDOG_H_

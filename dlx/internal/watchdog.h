// Holds one search to its `Limits`.

#ifndef DLX_INTERNAL_WATCHDOG_H_
#define DLX_INTERNAL_WATCHDOG_H_

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "dlx/limits.h"

namespace gavotte::dlx::internal {

// Seconds on a clock that is never set back.
inline double SteadySeconds() {
  return std::chrono::duration<double>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

// What ran out, such as "time"; empty if the search came to its end.
inline std::string Shortage(Stop stop) {
  if (!IsUndecided(stop)) return "";
  return stop == Stop::kDeadline ? "time" : "nodes";
}

class Watchdog {
 public:
  explicit Watchdog(const Limits& limits = {}) : limits_(limits) {
    if (limits.timeout != absl::InfiniteDuration()) {
      deadline_ = SteadySeconds() + absl::ToDoubleSeconds(limits.timeout);
    }
  }

  // Why a search that has used `nodes` and wants another must stop, if it must.
  std::optional<Stop> Check(uint64_t nodes) const {
    if (limits_.cancel != nullptr && limits_.cancel->load()) {
      return Stop::kCancelled;
    }
    if (nodes >= limits_.max_nodes) return Stop::kBudget;
    if (deadline_ && SteadySeconds() >= *deadline_) return Stop::kDeadline;
    return std::nullopt;
  }

  // How many of `wanted` further nodes the budget allows.
  uint64_t Allow(uint64_t nodes, uint64_t wanted) const {
    return std::min(wanted,
                    limits_.max_nodes - std::min(nodes, limits_.max_nodes));
  }

  // The limits of a further search that carries on after `nodes`.
  Limits Remaining(uint64_t nodes) const {
    Limits rest = limits_;
    if (rest.max_nodes != kNoLimit) rest.max_nodes = Allow(nodes, kNoLimit);
    if (deadline_) rest.timeout = absl::Seconds(*deadline_ - SteadySeconds());
    return rest;
  }

 private:
  Limits limits_;
  std::optional<double> deadline_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_WATCHDOG_H_

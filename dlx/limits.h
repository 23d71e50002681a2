// What may cut a search short, and why one ended.

#ifndef DLX_LIMITS_H_
#define DLX_LIMITS_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>

#include "absl/time/time.h"

namespace gavotte::dlx {

inline constexpr uint64_t kNoLimit = std::numeric_limits<uint64_t>::max();

struct Limits {
  bool IsCancelled() const {
    return (cancel != nullptr && *cancel) || (poll != nullptr && (*poll)());
  }

  // A node is one step down the search tree. Engines differ in how many they
  // need, but each needs the same number on every run.
  uint64_t max_nodes = kNoLimit;
  absl::Duration timeout = absl::InfiniteDuration();
  // Set it from another thread, or a signal handler, to end the search.
  const std::atomic<bool>* cancel = nullptr;
  // The same for a caller without threads or signals. The search asks it often,
  // from each of its threads, whether to end. So it must be quick, and once it
  // has said yes it must keep saying so.
  const std::function<bool()>* poll = nullptr;
  // Clause learning is slow to stop on a vast problem, so it then works on a
  // thread of its own, which the caller can leave behind. Without that, such a
  // search may end late.
  bool background_thread = true;
};

enum class Stop : uint8_t {
  kExhausted,  // The whole tree was searched.
  kLimit,      // As many solutions were found as were asked for.
  kBudget,
  kDeadline,
  kCancelled,
  kError,   // A fault within Gavotte. The result has a status that names it.
  kMemory,  // A diagram needs more than `SearchOptions::memo_bytes`.
};

// Whether the search ended before it had answered the question.
inline bool IsUndecided(Stop stop) {
  return stop != Stop::kExhausted && stop != Stop::kLimit;
}

}  // namespace gavotte::dlx

#endif  // DLX_LIMITS_H_

// The one clock that all limits go by.

#ifndef DLX_BASE_CLOCK_H_
#define DLX_BASE_CLOCK_H_

#include <atomic>
#include <chrono>

namespace gavotte::base {

// A test may put a clock of its own here.
inline std::atomic<double (*)()> injected_clock = nullptr;

// Seconds on a clock that is never set back.
inline double SteadySeconds() {
  if (const auto clock = injected_clock.load(std::memory_order_relaxed))
    return clock();
  return std::chrono::duration<double>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

}  // namespace gavotte::base

#endif  // DLX_BASE_CLOCK_H_

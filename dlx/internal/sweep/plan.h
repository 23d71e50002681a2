// The steps of a sweep, in terms of the 64 bits that describe a frontier.
//
// A sweep passes the primary items in order, and decides on each option when it
// reaches the option's first item. An item is on the frontier from the first
// such step that has it to the last, and has some of the bits for just that
// time:
//
//   room for one   One bit, set once it is covered.
//   room for more  A counter, which starts so high that it overflows into a
//   guard
//                  bit if the item gets too many.
//   colours        Each colour is a code with half of the bits set, so that no
//                  code is within another. A use without a colour sets them
//                  all.

#ifndef DLX_INTERNAL_SWEEP_PLAN_H_
#define DLX_INTERNAL_SWEEP_PLAN_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// What an option does to a frontier.
struct Move {
  uint64_t clashes = 0;  // It fits only where none of these is set.
  uint64_t sets = 0;
  uint64_t adds = 0;  // To the counters.
};

struct SweepStep {
  // An item with a counter that leaves the frontier.
  struct Minimum {
    uint64_t field = 0;
    uint64_t least = 0;  // The field must hold at least this.
  };

  uint64_t opening = 0;  // The first values of the counters that it brings in.
  // At most one is made. All clash with `shared`, which may be 0.
  std::vector<Move> moves;
  uint64_t shared = 0;
  uint64_t guards = 0;    // None of these may be set after it.
  uint64_t required = 0;  // All of these must be.
  std::vector<Minimum> minima;
  uint64_t leaving = 0;  // These are then cleared.
};

// None if some frontier needs more bits. `instance` is a `Part`.
std::optional<std::vector<SweepStep>> PlanSweep(const Instance& instance);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SWEEP_PLAN_H_

// A group of symmetries of a whole problem, for telling its solutions apart.

#ifndef DLX_INTERNAL_SYMMETRY_GROUP_H_
#define DLX_INTERNAL_SYMMETRY_GROUP_H_

#include <gmpxx.h>

#include <cstdint>
#include <span>
#include <vector>

#include "dlx/base/scheduler.h"
#include "dlx/internal/symmetry/partition.h"
#include "dlx/limits.h"
#include "dlx/problem.h"

namespace gavotte::dlx::internal {

// Its functions charge their work to `task`. They return `Stop::kExhausted`,
// unless a limit has run out.
class Group {
 public:
  struct Class {
    std::vector<int32_t> name;  // The same just for solutions of one class.
    mpz_class size;
  };

  virtual ~Group() = default;

  // About what each of the two calls below takes.
  virtual uint64_t nodes_per_call() const = 0;

  // Joins the options that symmetries exchange, if those also keep each
  // option's mark. A mark is below `kMarks`.
  static constexpr int32_t kMarks = 3;
  virtual Stop JoinOrbits(std::span<const int32_t> marks, base::Task& task,
                          Partition& orbits) const = 0;

  virtual Stop Classify(const Solution& solution, base::Task& task,
                        Class& found) const = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_GROUP_H_

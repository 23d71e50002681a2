// Counts by carrying a table across the problem: the transfer-matrix method.
//
// The choices so far matter to the rest only through their frontier, the items
// that both have. So the table holds, for each frontier, the number of ways to
// reach it. Beside the memo table its steps are far cheaper, and it keeps only
// the present frontiers. But its order is fixed, and it does not look ahead.

#ifndef DLX_INTERNAL_SWEEP_SWEEP_H_
#define DLX_INTERNAL_SWEEP_SWEEP_H_

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dlx/internal/sweep/frontier_table.h"
#include "dlx/internal/sweep/plan.h"

namespace gavotte::dlx::internal {

class FrontierSweep {
 public:
  enum class State : uint8_t {
    kUnderWay,
    kDone,
    kHopeless,  // Its tables are too large, or large and seldom merge two ways.
  };

  FrontierSweep(std::vector<SweepStep> steps, size_t most_bytes);

  // Works for about so many nodes, and returns how many it took.
  uint64_t Advance(uint64_t nodes);
  State state() const { return state_; }
  mpz_class Solutions() const;  // Once it is done.

 private:
  struct Successor {
    uint64_t frontier;
    const uint64_t* count;
  };

  uint64_t Expand(const SweepStep& step, const uint64_t* row);
  void Flush();
  void EndStep();
  void BeginStep();

  const std::vector<SweepStep> steps_;
  const size_t most_bytes_;
  State state_ = State::kUnderWay;
  size_t step_ = 0;
  size_t row_ = 0;  // The next one of `before_`.
  FrontierTable before_;
  FrontierTable after_;
  // These wait for their rows to come from memory.
  std::vector<Successor> waiting_;
  size_t num_waiting_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SWEEP_SWEEP_H_

// The 9x9 kernel: backtracking with constraint propagation, on one puzzle in
// each vector lane.
//
// It propagates naked singles, hidden singles and locked candidates, the last
// by way of triads as in Tom Dillon's "Nerd Sniped: A Sudoku Story" (2019).
// When those stall, it guesses in a cell with two candidates. boards-inl.h
// propagates, and search-inl.h keeps a stack for each lane.
//
// A puzzle's search does not depend on its neighbours or on the number of
// lanes, so every instruction set and every batching finds the same solutions.

#ifndef SUDOKU_ENGINES_SIMD_KERNEL_H_
#define SUDOKU_ENGINES_SIMD_KERNEL_H_

#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>

#include "dlx/base/isa.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::simd {

inline constexpr int kCells = 81;

enum class Ending : uint8_t {
  kExhausted,
  kLimit,
  kBudget,
  kDeadline,
  kCancelled,
  kStuck,  // Out of patience: another engine should take over.
};

struct Task {
  const uint8_t* clues = nullptr;        // 81 digits, 0 for a blank.
  const uint32_t* candidates = nullptr;  // Null, or 81 masks; digit 1 is bit 0.
  // Room for the first two solutions, 81 digits each.
  uint8_t* solutions[2] = {};

  uint64_t count = 0;
  uint64_t nodes = 0;  // Guesses, and alternatives tried after them.
  Ending ending = Ending::kExhausted;
};

struct TaskLimits {
  uint64_t solutions = 2;
  uint64_t nodes = std::numeric_limits<uint64_t>::max();
  uint64_t patience = tuning::kPatience;  // Nodes without a new solution.
  double seconds = std::numeric_limits<double>::infinity();
  const std::atomic<bool>* cancel = nullptr;
};

class Kernel {
 public:
  // `isa` must be one that the processor supports.
  static std::unique_ptr<Kernel> Create(base::Isa isa);

  virtual ~Kernel() = default;

  // Fills in the results of tasks whose `count` and `nodes` are 0.
  virtual void Search(std::span<Task> tasks, const TaskLimits& limits) = 0;
};

std::unique_ptr<Kernel> NewBaselineKernel();
std::unique_ptr<Kernel> NewAvx2Kernel();
std::unique_ptr<Kernel> NewAvx512Kernel();

}  // namespace gavotte::sudoku::simd

#endif  // SUDOKU_ENGINES_SIMD_KERNEL_H_

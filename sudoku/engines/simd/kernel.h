// The 9x9 kernels: backtracking with constraint propagation on triads and
// bands, as in Tom Dillon's "Nerd Sniped: A Sudoku Story" (2019). frame-inl.h
// has the board.
//
// The sliced kernel works on hundreds of puzzles at once, by bit slicing. The
// single kernel spreads one puzzle over a vector, and takes the puzzles that
// are too few for the other. Both do exactly the following, so they walk the
// same tree and find the same solutions, on every instruction set.
//
// A *visit* to a box applies three rules:
//  - Hidden singles: a placed digit takes its cell.
//  - Naked singles: a cell's only candidate leaves the box's other triads.
//  - A digit that has left a triad loses the two configurations that use it.
//    This carries all reasoning on rows, columns and locked candidates.
// A *sweep* visits the nine boxes in order, and a *round* is a few sweeps.
//
// After a round the board is dead if a cell has no digit, a digit has no
// configuration, or two are placed in one cell. Otherwise it is solved if no
// cell is *open*, that is, has several candidates and is not taken. Otherwise,
// if the round's last three visits changed nothing, the search tries each digit
// of one cell, from the highest down.
//
// A cell's *reach* counts the open cells of its row and its column, and twice
// those of its box. Its *crowd* counts those of its two triads four times. Of
// the *pairs*, which have two candidates, the one with the most reach less
// crowd is chosen: a guess spreads furthest if it settles its triads, and their
// lines are still open. If there is no pair, the cell with the least reach plus
// crowd is, since it is likely to have few candidates. Ties go to the last cell
// of the last box.

#ifndef SUDOKU_ENGINES_SIMD_KERNEL_H_
#define SUDOKU_ENGINES_SIMD_KERNEL_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "dlx/base/isa.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::simd {

inline constexpr int kCells = 81;
inline constexpr size_t kMostLanes = 256;  // On any instruction set.
// Three balance the cost of the sweeps against that of transposing.
inline constexpr int kSweepsPerRound = 3;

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
  // Unless null, they receive the first two solutions. They are left alone
  // where there is none.
  std::vector<uint8_t>* solutions[2] = {};
  // Unless the digit is 0, only solutions without it in this cell count. That
  // is quicker than a pencil mark.
  uint8_t excluded_cell = 0;
  uint8_t excluded_digit = 0;

  uint64_t count = 0;
  uint64_t nodes = 0;  // Guesses, and alternatives tried after them.
  Ending ending = Ending::kExhausted;
};

struct TaskLimits {
  uint64_t solutions = 2;
  uint64_t nodes = std::numeric_limits<uint64_t>::max();
  uint64_t patience = tuning::kPatience;  // Nodes without a new solution.
  double seconds = std::numeric_limits<double>::infinity();
  // As in `dlx::Limits`.
  const std::atomic<bool>* cancel = nullptr;
  const std::function<bool()>* poll = nullptr;
  // Whether lanes may share a search from its start. Which solutions are found
  // then depends on the lanes. It needs `nodes` to be unlimited.
  bool in_any_order = false;
  // Null, or given the tasks that have ended, after each round. Those that it
  // leaves in the list, with other puzzles, are searched anew. Lanes then share
  // nothing.
  const std::function<void(std::vector<Task*>&)>* renew = nullptr;
  // After so many, all searches are stuck.
  uint64_t rounds = std::numeric_limits<uint64_t>::max();
  // With fewer searches than this under way, the single kernel runs them.
  int fewest_sliced_lanes = tuning::kFewestSlicedLanes;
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

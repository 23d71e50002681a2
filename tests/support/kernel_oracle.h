// Holds the 9x9 kernels to Dancing Links, and to each other.

#ifndef TESTS_SUPPORT_KERNEL_ORACLE_H_
#define TESTS_SUPPORT_KERNEL_ORACLE_H_

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "dlx/base/random.h"
#include "sudoku/checker.h"
#include "sudoku/puzzle.h"

namespace gavotte::test {

// Drops, adds or changes a few clues, or strikes out pencil marks.
sudoku::Puzzle Damage(sudoku::Puzzle puzzle, base::Random& random);

struct KernelComparison {
  std::vector<uint64_t> counts;  // By Dancing Links.
  std::vector<std::string> faults;
};

// Counts up to `limit` with each kernel alone and with both, on every
// instruction set that the processor has. All must find the count of Dancing
// Links, and the same valid solutions. Up to a limit of 2 they must also use
// the same nodes.
KernelComparison CompareKernels(std::span<const sudoku::Puzzle> puzzles,
                                uint64_t limit);

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_KERNEL_ORACLE_H_

#include "tests/support/kernel_oracle.h"

#include <array>
#include <climits>

#include "absl/strings/str_cat.h"
#include "sudoku/engines/simd/kernel.h"

namespace gavotte::test {
namespace {

namespace simd = sudoku::simd;
using sudoku::Grid;
using sudoku::Puzzle;

struct KernelRun {
  std::vector<simd::Task> tasks;
  std::vector<std::array<Grid, 2>> solutions;
};

KernelRun RunKernel(std::span<const Puzzle> puzzles, base::Isa isa,
                    const simd::TaskLimits& limits) {
  KernelRun run;
  run.solutions.resize(puzzles.size());
  for (size_t i = 0; i < puzzles.size(); ++i) {
    const auto& [rules, clues, candidates] = puzzles[i];
    run.tasks.push_back(
        {.clues = clues.data(),
         .candidates = candidates.empty() ? nullptr : candidates.data(),
         .solutions = {&run.solutions[i][0], &run.solutions[i][1]}});
  }
  simd::Kernel::Create(isa)->Search(run.tasks, limits);
  return run;
}

bool AreWitnesses(const Puzzle& puzzle, const std::array<Grid, 2>& grids,
                  uint64_t count) {
  return (count < 1 || IsSolution(puzzle, grids[0])) &&
         (count < 2 || (IsSolution(puzzle, grids[1]) && grids[0] != grids[1]));
}

std::string Describe(const Puzzle& puzzle) {
  std::string text = sudoku::ToString(puzzle.clues);
  for (const sudoku::DigitSet marks : puzzle.candidates)
    absl::StrAppend(&text, " ", absl::Hex(marks));
  return text;
}

}  // namespace

Puzzle Damage(Puzzle puzzle, base::Random& random) {
  const auto any_cell = [&](bool is_clue) -> uint8_t& {
    const int start = random.Below(simd::kCells);
    for (int step = 0; step < simd::kCells; ++step) {
      // A stride that is prime to 81 reaches every cell.
      uint8_t& cell = puzzle.clues[(start + 31 * step) % simd::kCells];
      if ((cell != 0) == is_clue) return cell;
    }
    return puzzle.clues[start];
  };
  do {
    const int kind = random.Below(8);
    if (kind < 4) {
      any_cell(true) = 0;
    } else if (kind < 7) {
      any_cell(kind == 6) = 1 + random.Below(9);
    } else {
      any_cell(true) = 0;
      puzzle.candidates.resize(simd::kCells, sudoku::AllDigits(9));
      for (int left = random.Below(30); left >= 0; --left) {
        puzzle.candidates[random.Below(simd::kCells)] &=
            ~sudoku::DigitBit(1 + random.Below(9));
      }
    }
  } while (random.OneIn(2));
  return puzzle;
}

KernelComparison CompareKernels(std::span<const Puzzle> puzzles,
                                uint64_t limit) {
  KernelComparison comparison;
  for (const sudoku::CheckResult& result :
       sudoku::Checker({sudoku::Engine::kDlx, limit}).CheckAll(puzzles))
    comparison.counts.push_back(result.count);

  simd::TaskLimits limits{.solutions = limit, .patience = uint64_t{1} << 40};
  const KernelRun first = RunKernel(puzzles, base::ActiveIsa(), limits);
  for (size_t i = 0; i < puzzles.size(); ++i) {
    if (first.tasks[i].count != comparison.counts[i] ||
        !AreWitnesses(puzzles[i], first.solutions[i], comparison.counts[i]))
      comparison.faults.push_back("wrong: " + Describe(puzzles[i]));
  }
  for (const base::Isa isa : base::SupportedIsas()) {
    for (const bool sliced : {false, true}) {
      limits.fewest_sliced_lanes = sliced ? 1 : INT_MAX;
      const KernelRun run = RunKernel(puzzles, isa, limits);
      for (size_t i = 0; i < puzzles.size(); ++i) {
        const simd::Task& task = run.tasks[i];
        if (task.count == comparison.counts[i] &&
            task.ending == first.tasks[i].ending &&
            run.solutions[i] == first.solutions[i] &&
            (limit > 2 || task.nodes == first.tasks[i].nodes))
          continue;
        comparison.faults.push_back(std::string(base::IsaName(isa)) +
                                    (sliced ? " sliced" : " single") +
                                    " differs: " + Describe(puzzles[i]));
      }
    }
  }
  return comparison;
}

}  // namespace gavotte::test

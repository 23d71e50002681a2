// The numbers that trade one cost against another in the Sudoku library.
//
// None can change a verdict. docs/extending.md says how to measure a change.

#ifndef SUDOKU_INTERNAL_TUNING_H_
#define SUDOKU_INTERNAL_TUNING_H_

#include <cstddef>
#include <cstdint>

namespace gavotte::sudoku::tuning {

// The 9x9 kernels.

// Sweeps in a round. Three balance their cost against that of transposing.
inline constexpr int kSweepsPerRound = 3;
// A round of the sliced kernel costs about as much as so many of the single.
inline constexpr int kFewestSlicedLanes = 48;
// The single kernel spends so many nodes on a search before it turns to the
// next, and to the clock and the flag that cancels.
inline constexpr int kNodesPerTurn = 64;
// Nodes without a solution, before a puzzle moves to exact cover. Branching on
// cells alone has a heavy tail, which branching on digits too avoids.
inline constexpr uint64_t kPatience = 4096;
// After two solutions it waits so many times as long, since moving would throw
// the count away.
inline constexpr uint64_t kPatienceWhileCounting = 64;

// A file may alternate between a few sizes or rules, so so many exact-cover
// models are kept.
inline constexpr size_t kSolversKept = 4;

// Batches.

// Records in all batches together, which bounds the memory.
inline constexpr size_t kRecordsInFlight = 49152;
// Batches beyond one for each thread, so that a slow one holds nobody up.
constexpr int SpareBatches(int threads) {
  return threads < 4 ? 2 * threads : 8;
}
// A batch should take about so long, to keep output and progress moving. It
// starts small for a prompt first answer, and grows at most so many times.
inline constexpr double kBatchSeconds = 0.1;
inline constexpr size_t kBatchGrowth = 16;
// Quick puzzles want a batch that stays in the cache. Slow ones want a long
// one, since the kernel's lanes fall idle towards its end. So beyond the time
// of a quick puzzle, the size grows in proportion.
inline constexpr double kQuickPuzzleSeconds = 3e-7;
inline constexpr size_t kLargestQuickBatch = 1024;
inline constexpr size_t kLargestBatch = 8192;

// Repair.

// The search for the fewest clues keeps all solutions as bits, and gives way to
// a greedy search beyond so many solutions or steps.
inline constexpr size_t kMostSolutionsToSeparate = 4096;
inline constexpr int64_t kMostHittingSetSteps = 2'000'000;
// More fixes of several clues each than this help nobody to choose.
inline constexpr size_t kMostFixes = 20;
// The greedy search compares so many clues, each by counting so many solutions.
// That is enough to tell a good clue from a poor one.
inline constexpr size_t kCluesCompared = 32;
inline constexpr uint64_t kCountedPerClue = 200;

// Generating.

// A grid is seeded with random digits in one of so many cells. More would often
// leave it unsolvable, and fewer would make the grids alike.
inline constexpr int kCellsPerSeedDigit = 6;
// Attempts in a batch: enough to fill the kernel's lanes.
inline constexpr size_t kMostAttemptsAtOnce = 1024;

// The search for a unique loop stops after so many steps from one cell, since
// large grids have very many long paths.
inline constexpr int kMostLoopSteps = 20'000;

}  // namespace gavotte::sudoku::tuning

#endif  // SUDOKU_INTERNAL_TUNING_H_

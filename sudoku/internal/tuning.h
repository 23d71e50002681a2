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

// A hard puzzle of pencil marks has a tree that is large for every engine, and
// all lanes together walk it fastest. So if exact cover has not settled a
// puzzle within so many nodes, they get so many rounds, or about a second.
inline constexpr uint64_t kCoverNodesBeforeAllLanes = 5000;
inline constexpr uint64_t kRoundsOfAllLanes = 80'000;

// Variants.

// Up to this size, the automata of sandwiches and X-sums remember which digits
// they have read. Beyond it they would have too many states.
inline constexpr int kLargestSizeWithSetStates = 9;
// A cage with more combinations of digits is encoded by its partial sums.
inline constexpr size_t kMostCombinations = 20'000;

// Sums are derived only from so many, and kept if they have at most so many
// terms. Longer ones cost more time than they save nodes.
inline constexpr size_t kMostSumsToDeriveFrom = 500;
inline constexpr size_t kMostDerivedTerms = 6;
// Longer sums are added to each other if there are at most so many.
inline constexpr size_t kMostSumsToCrowd = 40;
// A part of a sum goes through its combinations of digits if its least and
// greatest total differ by no more than this.
inline constexpr int kMostSlackForCombinations = 1;
// A digit is seldom locked in just two cells of a large clique.
constexpr int FewestSeenByOnlooker(size_t cells) { return cells > 4 ? 3 : 2; }
// Before the search, each constraint shares out as much weight as so many
// failures would give.
inline constexpr double kInitialWeight = 30;
// Each failure weighs so much more than the last, so that a thousand or so
// decide the order.
inline constexpr double kBumpGrowth = 1.001;
// A digit with two places in a house is guessed if its cell weighs so many
// times what the best cell does for each candidate.
inline constexpr double kHandicapOfTwoPlaces = 1.4;
// Nodes between looks at the clock.
inline constexpr uint64_t kPropagatedNodesPerCheck = 256;
// Where rules merely say that cells differ, exact cover takes over after so
// many nodes. On the largest grids its clause learning soon has the advantage.
constexpr uint64_t PropagatedBeforeCover(int size) {
  return size <= 16 ? 100'000 : 2000;
}
// Propagation's first turn takes a second or more, since clause learning seldom
// wins sooner. That then gets about a third of the time.
inline constexpr uint64_t kFirstPropagationTurn = 500'000;
inline constexpr uint64_t kPropagatedNodesPerConflict = 25;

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

// The search for a pattern's digits tells counts of solutions apart up to so
// many bits, and begins afresh after so many steps.
inline constexpr int kMostCountedBits = 14;
inline constexpr int kPatternSteps = 20'000;
// A new cage aims at one of these sizes.
inline constexpr size_t kCageSizes[] = {2, 2, 2, 3, 3, 3, 3, 4, 4, 5};
inline constexpr int kCageStepsPerRow = 8;
// So many trades between regions leave no trace of the boxes.
inline constexpr int kTradesPerCell = 150;
// An invented layout is dropped if one check of it takes more nodes.
constexpr uint64_t NodesPerLayout(uint64_t size) {
  return 8 * size * size * size;
}
// Where a grade stops the removal of clues, it ends after so many failures in a
// row.
inline constexpr int kMostFailedRemovals = 30;

// The search for a unique loop stops after so many steps from one cell, since
// large grids have very many long paths.
inline constexpr int kMostLoopSteps = 20'000;

}  // namespace gavotte::sudoku::tuning

#endif  // SUDOKU_INTERNAL_TUNING_H_

// The numbers that trade one cost against another in the exact-cover library.
//
// None can change which solutions exist. Some change their order or the count
// of nodes. Limits on input are in size_limits.h, and the numbers that fix the
// shards, which must never change, are in search/sharding.cc.
// docs/extending.md says how to measure a change.

#ifndef DLX_INTERNAL_TUNING_H_
#define DLX_INTERNAL_TUNING_H_

#include <cstddef>
#include <cstdint>

namespace gavotte::dlx::internal::tuning {

// Choosing an engine.

// With more items, keeping an index of their degrees beats scanning them.
inline constexpr int32_t kItemsWorthIndexing = 1024;

// Rough cycles for one step, fitted to benchmarks. The bitset engine passes
// over all options and items. Dancing Links touches only what it removes.
constexpr int64_t BitsetStepCycles(int64_t options, int64_t items,
                                   int64_t option_length) {
  return (2 * option_length + 8) * options / 512 + items / 6;
}
constexpr int64_t LinksStepCycles(int64_t removed_entries) {
  return 6 * removed_entries + 200;
}

// The bitset engine.

// Beyond 32 MiB of masks, every step waits for memory.
inline constexpr int64_t kMaxMaskWords = int64_t{1} << 22;

// Rough cycles for a step on each kind of node, and for renumbering the live
// options to make a narrow one. They decide whether narrowing pays.
constexpr int64_t WideStepCycles(int64_t words, int64_t items) {
  return 250 + 10 * words + items / 4;
}
constexpr int64_t PlainStepCycles(int64_t words, int64_t items) {
  return 30 + words * items;
}
constexpr int64_t CountedStepCycles(int64_t words, int64_t items) {
  return 20 + 2 * words * items;
}
constexpr int64_t NarrowingCycles(bool to_one_word, int64_t entries) {
  return 200 + (to_one_word ? 8 : 14) * entries;
}
// What narrowing saves of a step's cost.
constexpr int64_t NarrowingSaving(bool from_wide, int64_t step_cycles) {
  return step_cycles * (from_wide ? 3 : 2) / 4;
}

// Sizes of subtrees are capped at this before they are averaged, so that one
// huge subtree cannot outweigh many tiny ones.
inline constexpr uint64_t kSubtreeNodesCap = 1024;
// Moving averages follow about so many of the latest subtrees.
inline constexpr uint64_t kSubtreesAveraged = 8;
// Narrowing that seems not to pay is still tried this often, since the tree
// may have changed.
inline constexpr uint32_t kRetryNarrowingEvery = 128;

// The sweep is tried on one subtree in so many, for at most so many nodes. A
// trial that does not finish is charged a multiple of its nodes.
inline constexpr uint32_t kSweepTrialEvery = 64;
inline constexpr uint64_t kLongestSweepTrial = 4096;
inline constexpr uint64_t kUnfinishedTrialFactor = 4;
// With a solution in every so many nodes, choosing items well gains nothing.
inline constexpr uint64_t kNodesPerSolutionWhenDense = 16;
// The sweep visits so many nodes in the time of one ordinary node.
inline constexpr uint64_t kSweptPerWalked = 5;

// Checking the limits. Few enough nodes that a deadline is met closely, and
// enough to hide the cost of the clock. Nodes of the memo table are the
// dearest.

inline constexpr uint64_t kSolverNodesPerCheck = 1024;
inline constexpr uint64_t kDriverNodesPerCheck = 4096;
inline constexpr uint64_t kMemoNodesPerCheck = 512;

// Threads.

// A job gives work away after so many nodes. Starting a job takes time in
// proportion to the entries, and nodes that are only counted are the cheapest.
constexpr uint64_t NodesPerJob(size_t entries, bool only_counting) {
  return (16384 + 8 * entries) * (only_counting ? 8 : 1);
}
// Solutions are handed over in batches of up to so many, to spare the lock.
inline constexpr size_t kLargestSolutionBatch = 256;
// Solutions that wait for an earlier job may take so many 32-bit words, 16 MiB.
// Each costs its options and the overhead of a vector.
inline constexpr size_t kMostHeldWords = size_t{1} << 22;
inline constexpr size_t kWordsPerHeldSolution = 16;

// Clause learning.

// The first turn of tree search, in nodes. Most problems end within it, and
// never pay for building clauses.
constexpr uint64_t FirstSearchTurn(size_t items) { return 8192 + 2 * items; }
// Learning gets a conflict for so many nodes of a turn. A conflict takes as
// long as some hundred nodes, so learning gets most of the time.
inline constexpr uint64_t kNodesPerConflict = 8;
// "At most one" of so many options is a clause for each pair, which propagates
// best. Beyond that, a counter is much smaller.
inline constexpr size_t kMostPairwise = 32;
// Counters with more variables take too long to build.
inline constexpr int64_t kMostCounterCells = 2'000'000;

// The memo table.

// It gets a trial of a small share of the estimated tree, so that a useless
// table costs little.
inline constexpr uint64_t kMemoTrialProbes = 16;
inline constexpr uint64_t kMemoTrialShare = 256;
inline constexpr uint64_t kShortestMemoTrial = 2048;
inline constexpr uint64_t kLongestMemoTrial = 1 << 20;
inline constexpr uint64_t kMemoTrialNodesPerItem = 8;  // To reach some leaves.
// After the trial it must cut the nodes by this factor, since its nodes cost
// several times as much and it has one thread. Savings grow with a search, so
// the demand rises by one for every so many trial lengths.
inline constexpr double kMemoSavingNeeded = 8;
inline constexpr double kMemoTrialsPerDemand = 4;

// Estimates.

// Each probe rebuilds the links, so a problem with more entries gets fewer.
inline constexpr uint64_t kEntriesPerProbe = 50'000;

// The cheapest solutions.

// The first turn of the capped search, in nodes, and the growth of turns. The
// search without a cap gets a small share of each, to find a fallback.
constexpr uint64_t FirstCheapestTurn(size_t entries) {
  return 32768 + 8 * entries;
}
inline constexpr uint64_t kCheapestTurnGrowth = 4;
inline constexpr uint64_t kUncappedTurnShare = 32;
// The first cap is half the penalty at this quantile of the non-zero ones.
inline constexpr int kFirstCapQuantile = 16;
// The cap grows by a quarter. While that fails to double the nodes, give or
// take a few, the growth doubles too, up to so many times.
inline constexpr int kCapGrowthDivisor = 4;
inline constexpr uint64_t kNegligibleNodes = 100;
inline constexpr int kMostCapDoublings = 4;
// Up to so many ties for the last place are collected. That is quicker than the
// second search, in a fixed order, which picks among more.
inline constexpr size_t kTiesKept = 64;

// The volume algorithm visits about so many entries, within these rounds.
inline constexpr size_t kPricingEntries = 30'000'000;
inline constexpr size_t kFewestPricingRounds = 40;
inline constexpr size_t kMostPricingRounds = 1000;
// Its step begins as a share of the largest cost, and ends far below one unit.
inline constexpr double kFirstPriceStep = 1.0 / 8;
inline constexpr double kLeastPriceStep = 0.01;
// It grows after a better bound. After a worse one it shrinks, at a rate that
// lets it run down within the rounds.
inline constexpr double kPriceStepGrowth = 1.1;
constexpr double PriceStepDecay(size_t rounds) {
  return 1 - 20.0 / static_cast<double>(rounds + 60);
}
// The direction follows about so many of the latest subgradients.
inline constexpr double kSubgradientsAveraged = 8;
// Charging for an item's unused room adds two options for each unit of it.
inline constexpr int kMostChargedSlack = 8;

}  // namespace gavotte::dlx::internal::tuning

#endif  // DLX_INTERNAL_TUNING_H_

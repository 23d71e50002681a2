// The numbers that trade one cost against another in the exact-cover library.
//
// None can change which solutions exist. Some change their order or the count
// of nodes. Limits on input are in size_limits.h, and the numbers that fix the
// shards, which must never change, are in search/sharding.cc.
// docs/extending.md says how to measure a change.

#ifndef DLX_INTERNAL_TUNING_H_
#define DLX_INTERNAL_TUNING_H_

#include <algorithm>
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

// The weighted engine.

// With more items, Dancing Links makes forced moves sooner than bitsets do.
inline constexpr int32_t kMostItemsForWeightedBitsets = 600;
// Each failure weighs so much more than the last, so that a thousand or so
// decide the order.
inline constexpr float kBumpGrowth = 1.001F;
// A hunt begins with so much noise on each weight of 1, and restarts after
// multiples of so many failures.
inline constexpr float kWeightNoise = 0.01F;
inline constexpr uint64_t kFailuresPerRun = 100;
// Belief propagation proper leaves all of an option's own bid out of its
// rivals'. It then grows too sure of itself, as the items form short cycles.
inline constexpr float kOwnBidIgnored = 0.93F;
// No option is taken for surer than this, so that the weights decide among the
// sure ones.
inline constexpr float kLeastDoubt = 0.02F;
// Sweeping so many options takes about as long as a node, and counts as one.
inline constexpr size_t kOptionsSweptPerNode = 16;

// Weights are tried for a count or a list whose tree seems to have so many
// nodes, and used if they seem to make it so many times as small.
inline constexpr double kLeastNodesToWeigh = 3e7;
inline constexpr int kWeightsSavingNeeded = 3;
// The nodes of that trial, and of each estimate. Large problems have dear ones.
constexpr uint64_t StepsToWeigh(size_t entries) {
  return entries < 30'000 ? 30'000 : 900'000'000 / entries;
}

// Checking the limits. Few enough nodes that a deadline is met closely, and
// enough to hide the cost of the clock. Nodes of the memo table are the
// dearest.

// One node may touch every entry, so a large problem is checked more often.
constexpr uint64_t NodesPerCheck(uint64_t most, size_t entries) {
  return std::clamp<uint64_t>(50'000'000 / (entries + 1), 16, most);
}
constexpr uint64_t SolverNodesPerCheck(size_t entries) {
  return NodesPerCheck(1024, entries);
}
constexpr uint64_t DriverNodesPerCheck(size_t entries) {
  return NodesPerCheck(4096, entries);
}
constexpr uint64_t MemoNodesPerCheck(size_t entries) {
  return NodesPerCheck(512, entries);
}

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

// The portfolio, and clause learning.

// The first turn of tree search, in nodes. Most problems end within it, and
// never pay for building clauses.
constexpr uint64_t FirstSearchTurn(size_t items) { return 8192 + 2 * items; }
// The likeliest methods get a multiple of each turn.
inline constexpr uint64_t kLongTurn = 16;
// A hunt begins with less, and doubles its share in each round. A search for
// two solutions mostly ends in a proof that there is one, for which clause
// learning is better.
constexpr uint64_t HuntedPerTurn(int round, bool with_beliefs, size_t wanted) {
  const uint64_t first = wanted > 1 ? 1 : with_beliefs ? 16 : 2;
  const uint64_t most = wanted > 1 || !with_beliefs ? 32 : 64;
  return std::min(first << std::min(round, 8), most);
}
// Clauses for a large problem take longer to build than a few rounds do.
constexpr int RoundsBeforeLearning(size_t entries) {
  return entries < 50'000 ? 0 : 2;
}
inline constexpr int kMadeUpCosts = 1000;
// A problem without multiplicities gets its first linear programme after so
// many rounds.
inline constexpr int kRoundsBeforeRelaxing = 3;
inline constexpr size_t kMemoBytesToRefute = size_t{128} << 20;
// Learning gets a conflict for so many nodes of a turn. A conflict takes as
// long as some hundred nodes, so learning gets most of the time.
inline constexpr uint64_t kNodesPerConflict = 8;
// "At most one" of so many options is a clause for each pair, which propagates
// best. Beyond that, a counter is much smaller.
inline constexpr size_t kMostPairwise = 32;
// CaDiCaL takes about 150 bytes for a clause. It gets at most so many when it
// is asked for by name, and fewer when it only takes turns.
inline constexpr int64_t kMostClauses = 16'000'000;
inline constexpr int64_t kMostClausesInTurns = 3'000'000;
// From so many clauses on, some of its steps take a noticeable time and cannot
// be interrupted: making variables, collecting garbage, and freeing it all.
inline constexpr int64_t kLeastClausesInBackground = 200'000;
inline constexpr uint64_t kClausesPerCheck = 16'384;

// The memo table.

// With more items it runs on Dancing Links, since each depth of the bitset
// engine has a copy of all degrees.
inline constexpr int32_t kMostItemsToMemoiseOnBitsets = 1024;
// Items are put in a new order if that cuts the widest frontier to this share.
inline constexpr double kFrontierWorthReordering = 0.8;
// An item with so many times the usual number of neighbours is a hub.
inline constexpr size_t kNeighboursOfHub = 3;
// No order is sought if options join more pairs of items than this.
inline constexpr uint64_t kMostPairsToOrder = 30'000'000;
// Without a diagram, marginals and samples list at most so many solutions.
inline constexpr uint64_t kMostSolutionsToList = 100'000'000'000;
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
// If there is no solution yet, it begins with so many nodes to find any.
inline constexpr uint64_t kNodesForFirstSolution = 4096;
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

// Up to so many entries, the capped search has the first turn. Most such
// problems end in it, before a linear programme could be set up.
inline constexpr size_t kMostEntriesWithoutRelaxing = 1000;
inline constexpr uint64_t kTurnBeforeRelaxing = 16'384;
// Branch and bound reports its progress after so much work.
inline constexpr uint64_t kWorkPerReport = 1'000'000;
// Otherwise it waits for a turn that dwarfs the pricing that it begins with.
constexpr uint64_t TurnWorthPricing(size_t entries) {
  return entries < 30'000 ? 10 * entries : 300'000;
}
// Whichever of the two searches has the worse bound gets a small share of a
// turn.
inline constexpr uint64_t kLaggardsShare = 16;
// Branch and bound is no laggard until it has branched so often.
inline constexpr uint64_t kBranchingsBeforeJudging = 48;
inline constexpr uint64_t kFirstTurnOfRace = 32'768;
// Its nodes take longer with many items, which the race allows for. They also
// do with many options under the cap, which only the search itself knows.
constexpr uint64_t WorkPerCappedNode(uint64_t items) { return 1 + items / 100; }
constexpr uint64_t CappedNodeWeight(uint64_t options) {
  return 1 + options / 500;
}
// If the capped search leads after a turn of so many nodes, it gets all
// threads.
inline constexpr uint64_t kTurnThatDecides = 8'000'000;
// So it does at once, if its bound is so many times the other's.
inline constexpr double kLeadThatDecides = 1.08;
// It then begins with a long turn, since the end of one wastes work.
inline constexpr uint64_t kFirstTurnAlone = 4'000'000;

// Branch and bound on the linear relaxation.

// With more items, the simplex method would not finish even the root.
inline constexpr int32_t kMostRowsToRelax = 100'000;
// The cost of an artificial column, as a multiple of the dearest option's. A
// low one is kinder to the arithmetic, so it grows only when it must.
inline constexpr double kFirstArtificialCost = 4;
inline constexpr double kArtificialCostGrowth = 16;
inline constexpr double kLastArtificialCost = 1024;
// A programme with few columns for each row takes them all at once. Another
// begins with a few for each unit of need, and gains some in each round.
inline constexpr size_t kOptionsPerRowWithoutSifting = 20;
inline constexpr int kFirstOptionsPerRow = 6;
constexpr size_t MostOptionsAdded(size_t rows) { return rows + 100; }
// Rough costs in nodes of the engines, so that turns can be fair without a
// clock.
constexpr uint64_t WorkPerPivot(size_t rows, size_t columns) {
  return (rows + columns / 4 + 100) / 2;
}
inline constexpr uint64_t kPivotsPerSetUp = 20;
inline constexpr size_t kOptionsPricedPerNode = 16;
// A turn may overrun by so many pivots, since a pause costs a fresh start.
inline constexpr uint64_t kPivotsBeyondTurn = 500;
// Strong branching tries so many questions, each answer for so many pivots.
inline constexpr size_t kQuestionsTried = 4;
inline constexpr uint64_t kPivotsPerTrial = 30;
// Questions about pairs look at no more of an option's items.
inline constexpr size_t kMostItemsPaired = 24;
inline constexpr int kRoundsOfColourCuts = 12;
// The band for several solutions begins as a sliver of the least cost, and
// widens in so many passes to half of it. A last pass has none.
inline constexpr int kPassesInBands = 12;
constexpr int64_t BandWidth(int64_t cheapest, int pass) {
  return (1 + cheapest / 4096) << pass;
}
// Beyond this memory for waiting nodes, the search goes depth first.
inline constexpr size_t kMostWaitingBytes = size_t{16} << 20;

// Pricing for the capped search.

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

#include "dlx/internal/probing.h"

#include <algorithm>

#include "dlx/internal/links.h"
#include "dlx/internal/random.h"

namespace gavotte::dlx::internal {
namespace {

using ProbeLinks = Links<IndexedDegrees>;

// Makes forced moves. Returns the item to branch on, or -1 at a leaf, and then
// sets `alive` to whether that is a solution.
int32_t NextBranching(ProbeLinks& links, bool& alive, uint64_t& steps) {
  for (; alive && !links.solved(); ++steps) {
    const int32_t item = links.ChooseItem();
    if (links.degree(item) > 1) return item;
    alive = links.degree(item) == 1 && links.TakeForced(item);
  }
  return -1;
}

// Walks the tree down to where a node stands for one `parts`th of it.
class TreeCutter {
 public:
  TreeCutter(const Instance& instance, uint64_t parts, uint64_t index,
             uint64_t count)
      : parts_(parts), index_(index), count_(count) {
    links_.Reset(instance);
    Visit(1);
  }

  uint64_t subtrees = 0;
  bool cut_short = false;
  std::vector<Assumptions> jobs;

 private:
  // Each level at least doubles `weight`, so the recursion is shallow.
  void Visit(uint64_t weight) {
    bool alive = true;
    uint64_t steps = 0;
    const int32_t item = NextBranching(links_, alive, steps);
    if (!alive) return;
    if (item < 0 || weight >= parts_) {
      cut_short |= item >= 0;
      if (subtrees++ % count_ != index_) return;
      jobs.push_back(
          {{links_.chosen().begin(), links_.chosen().end()}, ruled_out_});
      return;
    }
    ProbeLinks::Branching branching = links_.Branch(item);
    const size_t ruled_out_before = ruled_out_.size();
    for (weight *= branching.untried; branching.untried > 0;) {
      const OptionId option = links_.Advance(branching);
      if (links_.Take(branching)) Visit(weight);
      if (!branching.exactly_one) ruled_out_.push_back(option);
    }
    ruled_out_.resize(ruled_out_before);
  }

  uint64_t parts_;
  uint64_t index_;
  uint64_t count_;
  ProbeLinks links_;
  std::vector<OptionId> ruled_out_;
};

}  // namespace

Propagation Propagate(const Instance& instance) {
  ProbeLinks links;
  links.Reset(instance);
  const auto find_starved = [&] {
    for (int32_t item = 0; item < instance.num_items(); ++item) {
      if (links.degree(item) <= 0) return item;
    }
    return -1;
  };
  // One that has too few options from the start is the plainer cause.
  if (const int32_t item = find_starved(); item >= 0)
    return {.starved_item = item};
  bool alive = true;
  uint64_t steps = 0;
  NextBranching(links, alive, steps);
  return {{links.chosen().begin(), links.chosen().end()},
          alive ? -1 : find_starved()};
}

ProbeMeans Probe(const Instance& instance, uint64_t probes, uint64_t seed,
                 const Watchdog& watchdog) {
  const uint64_t most_work = 50'000 * std::min<uint64_t>(probes, UINT32_MAX);
  ProbeLinks links;
  Random random(seed);
  ProbeMeans sums;
  for (uint64_t work = 0, nodes = 0;
       sums.probes == 0 ||
       (sums.probes < probes && work < most_work && !watchdog.Check(nodes));
       ++sums.probes, work += instance.entries.size()) {
    links.Reset(instance);
    bool alive = true;
    for (long double weight = 1;;) {
      uint64_t steps = 0;
      const int32_t item = NextBranching(links, alive, steps);
      sums.nodes += weight * steps;
      nodes += steps + 1;
      if (item < 0) {
        sums.solutions += alive ? weight : 0;
        break;
      }
      ProbeLinks::Branching branching = links.Branch(item);
      weight = std::min(weight * branching.untried, 1e4000L);
      sums.nodes += weight;
      for (int turn = random.Below(branching.untried); turn >= 0; --turn)
        links.Advance(branching);
      alive = links.Take(branching);
    }
  }
  return {sums.nodes / sums.probes, sums.solutions / sums.probes, sums.probes};
}

std::vector<Assumptions> ShardJobs(const Instance& instance, uint64_t index,
                                   uint64_t count) {
  if (count == 1) return {Assumptions()};
  constexpr uint64_t kSubtreesPerShard = 32;
  constexpr uint64_t kMostSubtrees = 1 << 20;
  const uint64_t wanted = std::min(kSubtreesPerShard * count, kMostSubtrees);
  // Where most branches die early, the cut must go deeper.
  for (uint64_t parts = wanted;; parts *= 4) {
    TreeCutter cutter(instance, parts, index, count);
    if (cutter.subtrees >= wanted || !cutter.cut_short || parts > wanted << 30)
      return std::move(cutter.jobs);
  }
}

}  // namespace gavotte::dlx::internal

#include "dlx/internal/search/sharding.h"

#include <algorithm>
#include <utility>

#include "dlx/internal/search/forced_moves.h"

namespace gavotte::dlx::internal {
namespace {

// A node's weight is the product of the degrees above it: in an even tree, the
// node would be one part in so many. A solution counts as the finest part.
constexpr uint64_t kFinestCut = uint64_t{1} << 60;

// One round of dealing subtrees out to a run of shards.
struct Deal {
  // The shard, from 0 within the run, on which the subtree of this turn falls.
  // Multiples of the golden ratio spread evenly. Plain round-robin could match
  // a period in the tree, and give one shard all the large subtrees.
  uint64_t Target(uint64_t turn) const {
    return (turn * 0x9E3779B97F4A7C15 >> 32) * shards >> 32;
  }

  uint64_t parts;  // A node is dealt once its weight reaches this.
  uint64_t shards;
  uint64_t first;  // Subtrees that fall from here up to `last` are kept.
  uint64_t last;
  uint64_t subtrees = 0;
};

// Walks the top of the tree, and follows only the subtrees that each deal
// keeps.
class TreeCutter {
 public:
  TreeCutter(const Instance& instance, std::vector<Deal> deals)
      : deals_(std::move(deals)) {
    links_.Reset(instance);
    Visit(1, 0);
  }

  uint64_t subtrees() const { return deals_.back().subtrees; }

  uint64_t least_weight = kFinestCut;  // Of the nodes of the last deal.
  std::vector<Assumptions> jobs;

 private:
  // Makes the deals that are due for a node, and says whether all keep it.
  bool Keeps(uint64_t weight, size_t& round) {
    for (; round < deals_.size() && weight >= deals_[round].parts; ++round) {
      Deal& deal = deals_[round];
      if (round + 1 == deals_.size())
        least_weight = std::min(least_weight, weight);
      const uint64_t target = deal.Target(deal.subtrees++);
      if (target < deal.first || target > deal.last) return false;
    }
    return true;
  }

  // Each level at least doubles `weight`, so the recursion is shallow.
  void Visit(uint64_t weight, size_t round) {
    bool alive = true;
    uint64_t steps = 0;
    const int32_t item = NextBranching(links_, alive, steps);
    if (!alive || (item < 0 && !Keeps(kFinestCut, round))) return;
    if (round == deals_.size()) {
      jobs.push_back(
          {{links_.chosen().begin(), links_.chosen().end()}, ruled_out_});
      return;
    }
    ProbeLinks::Branching branching = links_.Branch(item);
    const size_t ruled_out_before = ruled_out_.size();
    weight = std::min<uint64_t>(weight, kFinestCut / branching.untried + 1) *
             branching.untried;
    while (branching.untried > 0) {
      const OptionId option = links_.Advance(branching);
      size_t next_round = round;
      if (Keeps(weight, next_round) && links_.Take(branching))
        Visit(weight, next_round);
      if (!branching.exactly_one) ruled_out_.push_back(option);
    }
    ruled_out_.resize(ruled_out_before);
  }

  std::vector<Deal> deals_;
  ProbeLinks links_;
  std::vector<OptionId> ruled_out_;
};

}  // namespace

std::vector<Assumptions> ShardJobs(const Instance& instance, uint64_t index,
                                   uint64_t count) {
  constexpr uint64_t kMostGroups = 12;
  constexpr uint64_t kSubtreesPerGroup = 64;  // Some of them dead.
  std::vector<Assumptions> jobs = {Assumptions()};
  std::vector<Deal> deals;
  // Each round splits the run of shards into groups, and keeps that of `index`.
  for (uint64_t parts = 2; count > 1;) {
    const uint64_t groups = std::min(count, kMostGroups);
    const uint64_t size = (count + groups - 1) / groups;
    const uint64_t first = index / size * size;
    deals.push_back({parts, count, first, std::min(first + size, count) - 1});
    for (;; deals.back().parts = parts) {
      TreeCutter cutter(instance, deals);
      jobs = std::move(cutter.jobs);
      if (cutter.subtrees() >= kSubtreesPerGroup * groups ||
          cutter.least_weight == kFinestCut)
        break;
      parts =
          std::min(std::max(2 * parts, cutter.least_weight + 1), kFinestCut);
    }
    count = deals.back().last + 1 - first;
    index -= first;
  }
  return jobs;
}

}  // namespace gavotte::dlx::internal

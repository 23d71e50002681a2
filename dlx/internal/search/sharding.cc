#include "dlx/internal/search/sharding.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "dlx/internal/search/forced_moves.h"

namespace gavotte::dlx::internal {
namespace {

// A node's weight is the product of the degrees above it: in an even tree, the
// node would be one part in so many. A solution counts as the finest part.
constexpr uint64_t kFinestCut = uint64_t{1} << 60;

}  // namespace

// One round of dealing subtrees out to a run of shards.
struct ShardCutter::Deal {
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
class ShardCutter::Walk {
 public:
  Walk(const Instance& instance, std::vector<Deal> deals)
      : deals_(std::move(deals)) {
    links_.Reset(instance);
  }

  // Goes on to the next subtree that all deals keep, if there is one.
  bool Advance(const base::Watchdog& watchdog, uint64_t& nodes) {
    if (std::exchange(at_root_, false) && Enter(1, 0)) return true;
    while (!levels_.empty() && stop_ == Stop::kExhausted) {
      Level& level = levels_.back();
      if (level.branching.untried == 0) {
        levels_.pop_back();
        continue;
      }
      ruled_out_.resize(level.ruled_out);
      if (level.option >= 0 && !level.branching.exactly_one) {
        ruled_out_.push_back(level.option);
        ++level.ruled_out;
      }
      level.option = links_.Advance(level.branching);
      size_t round = level.round;
      if (!Keeps(level.weight, round)) continue;
      stop_ = watchdog.Check(nodes).value_or(Stop::kExhausted);
      if (stop_ != Stop::kExhausted) break;
      ++nodes;
      if (links_.Take(level.branching) && Enter(level.weight, round))
        return true;
    }
    return false;
  }

  // The subtree that `Advance` has reached.
  Assumptions Here() const {
    return {{links_.chosen().begin(), links_.chosen().end()}, ruled_out_};
  }
  Stop stop() const { return stop_; }

  // Of the nodes that the last deal has met so far.
  uint64_t subtrees() const { return deals_.back().subtrees; }
  uint64_t least_weight() const { return least_weight_; }

 private:
  // A branching node.
  struct Level {
    ProbeLinks::Branching branching;
    uint64_t weight;       // Of its children.
    size_t round;          // The first deal that is still due.
    size_t ruled_out;      // How many options the current branch does without.
    OptionId option = -1;  // That of the current branch.
  };

  // Makes the deals that are due for a node, and says whether all keep it.
  bool Keeps(uint64_t weight, size_t& round) {
    for (; round < deals_.size() && weight >= deals_[round].parts; ++round) {
      Deal& deal = deals_[round];
      if (round + 1 == deals_.size())
        least_weight_ = std::min(least_weight_, weight);
      const uint64_t target = deal.Target(deal.subtrees++);
      if (target < deal.first || target > deal.last) return false;
    }
    return true;
  }

  // Makes a node's forced moves. Returns true if no deal is left for it, and
  // otherwise prepares its branches.
  bool Enter(uint64_t weight, size_t round) {
    bool alive = true;
    uint64_t steps = 0;
    const int32_t item = NextBranching(links_, alive, steps);
    if (!alive || (item < 0 && !Keeps(kFinestCut, round))) return false;
    if (round == deals_.size()) return true;
    const ProbeLinks::Branching branching = links_.Branch(item);
    weight = std::min<uint64_t>(weight, kFinestCut / branching.untried + 1) *
             branching.untried;
    levels_.push_back({branching, weight, round, ruled_out_.size()});
    return false;
  }

  std::vector<Deal> deals_;
  ProbeLinks links_;
  std::vector<Level> levels_;
  std::vector<OptionId> ruled_out_;
  uint64_t least_weight_ = kFinestCut;
  bool at_root_ = true;
  Stop stop_ = Stop::kExhausted;
};

ShardCutter::ShardCutter(const Instance& instance, uint64_t index,
                         uint64_t count)
    : instance_(instance), index_(index), count_(count) {}

ShardCutter::~ShardCutter() = default;

std::optional<Assumptions> ShardCutter::Next(const base::Watchdog& watchdog,
                                             uint64_t& nodes) {
  if (!walk_) Plan(watchdog, nodes);
  if (!walk_->Advance(watchdog, nodes)) return std::nullopt;
  return walk_->Here();
}

Stop ShardCutter::stop() const {
  return walk_ ? walk_->stop() : Stop::kExhausted;
}

void ShardCutter::Plan(const base::Watchdog& watchdog, uint64_t& nodes) {
  constexpr uint64_t kMostGroups = 12;
  constexpr uint64_t kSubtreesPerGroup = 64;  // Some of them dead.
  std::vector<Deal> deals;
  // Each round splits the run of shards into groups, and keeps that of `index`.
  for (uint64_t parts = 2, index = index_, count = count_; count > 1;) {
    const uint64_t groups = std::min(count, kMostGroups);
    const uint64_t size = (count + groups - 1) / groups;
    const uint64_t first = index / size * size;
    const uint64_t enough = kSubtreesPerGroup * groups;
    deals.push_back({parts, count, first, std::min(first + size, count) - 1});
    // The deal moves down the tree until it meets enough subtrees, or all.
    for (;; deals.back().parts = parts) {
      walk_ = std::make_unique<Walk>(instance_, deals);
      while (walk_->subtrees() < enough && walk_->Advance(watchdog, nodes)) {
      }
      if (walk_->stop() != Stop::kExhausted) return;
      if (walk_->subtrees() >= enough || walk_->least_weight() == kFinestCut)
        break;
      parts =
          std::min(std::max(2 * parts, walk_->least_weight() + 1), kFinestCut);
    }
    count = deals.back().last + 1 - first;
    index -= first;
  }
  walk_ = std::make_unique<Walk>(instance_, std::move(deals));
}

}  // namespace gavotte::dlx::internal

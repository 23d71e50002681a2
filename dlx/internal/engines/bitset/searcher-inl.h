// Depth-first search over three widths of node, called tiers: all options
// (tier 0), up to 256 (tier 1) and up to 64 (tier 2).
//
// Moving a subtree to a narrower tier means renumbering its options, which pays
// only if the subtree is large. So each tier keeps an average size of the
// subtrees that it has handed down, by their number of live options.

#ifndef DLX_INTERNAL_ENGINES_BITSET_SEARCHER_INL_H_
#define DLX_INTERNAL_ENGINES_BITSET_SEARCHER_INL_H_

#include "dlx/internal/engines/bitset/counted-inl.h"
#include "dlx/internal/engines/bitset/plain-inl.h"

namespace gavotte::dlx::internal::GAVOTTE_TARGET {

class BitsetSearcher final : public Searcher {
 public:
  void Start(const Instance& instance) override {
    matrix_.Build(instance);
    option_length_ =
        std::ssize(instance.entries) / (instance.num_options() + 1) + 1;
    choice_ = wide_.Reset(matrix_);
    path_.resize(instance.num_options() + 1);
    path_size_ = 0;
    nodes_ = 0;
    tier_ = 0;
    sweeping_ = false;
    entries_ = 0;
    swept_on_trial_ = swept_nodes_ = walked_nodes_ = 0;
    for (Tier& tier : tiers_) {
      tier.Restart();
      tier.levels.resize(instance.num_options() + 1);
      tier.usual_nodes.fill(kSubtreeNodesCap);
      tier.declined = 0;
    }
  }

  Event Next(uint64_t max_nodes) override { return Run(max_nodes, nullptr); }
  Event Count(uint64_t max_nodes, uint64_t& count) override {
    return Run(max_nodes, &count);
  }

  std::span<const OptionId> Chosen() override {
    chosen_.clear();
    for (int i = 0; i < path_size_; ++i) {
      if (path_[i] >= 0) chosen_.push_back(path_[i]);
    }
    return chosen_;
  }

  std::optional<Assumptions> Split() override {
    for (int t = 0; t <= tier_; ++t) {
      for (Level& level : std::span(tiers_[t].levels).first(tiers_[t].depth)) {
        if (level.rest.degree == 0) continue;
        level.rest.degree = 0;
        return LaterBranches(std::span(path_).first(level.path_size));
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr int kNever = INT32_MAX;
  // One step takes at most so many forced options, the capacity of a narrow
  // node.
  static constexpr uint64_t kMostForced = 256;
  // Averages of nodes are fixed-point numbers, in units of one sixteenth.
  static constexpr uint64_t kSixteenths = 16;
  // One average serves subtrees whose live options differ by less than this.
  static constexpr int kLivePerAverage = 8;
  // Sizes of subtrees are capped at this before they are averaged, so that one
  // huge subtree cannot outweigh many tiny ones.
  static constexpr uint64_t kSubtreeNodesCap = 1024;
  // The averages follow about so many of the latest subtrees.
  static constexpr uint64_t kSubtreesAveraged = 8;
  // Narrowing that seems not to pay is still tried this often, since the tree
  // may have changed.
  static constexpr uint32_t kRetryNarrowingEvery = 128;
  // The sweep has a trial on one subtree in so many.
  static constexpr uint32_t kSweepTrialEvery = 64;

  enum class Signal : uint8_t { kSolution, kPaused, kLeft, kNarrowed };

  struct Level {
    Choice rest;  // The branches that are still to try.
    int32_t path_size = 0;
  };
  struct Tier {
    void Restart() {
      depth = 0;
      quiet_from = {kNever, kNever, kNever};
    }

    std::vector<Level> levels;
    int depth = 0;
    // For each narrower tier, the depth of a node that found it not worthwhile.
    // Its descendants do not ask again.
    std::array<int, 3> quiet_from = {};
    int parent = 0;
    uint64_t entered_at = 0;
    // Moving averages of the nodes in the subtrees handed down from this tier.
    std::array<uint64_t, kMostForced / kLivePerAverage + 1> usual_nodes = {};
    uint64_t* record = nullptr;  // The average that this tier is adding to.
    uint32_t declined = 0;
  };

  Event Run(uint64_t max_nodes, uint64_t* count) {
    const uint64_t stop_at = nodes_ + std::min(max_nodes, UINT64_MAX - nodes_);
    for (;;) {
      Signal signal = Signal::kLeft;
      if (sweeping_) {
        nodes_ += sweep_.Run(stop_at - nodes_, *count);
        if (!sweep_.done()) return Event::kPaused;
        sweeping_ = false;
        choice_ = {};
      } else {
        signal = matrix_.counted ? Dispatch(counted_, stop_at, count)
                                 : Dispatch(plain_, stop_at, count);
      }
      if (signal == Signal::kSolution) return Event::kSolution;
      if (signal == Signal::kPaused) return Event::kPaused;
      if (signal == Signal::kNarrowed) {
        if (tier_ == 2 && count != nullptr) ConsiderSweep();
        continue;
      }
      if (tier_ == 0) return Event::kExhausted;
      Tier& left = tiers_[tier_];
      *left.record =
          ((kSubtreesAveraged - 1) * *left.record +
           kSixteenths * std::min(nodes_ - left.entered_at, kSubtreeNodesCap)) /
          kSubtreesAveraged;
      if (swept_on_trial_ > 0)
        RecordTrial(std::exchange(swept_on_trial_, 0),
                    nodes_ - left.entered_at);
      tier_ = left.parent;
    }
  }

  // Decides whether to count the subtree just entered with `Sweep`, or to walk
  // it as usual. Only a trial can tell which is quicker, so now and then a
  // subtree is swept on trial. If that meets many solutions, sweeping wins
  // outright. Otherwise the subtree is walked as well, and `Run` records both
  // costs.
  void ConsiderSweep() {
    if (matrix_.counted || !matrix_.penalties.empty() ||
        remainder_.items.size() > Sweep::kCapacity)
      return;
    if (entries_++ % kSweepTrialEvery == 0) {
      uint64_t solutions = 0;
      plain_.one.StartSweep(matrix_, sweep_);
      const uint64_t nodes = sweep_.Run(tuning::kLongestSweepTrial, solutions);
      if (solutions > nodes / tuning::kNodesPerSolutionWhenDense) {
        RecordTrial(0, nodes);
      } else {
        swept_on_trial_ =
            sweep_.done() ? nodes : tuning::kUnfinishedTrialFactor * nodes;
        return;
      }
    }
    sweeping_ = swept_nodes_ <= tuning::kSweptPerWalked * walked_nodes_;
    if (sweeping_) plain_.one.StartSweep(matrix_, sweep_);
  }

  void RecordTrial(uint64_t swept, uint64_t walked) {
    swept_nodes_ += swept - swept_nodes_ / kSubtreesAveraged;
    walked_nodes_ +=
        std::min(walked, kSubtreeNodesCap) - walked_nodes_ / kSubtreesAveraged;
  }

  template <typename Narrow>
  Signal Dispatch(Narrow& narrow, uint64_t stop_at, uint64_t* count) {
    if (tier_ == 0) return Walk<0>(wide_, narrow, stop_at, count);
    return tier_ == 1 ? Walk<1>(narrow.four, narrow, stop_at, count)
                      : Walk<2>(narrow.one, narrow, stop_at, count);
  }

  template <int kTier, typename Nodes, typename Narrow>
  Signal Walk(Nodes& nodes, Narrow& narrow, uint64_t stop_at, uint64_t* count) {
    Tier& tier = tiers_[kTier];
    Level* const levels = tier.levels.data();
    PathStep* const path = path_.data();
    Choice choice = choice_;
    int depth = tier.depth;
    int path_size = path_size_;
    uint64_t visited = nodes_;
    Signal signal = Signal::kPaused;
    for (;; ++visited) {
      if (choice.degree == Choice::kSolved) {
        choice.degree = 0;
        if (count == nullptr) {
          signal = Signal::kSolution;
          break;
        }
        ++*count;
      }
      const bool fresh = choice.degree > 0 && visited != nodes_;
      if (choice.degree <= 0) {
        while (depth > 0 && choice.degree <= 0) choice = levels[--depth].rest;
        if (choice.degree <= 0) {
          signal = Signal::kLeft;
          break;
        }
        path_size = levels[depth].path_size;
        // The option that the last branch took is ruled out in the later ones.
        GAVOTTE_ASSERT(path_size > 0 && path[path_size - 1] >= 0);
        path[path_size - 1] = ~path[path_size - 1];
        for (int t = kTier + 1; t < 3; ++t) {
          if (depth < tier.quiet_from[t]) tier.quiet_from[t] = kNever;
        }
      } else if (kTier < 2 && choice.degree > 1 &&
                 TryNarrower<kTier>(nodes, depth, narrow)) {
        tiers_[tier_].entered_at = visited;
        signal = Signal::kNarrowed;
        break;
      }
      if (visited == stop_at) break;
      if constexpr (Nodes::kForcesInBulk) {
        if (fresh && choice.degree == 1 && nodes.can_take_forced() &&
            stop_at - visited > kMostForced) {
          const int before = path_size;
          choice = nodes.TakeForced(depth, path, path_size);
          visited += path_size - before - 1;
          continue;
        }
      }

      // The last branch of a node overwrites it, since nothing comes back to
      // it.
      GAVOTTE_ASSERT(depth < std::ssize(tier.levels) &&
                     path_size < std::ssize(path_));
      const int from = depth;
      const int option = nodes.Withdraw(depth, choice.item);
      if (option >= 0) path[path_size++] = nodes.Original(option);
      levels[depth] = {{choice.degree - 1, choice.item}, path_size};
      if (kTier == 0 && choice.degree == Choice::kSolved + 1)
        --levels[depth].rest.degree;
      depth += choice.degree > 1 ? 1 : 0;
      choice = nodes.Step(from, depth, option, choice.item, allowance_);
    }
    choice_ = choice;
    tier.depth = depth;
    path_size_ = path_size;
    nodes_ = visited;
    return signal;
  }

  template <int kTier, typename Nodes, typename Narrow>
  bool TryNarrower(Nodes& nodes, int depth, Narrow& narrow) {
    const int live = nodes.num_live(depth);
    const int target = live <= narrow.one.kCapacity ? 2 : 1;
    if (live > narrow.four.kCapacity || target == kTier) return false;
    int& quiet_from = tiers_[kTier].quiet_from[target];
    if (quiet_from != kNever) return false;

    Tier& next = tiers_[target];
    uint64_t& usual_nodes = tiers_[kTier].usual_nodes[live / kLivePerAverage];
    // Rough cycles, fitted to benchmarks: for renumbering the live options, and
    // what that saves of each step below.
    const int64_t cost = 200 + (target == 2 ? 8 : 14) * (live * option_length_);
    const int64_t step_cost = nodes.step_cost(depth);
    const int64_t saving = step_cost * (kTier == 0 ? 3 : 2) / 4;
    bool enter =
        static_cast<int64_t>(usual_nodes * saving / kSixteenths) >= cost ||
        ++next.declined % kRetryNarrowingEvery == 0;
    if (enter) nodes.Export(depth, remainder_);
    // Counting every open item at every node can cost more than it saves.
    enter = enter &&
            (target == 2 || narrow.four.StepCost(std::ssize(remainder_.items)) <
                                2 * step_cost);
    if (!enter) {
      quiet_from = depth;
      return false;
    }
    if (target == 2) {
      narrow.one.Import(matrix_, remainder_);
    } else {
      narrow.four.Import(matrix_, remainder_);
    }
    next.Restart();
    next.parent = kTier;
    next.record = &usual_nodes;
    tier_ = target;
    return true;
  }

  template <template <int> class Nodes>
  struct NarrowTiers {
    Nodes<4> four;
    Nodes<1> one;
  };

  BitMatrix matrix_;
  int64_t option_length_ = 0;
  WideNodes wide_;
  NarrowTiers<PlainNodes> plain_;
  NarrowTiers<CountedNodes> counted_;
  Remainder remainder_;

  Sweep sweep_;
  bool sweeping_ = false;
  uint64_t swept_on_trial_ = 0;
  uint32_t entries_ = 0;
  uint64_t swept_nodes_ = 0;  // Decaying sums over the trials.
  uint64_t walked_nodes_ = 0;

  std::array<Tier, 3> tiers_;
  int tier_ = 0;
  Choice choice_;
  std::vector<PathStep> path_;
  int path_size_ = 0;
  std::vector<OptionId> chosen_;
};

inline std::unique_ptr<Searcher> NewSearcher() {
  return std::make_unique<BitsetSearcher>();
}
inline std::unique_ptr<NodeStack> NewStack() {
  return std::make_unique<WideNodes>();
}

}  // namespace gavotte::dlx::internal::GAVOTTE_TARGET

#endif  // DLX_INTERNAL_ENGINES_BITSET_SEARCHER_INL_H_

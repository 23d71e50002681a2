// Depth-first search over three widths of node: all options, 256 and 64.
//
// Narrowing costs about as much as a dozen nodes, so a tier is entered only
// while its subtrees turn out larger than that.

#ifndef DLX_INTERNAL_BITSET_SEARCHER_INL_H_
#define DLX_INTERNAL_BITSET_SEARCHER_INL_H_

#include "dlx/internal/bitset/narrow-inl.h"

namespace gavotte::dlx::internal::GAVOTTE_TARGET {

class BitsetSearcher final : public Searcher {
 public:
  void Start(const Instance& instance) override {
    matrix_.Build(instance);
    choice_ = wide_.Reset(matrix_);
    path_.resize(instance.num_options() + 1);
    path_size_ = 0;
    nodes_ = 0;
    tier_ = 0;
    for (Tier& tier : tiers_) {
      tier.Restart();
      tier.levels.resize(instance.num_options() + 1);
      tier.usual_nodes = kHopeful;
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
  static constexpr uint64_t kHopeful = 1024;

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
    // Per narrower tier: the depth of a node that declined it for its subtree.
    std::array<int, 3> quiet_from = {};
    int parent = 0;
    uint64_t entered_at = 0;
    uint64_t usual_nodes = 0;  // A moving average over its subtrees.
    uint32_t declined = 0;
  };

  Event Run(uint64_t max_nodes, uint64_t* count) {
    const uint64_t stop_at = nodes_ + std::min(max_nodes, UINT64_MAX - nodes_);
    for (;;) {
      const Signal signal = matrix_.counted ? Dispatch(counted_, stop_at, count)
                                            : Dispatch(plain_, stop_at, count);
      if (signal == Signal::kSolution) return Event::kSolution;
      if (signal == Signal::kPaused) return Event::kPaused;
      if (signal == Signal::kNarrowed) continue;
      if (tier_ == 0) return Event::kExhausted;
      Tier& left = tiers_[tier_];
      left.usual_nodes = (7 * left.usual_nodes +
                          std::min(nodes_ - left.entered_at, kHopeful) + 4) /
                         8;
      tier_ = left.parent;
    }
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
      if (choice.degree <= 0) {
        while (depth > 0 && choice.degree <= 0) choice = levels[--depth].rest;
        if (choice.degree <= 0) {
          signal = Signal::kLeft;
          break;
        }
        path_size = levels[depth].path_size;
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

      // The last branch of a node takes its place.
      const int from = depth;
      const int option = nodes.Withdraw(depth, choice.item);
      if (option >= 0) path[path_size++] = nodes.Original(option);
      levels[depth] = {{choice.degree - 1, choice.item}, path_size};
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

    constexpr uint64_t kWorthwhile[] = {0, 48, 16};
    constexpr uint32_t kRetryEvery = 64;
    Tier& next = tiers_[target];
    bool enter = next.usual_nodes >= kWorthwhile[target] ||
                 ++next.declined % kRetryEvery == 0;
    if (enter) nodes.Export(depth, remainder_);
    // Counting every open item at every node can cost more than it saves.
    enter = enter && (target == 2 ||
                      std::ssize(remainder_.items) <= 40 + wide_.width() / 2);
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
    tier_ = target;
    return true;
  }

  template <bool kCounted>
  struct NarrowTiers {
    NarrowNodes<4, kCounted> four;
    NarrowNodes<1, kCounted> one;
  };

  BitMatrix matrix_;
  WideNodes wide_;
  NarrowTiers<false> plain_;
  NarrowTiers<true> counted_;
  Remainder remainder_;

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

#endif  // DLX_INTERNAL_BITSET_SEARCHER_INL_H_

// Depth-first search on `Links`, as two engines that differ only in how they
// find the item with the fewest branches: by a scan, or by an index.

#include <vector>

#include "dlx/internal/engines/links/links.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

template <typename Degrees>
class LinksSearcher final : public Searcher {
 public:
  void Start(const Instance& instance) override {
    links_.Reset(instance);
    levels_.clear();
    tried_.clear();
    has_penalties_ = !instance.penalties.empty();
    alive_ = true;
    nodes_ = 0;
  }

  Event Next(uint64_t max_nodes) override { return Run(max_nodes, nullptr); }

  Event Count(uint64_t max_nodes, uint64_t& count) override {
    return Run(max_nodes, &count);
  }

  std::span<const OptionId> Chosen() override { return links_.chosen(); }

  std::optional<Assumptions> Split() override {
    Assumptions rest;
    for (size_t depth = 0; depth < levels_.size(); ++depth) {
      Level& level = levels_[depth];
      const bool give_away = level.branching.untried > 0;
      size_t end = depth + 1 < levels_.size() ? levels_[depth + 1].tried_from
                                              : tried_.size();
      if (!give_away) --end;  // The branch that the search is in.
      for (size_t i = level.tried_from; i < end; ++i) {
        if (tried_[i] >= 0) rest.forbidden.push_back(tried_[i]);
      }
      if (give_away) {
        const auto above = links_.chosen().first(level.branching.mark.chosen);
        rest.forced.assign(above.begin(), above.end());
        level.branching.untried = 0;
        return rest;
      }
    }
    return std::nullopt;
  }

 private:
  struct Level {
    typename Links<Degrees>::Branching branching;
    size_t tried_from;
  };

  Event Run(uint64_t max_nodes, uint64_t* count) {
    for (uint64_t left = max_nodes;; --left, ++nodes_) {
      if (alive_ && has_penalties_) alive_ = links_.Afford(allowance_);
      if (alive_ && links_.solved()) {
        alive_ = false;
        if (count == nullptr) return Event::kSolution;
        ++*count;
      }
      const int32_t item = alive_ ? links_.ChooseItem() : 0;
      alive_ = alive_ && links_.degree(item) > 0;
      if (!alive_ && !DropFinishedLevels()) return Event::kExhausted;
      if (left == 0) return Event::kPaused;

      if (alive_ && links_.degree(item) == 1) {
        alive_ = links_.TakeForced(item);
        continue;
      }
      if (alive_) levels_.push_back({links_.Branch(item), tried_.size()});
      tried_.push_back(links_.Advance(levels_.back().branching));
      alive_ = links_.Take(levels_.back().branching);
    }
  }

  // Returns whether any branch is left to try.
  bool DropFinishedLevels() {
    while (!levels_.empty() && levels_.back().branching.untried == 0) {
      tried_.resize(levels_.back().tried_from);
      levels_.pop_back();
    }
    return !levels_.empty();
  }

  Links<Degrees> links_;
  std::vector<Level> levels_;
  std::vector<OptionId> tried_;  // Level by level, for `Split`.
  bool has_penalties_ = false;
  bool alive_ = false;  // Whether the current node may still hold a solution.
};

}  // namespace

std::unique_ptr<Searcher> NewLinksSearcher() {
  return std::make_unique<LinksSearcher<ScannedDegrees>>();
}

std::unique_ptr<Searcher> NewSparseSearcher() {
  return std::make_unique<LinksSearcher<IndexedDegrees>>();
}

bool SparseIsQuicker(const Instance& instance) {
  return instance.num_items() > tuning::kItemsWorthIndexing;
}

}  // namespace gavotte::dlx::internal

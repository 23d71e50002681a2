#include "dlx/internal/symmetry/kept_solutions.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "dlx/internal/symmetry/columns.h"

namespace gavotte::dlx::internal {
namespace {

// Items of one cycle now have the same options, so one of them is enough.
Instance WithoutTwinItems(const Instance& instance) {
  const std::vector<int32_t> twins = EarlierTwins(ColumnsOf(instance));
  Instance fewer{.items = instance.items, .has_colours = instance.has_colours};
  for (int32_t item = 0; item < instance.num_items(); ++item) {
    if (twins[item] > 0) fewer.items[item] = {};
  }
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    for (const Entry entry : instance.option(option)) {
      if (twins[IndexOf(entry.item)] == 0) fewer.entries.push_back(entry);
    }
    fewer.CloseOption();
  }
  return fewer;
}

// Each tied option has an anchor: an item that needs exactly one option. A
// further item says by its colour which cycle covers the anchor. An option
// claims all anchors of its cycle, so that only the other options of the cycle
// can still cover them.
class CycleJoiner {
 public:
  explicit CycleJoiner(const Instance& instance)
      : instance_(instance),
        result_{.items = instance.items, .has_colours = instance.has_colours},
        owners_(instance.num_items(), -1) {}

  void AddCycle(const std::vector<OptionId>& cycle) {
    std::vector<Entry> all;
    for (const OptionId option : cycle)
      all.insert(all.end(), instance_.option(option).begin(),
                 instance_.option(option).end());
    std::ranges::sort(all, {}, &Entry::item);
    Draft joined{.cycle = ++cycles_, .originals = cycle};
    bool must_tie = false;
    for (auto first = all.begin(), last = first; first != all.end();
         first = last) {
      last = std::ranges::upper_bound(first, all.end(), first->item, {},
                                      &Entry::item);
      if (std::any_of(first, last, [&](Entry entry) {
            return entry.colour != first->colour;
          }))
        return;
      if (first->colour == Colour::kNone) {
        if (last - first > instance_.items[IndexOf(first->item)].room) return;
        must_tie |= last - first > 1;
      }
      joined.entries.push_back(*first);
    }
    must_tie ? Tie(cycle) : drafts_.push_back(std::move(joined));
  }

  Kept Finish() && {
    std::vector<std::vector<OptionId>> originals;
    originals.reserve(drafts_.size());
    for (Draft& draft : drafts_) {
      originals.push_back(std::move(draft.originals));
      for (const Entry entry : draft.entries)
        draft.claims.push_back(IndexOf(entry.item));
      std::ranges::sort(draft.claims);
      draft.claims.erase(std::unique(draft.claims.begin(), draft.claims.end()),
                         draft.claims.end());
      result_.entries.insert(result_.entries.end(), draft.entries.begin(),
                             draft.entries.end());
      for (const int32_t item : draft.claims) {
        if (owners_[item] >= 0)
          result_.entries.emplace_back(Item{owners_[item]},
                                       Colour{draft.cycle});
      }
      result_.CloseOption();
    }
    return {WithoutTwinItems(result_), std::move(originals)};
  }

 private:
  struct Draft {
    std::vector<Entry> entries;
    std::vector<int32_t> claims;
    int32_t cycle = 0;  // From 1.
    std::vector<OptionId> originals;
  };

  void Tie(const std::vector<OptionId>& cycle) {
    result_.has_colours = true;
    std::vector<Draft> tied;
    std::vector<int32_t> anchors;
    const int32_t number = cycles_;
    for (const OptionId option : cycle) {
      const std::span<const Entry> entries = instance_.option(option);
      tied.push_back({.entries = {entries.begin(), entries.end()},
                      .cycle = number,
                      .originals = {option}});
      anchors.push_back(AnchorOf(tied.back().entries));
    }
    for (Draft& draft : tied) {
      draft.claims = anchors;
      drafts_.push_back(std::move(draft));
    }
  }

  // An option without one gets a new item, which another may cover instead.
  int32_t AnchorOf(std::vector<Entry>& entries) {
    auto anchor = std::ranges::find_if(entries, [this](Entry entry) {
      const ItemBounds bounds = instance_.items[IndexOf(entry.item)];
      return bounds.need == 1 && bounds.room == 1;
    });
    if (anchor == entries.end()) {
      anchor = entries.insert(entries.end(), Item{AddItem({1, 1, true})});
      drafts_.push_back({.entries = {*anchor}, .cycle = ++cycles_});
    }
    const int32_t item = IndexOf(anchor->item);
    if (owners_[item] < 0) {
      const int32_t owner = AddItem({});
      owners_[item] = owner;
    }
    return item;
  }

  int32_t AddItem(ItemBounds bounds) {
    result_.items.push_back(bounds);
    owners_.push_back(-1);
    return result_.num_items() - 1;
  }

  const Instance& instance_;
  Instance result_;
  std::vector<int32_t> owners_;  // For each anchor, the item with that colour.
  std::vector<Draft> drafts_;
  int32_t cycles_ = 0;
};

}  // namespace

Kept KeptSolutions(const Instance& instance, std::span<const OptionId> images) {
  CycleJoiner joiner(instance);
  std::vector<bool> seen(images.size());
  std::vector<OptionId> cycle;
  for (OptionId first = 0; first < instance.num_options(); ++first) {
    cycle.clear();
    for (OptionId option = first; !seen[option]; option = images[option]) {
      seen[option] = true;
      cycle.push_back(option);
    }
    if (!cycle.empty()) joiner.AddCycle(cycle);
  }
  return std::move(joiner).Finish();
}

}  // namespace gavotte::dlx::internal

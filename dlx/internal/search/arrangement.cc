#include "dlx/internal/search/arrangement.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <span>
#include <utility>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

using Items = std::vector<int32_t>;

class Arranger {
 public:
  Arranger(const Instance& instance, const base::Watchdog& watchdog)
      : instance_(instance),
        watchdog_(watchdog),
        starts_(instance.num_items() + 1),
        options_(instance.entries.size()),
        item_marks_(instance.num_items()),
        option_marks_(instance.num_options()),
        neighbours_(instance.num_items()),
        place_(instance.num_items()) {
    for (const Entry& entry : instance.entries) ++starts_[IndexOf(entry.item)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (OptionId option = instance.num_options() - 1; option >= 0; --option) {
      for (const Entry& entry : instance.option(option))
        options_[--starts_[IndexOf(entry.item)]] = option;
    }
  }

  std::vector<Part> Parts(bool reorder) {
    std::vector<Part> parts;
    std::vector<bool> seen(instance_.num_items());
    for (int32_t first = 0; first < instance_.num_items(); ++first) {
      if (seen[first] || OptionsOf(first).empty()) continue;
      Items items = Sweep(first, SIZE_MAX);
      for (const int32_t item : items) seen[item] = true;
      std::ranges::sort(items);
      const bool reordered =
          reorder && !watchdog_.IsOutOfTime() && Narrow(items);
      parts.push_back(Extract(items, reordered));
    }
    std::ranges::sort(parts, {}, [](const Part& part) {
      return std::pair(part.original.size(), part.original[0]);
    });
    return parts;
  }

 private:
  std::span<const OptionId> OptionsOf(int32_t item) const {
    return {options_.data() + starts_[item],
            options_.data() + starts_[item + 1]};
  }

  // Appends the items of `item`'s options that do not yet have the present
  // mark.
  void Reach(int32_t item, Items& reached) {
    for (const OptionId option : OptionsOf(item)) {
      if (std::exchange(option_marks_[option], mark_) == mark_) continue;
      for (const Entry& entry : instance_.option(option)) {
        if (std::exchange(item_marks_[IndexOf(entry.item)], mark_) != mark_)
          reached.push_back(IndexOf(entry.item));
      }
    }
  }

  // Breadth first, the items with few neighbours first (Cuthill and McKee,
  // 1969). It does not go on from hubs, which have more than `most` of them,
  // such as a piece that may lie anywhere on a board.
  Items Sweep(int32_t from, size_t most) {
    Items order = {from};
    item_marks_[from] = ++mark_;
    for (size_t next = 0; next < order.size(); ++next) {
      if (neighbours_[order[next]] > most) continue;
      const auto before = std::ssize(order);
      Reach(order[next], order);
      std::sort(
          order.begin() + before, order.end(), [this](int32_t a, int32_t b) {
            return std::pair(neighbours_[a], a) < std::pair(neighbours_[b], b);
          });
    }
    std::erase_if(order,
                  [&](int32_t item) { return neighbours_[item] > most; });
    return order;
  }

  size_t WidestFrontier(const Items& order) {
    ++mark_;
    Items reached;
    size_t widest = 0;
    for (size_t passed = 0; passed < order.size(); ++passed) {
      Reach(order[passed], reached);
      widest = std::max(widest, reached.size() - passed);
    }
    return widest;
  }

  // Returns whether the options should follow the items.
  bool Narrow(Items& items) {
    uint64_t pairs = 0;
    std::vector<size_t> counts;
    for (Items reached; const int32_t item : items) {
      ++mark_;
      reached.clear();
      Reach(item, reached);
      counts.push_back(neighbours_[item] = reached.size());
      pairs +=
          OptionsOf(item).size() * instance_.option(OptionsOf(item)[0]).size();
      if (pairs > tuning::kMostPairsToOrder) return false;
    }
    std::ranges::nth_element(counts, counts.begin() + std::ssize(counts) / 2);
    const size_t most = tuning::kNeighboursOfHub * counts[counts.size() / 2];

    // The end of a sweep lies on the rim, and so is a good start for the next.
    Items order;
    std::ranges::for_each(items, [this](int32_t item) { place_[item] = -1; });
    for (const int32_t first : items) {
      if (place_[first] >= 0 || neighbours_[first] > most) continue;
      if (watchdog_.IsOutOfTime()) return false;
      for (const int32_t item :
           Sweep(Sweep(Sweep(first, most).back(), most).back(), most)) {
        place_[item] = 0;
        order.push_back(item);
      }
    }
    std::ranges::copy_if(items, std::back_inserter(order),
                         [this](int32_t item) { return place_[item] < 0; });
    if (watchdog_.IsOutOfTime()) return false;
    if (static_cast<double>(WidestFrontier(order)) >
        tuning::kFrontierWorthReordering *
            static_cast<double>(WidestFrontier(items)))
      return std::ssize(items) > tuning::kMostItemsToMemoiseOnBitsets;
    items = std::move(order);
    return true;
  }

  Part Extract(const Items& items, bool options_follow) {
    Part part;
    ++mark_;
    for (const int32_t item : items) {
      for (const OptionId option : OptionsOf(item)) {
        if (std::exchange(option_marks_[option], mark_) != mark_)
          part.original.push_back(option);
      }
    }
    if (!options_follow) std::ranges::sort(part.original);
    for (const bool primary : {true, false}) {
      for (const int32_t item : items) {
        if (instance_.items[item].primary != primary) continue;
        place_[item] = part.instance.num_items();
        part.instance.items.push_back(instance_.items[item]);
        if (!instance_.weights.empty())
          part.instance.weights.push_back(instance_.weights[item]);
      }
    }
    part.instance.has_colours = instance_.has_colours;
    for (const OptionId option : part.original) {
      for (const auto [item, colour] : instance_.option(option))
        part.instance.entries.emplace_back(Item{place_[IndexOf(item)]}, colour);
      part.instance.CloseOption();
    }
    return part;
  }

  const Instance& instance_;
  const base::Watchdog& watchdog_;
  std::vector<int32_t> starts_;  // Of each item in `options_`.
  std::vector<OptionId> options_;
  // A new mark clears them all.
  std::vector<uint32_t> item_marks_;
  std::vector<uint32_t> option_marks_;
  uint32_t mark_ = 0;
  std::vector<size_t> neighbours_;
  Items place_;
};

}  // namespace

std::vector<Part> IndependentParts(const Instance& instance, bool reorder,
                                   const base::Watchdog& watchdog) {
  return Arranger(instance, watchdog).Parts(reorder);
}

}  // namespace gavotte::dlx::internal

#include "dlx/internal/blocks/unfolding.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "dlx/base/random.h"

namespace gavotte::dlx::internal {
namespace {

// Numbers lists of equal length in the order of their first appearance.
class ListTable {
 public:
  explicit ListTable(size_t width) : width_(width), slots_(16, -1) {}

  int32_t size() const { return size_; }
  std::span<const int32_t> operator[](int32_t number) const {
    return std::span(lists_).subspan(number * width_, width_);
  }

  int32_t Insert(std::span<const int32_t> list) {
    int32_t& slot = SlotOf(list);
    if (slot >= 0) return slot;
    slot = size_++;
    lists_.insert(lists_.end(), list.begin(), list.end());
    if (2 * size_ > std::ssize(slots_)) {
      slots_.assign(4 * slots_.size(), -1);
      for (int32_t number = 0; number < size_; ++number)
        SlotOf((*this)[number]) = number;
    }
    return size_ - 1;
  }

 private:
  int32_t& SlotOf(std::span<const int32_t> list) {
    uint64_t hash = 0;
    for (const int32_t value : list) hash = hash * 0x100000001b3 + value;
    for (hash = base::Mix(hash);; ++hash) {
      int32_t& slot = slots_[hash & (slots_.size() - 1)];
      if (slot < 0 || std::ranges::equal((*this)[slot], list)) return slot;
    }
  }

  size_t width_;
  std::vector<int32_t> lists_;
  std::vector<int32_t> slots_;
  int32_t size_ = 0;
};

// A node of a layer is the state of the items that are begun and not done: how
// many options each has, or minus its colour.
class Unfolder {
 public:
  Unfolder(const Instance& instance, const Decomposition& decomposition,
           std::span<const Alternatives> steps)
      : steps_(steps) {
    std::map<int32_t, int32_t> numbers;
    for (const Alternatives& step : steps) {
      Layer& layer = layers_.emplace_back();
      for (const OptionId option : step) {
        std::vector<Entry>& entries = layer.entries.emplace_back();
        for (const auto [item, colour] : instance.option(option)) {
          if (decomposition.link_of[IndexOf(item)] >= 0) continue;
          const auto [place, is_new] =
              numbers.try_emplace(IndexOf(item), items_.size());
          if (is_new) items_.push_back({instance.items[IndexOf(item)]});
          entries.emplace_back(Item{place->second}, colour);
          layer.items.push_back(place->second);
        }
      }
      layer.entries.emplace_back();  // For taking none.
      std::ranges::sort(layer.items);
      layer.items.erase(std::unique(layer.items.begin(), layer.items.end()),
                        layer.items.end());
      for (const int32_t item : layer.items) ++items_[item].steps_left;
    }
  }

  bool Expand(uint64_t most_arcs, const base::Watchdog& watchdog,
              uint64_t& arcs) {
    ListTable states(0);
    states.Insert({});
    std::vector<int32_t> open;
    for (Layer& layer : layers_) {
      const uint64_t more = states.size() * layer.entries.size();
      if (more > most_arcs || watchdog.IsOutOfTime()) return false;
      most_arcs -= more;
      arcs += more;
      states = ExpandLayer(layer, states, open);
    }
    return true;
  }

  // From the end backwards, so that nodes with the same future become one.
  BlockDiagram Reduce(int32_t first_pass) const {
    BlockDiagram diagram;
    std::vector<int32_t> below = {0};
    for (auto step = std::ssize(layers_) - 1; step >= 0; --step) {
      const Layer& layer = layers_[step];
      const size_t width = layer.entries.size();
      ListTable futures(width);
      const int32_t first_node = diagram.num_nodes();
      std::vector<int32_t> here;
      std::vector<int32_t> future(width);
      std::vector<BlockDiagram::Arc> arcs;
      for (size_t first = 0; first < layer.targets.size(); first += width) {
        arcs.clear();
        for (size_t i = 0; i < width; ++i) {
          const int32_t target = layer.targets[first + i];
          future[i] = target < 0 ? -1 : below[target];
          const int32_t choice = i + 1 < width
                                     ? steps_[step][i]
                                     : first_pass + static_cast<int32_t>(step);
          if (future[i] >= 0) arcs.push_back({choice, future[i]});
        }
        here.push_back(arcs.empty() ? -1 : first_node + futures.Insert(future));
        if (here.back() == diagram.num_nodes()) diagram.AddNode(arcs);
      }
      below = std::move(here);
    }
    if (below[0] < 0) diagram.AddNode({});
    return diagram;
  }

 private:
  struct LocalItem {
    ItemBounds bounds;
    int32_t steps_left = 0;
    int32_t value = 0;  // In the state that is being worked on.
  };
  struct Layer {
    std::vector<std::vector<Entry>> entries;  // Of each choice.
    std::vector<int32_t> items;
    std::vector<int32_t> targets;  // For each node and choice; -1 for none.
  };

  ListTable ExpandLayer(Layer& layer, const ListTable& states,
                        std::vector<int32_t>& open) {
    const std::vector<int32_t> before = open;
    for (const int32_t item : layer.items) {
      --items_[item].steps_left;
      if (std::ranges::find(before, item) == before.end()) open.push_back(item);
    }
    const std::vector<int32_t> involved = open;
    std::erase_if(
        open, [this](int32_t item) { return items_[item].steps_left == 0; });
    ListTable next(open.size());
    std::vector<int32_t> state(open.size());
    for (int32_t node = 0; node < states.size(); ++node) {
      for (const std::vector<Entry>& entries : layer.entries) {
        for (size_t i = 0; i < involved.size(); ++i)
          items_[involved[i]].value = i < before.size() ? states[node][i] : 0;
        const bool fits = Enter(entries) && Settle(layer.items);
        for (size_t i = 0; fits && i < open.size(); ++i)
          state[i] = items_[open[i]].value;
        layer.targets.push_back(fits ? next.Insert(state) : -1);
      }
    }
    return next;
  }

  bool Enter(const std::vector<Entry>& entries) {
    for (const auto [item, colour] : entries) {
      auto& [bounds, steps_left, value] = items_[IndexOf(item)];
      const int32_t coloured = -static_cast<int32_t>(colour);
      if (colour == Colour::kNone ? value < 0 || value == bounds.room
                                  : value != 0 && value != coloured)
        return false;
      value = colour == Colour::kNone ? value + 1 : coloured;
    }
    return true;
  }

  // Checks that the needs can still be met. All counts that have met the need,
  // and can no longer exceed the room, are made one.
  bool Settle(const std::vector<int32_t>& items) {
    for (const int32_t item : items) {
      auto& [bounds, steps_left, value] = items_[item];
      if (value < 0) continue;
      if (value + steps_left < bounds.need) return false;
      if (value > bounds.need && steps_left <= bounds.room - value)
        value = bounds.need;
    }
    return true;
  }

  const std::span<const Alternatives> steps_;
  std::vector<LocalItem> items_;
  std::vector<Layer> layers_;
};

}  // namespace

std::optional<BlockDiagram> Unfold(const Instance& instance,
                                   const Decomposition& decomposition,
                                   std::span<const Alternatives> steps,
                                   int32_t first_pass, uint64_t most_arcs,
                                   const base::Watchdog& watchdog,
                                   uint64_t& arcs) {
  Unfolder unfolder(instance, decomposition, steps);
  if (!unfolder.Expand(most_arcs, watchdog, arcs)) return std::nullopt;
  return unfolder.Reduce(first_pass);
}

}  // namespace gavotte::dlx::internal

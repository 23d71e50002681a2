#include "dlx/internal/queries/rotation.h"

#include <algorithm>

namespace gavotte::dlx::internal {

Rotation::Rotation(const Instance& instance, const base::Watchdog& watchdog)
    : instance_(instance),
      watchdog_(watchdog),
      options_of_(instance.num_items()),
      uses_(instance.num_items()),
      colours_(instance.num_items()),
      chosen_(instance.num_options()) {
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    for (const Entry& entry : instance.option(option))
      options_of_[IndexOf(entry.item)].push_back(option);
  }
}

void Rotation::MarkEssential(const std::vector<Item>& items,
                             const Solution& chosen,
                             std::vector<bool>& essential) {
  UndoTo(0);
  needs_.assign(instance_.num_items(), 0);
  for (const Item item : items)
    needs_[IndexOf(item)] = instance_.items[IndexOf(item)].need;
  for (const OptionId option : chosen) Toggle(option);
  std::vector<int32_t> short_items;
  for (const Item item : items) {
    if (!Fill(IndexOf(item))) short_items.push_back(IndexOf(item));
  }
  if (short_items.size() != 1) return;

  // A depth-first search, in which each step leaves just one item short.
  struct Step {
    int32_t item;
    size_t toggled;
    size_t next = 0;  // In `items`.
  };
  essential[short_items[0]] = true;
  for (std::vector<Step> path = {{short_items[0], toggled_.size()}};
       !path.empty() && !watchdog_.IsOutOfTime();) {
    Step& step = path.back();
    UndoTo(step.toggled);
    while (step.next < items.size() && essential[IndexOf(items[step.next])])
      ++step.next;
    if (step.next == items.size()) {
      path.pop_back();
    } else if (const int32_t other = IndexOf(items[step.next++]);
               Shift(step.item, other)) {
      essential[other] = true;
      path.push_back({other, toggled_.size()});
    }
  }
}

bool Rotation::Admits(OptionId option) const {
  return std::ranges::all_of(instance_.option(option), [this](Entry entry) {
    const int32_t item = IndexOf(entry.item);
    return uses_[item] < instance_.items[item].room ||
           (entry.colour != Colour::kNone && entry.colour == colours_[item]);
  });
}

void Rotation::Toggle(OptionId option) {
  chosen_[option].flip();
  toggled_.push_back(option);
  for (const auto [item, colour] : instance_.option(option)) {
    uses_[IndexOf(item)] += chosen_[option] ? 1 : -1;
    colours_[IndexOf(item)] = colour;
  }
}

void Rotation::UndoTo(size_t size) {
  while (toggled_.size() > size) {
    Toggle(toggled_.back());
    toggled_.resize(toggled_.size() - 2);
  }
}

// Greedily. Returns whether the item has what it needs.
bool Rotation::Fill(int32_t item) {
  for (const OptionId option : options_of_[item]) {
    if (uses_[item] >= needs_[item]) break;
    if (!chosen_[option] && Admits(option)) Toggle(option);
  }
  return uses_[item] >= needs_[item];
}

// Tries to make `to` the one item that is short, in place of `from`.
bool Rotation::Shift(int32_t from, int32_t to) {
  std::vector<OptionId> dropped;
  for (const OptionId option : options_of_[to]) {
    if (!chosen_[option]) continue;
    Toggle(option);
    dropped.push_back(option);
  }
  if (!Fill(from)) return false;
  for (const OptionId option : dropped) {
    if (!chosen_[option] && Admits(option)) Toggle(option);
  }
  return std::ranges::all_of(dropped, [&](OptionId option) {
    return std::ranges::all_of(instance_.option(option), [&](Entry entry) {
      return IndexOf(entry.item) == to || Fill(IndexOf(entry.item));
    });
  });
}

}  // namespace gavotte::dlx::internal

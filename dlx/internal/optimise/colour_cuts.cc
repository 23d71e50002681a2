#include "dlx/internal/optimise/colour_cuts.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

namespace gavotte::dlx::internal {

Instance WithoutColours(const Instance& instance) {
  Instance rows{.items = instance.items};
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    for (const Entry& entry : instance.option(option)) {
      if (entry.colour == Colour::kNone) rows.entries.push_back(entry);
    }
    rows.CloseOption();
  }
  return rows;
}

bool AddColourCuts(const Instance& instance, std::span<const Share> shares,
                   Instance& rows) {
  constexpr double kLeastViolation = 0.01;
  const auto is_single = [&](Entry entry) {
    return entry.colour == Colour::kNone &&
           instance.items[IndexOf(entry.item)].room == 1;
  };
  // For each colour of each item, the share that goes with each single item.
  std::map<std::pair<Item, Colour>, std::map<Item, double>> together;
  std::vector<double> totals(instance.num_items());
  for (const auto [option, share] : shares) {
    for (const auto [item, colour] : instance.option(option)) {
      if (colour == Colour::kNone) {
        if (!instance.items[IndexOf(item)].primary)
          totals[IndexOf(item)] += share;
        continue;
      }
      for (const Entry& other : instance.option(option)) {
        if (is_single(other)) together[{item, colour}][other.item] += share;
      }
    }
  }
  // A colour that has no share goes with the item that the last one picked.
  std::map<std::pair<Item, Colour>, Item> picked;
  std::vector<Item> last_picked(instance.num_items());
  for (const auto& [coloured, by_item] : together) {
    const auto& [item, share] = *std::ranges::max_element(
        by_item, {}, &std::pair<const Item, double>::second);
    picked[coloured] = last_picked[IndexOf(coloured.first)] = item;
    totals[IndexOf(coloured.first)] += share;
  }

  Instance more{.items = rows.items};
  std::vector<int32_t> cut_of(instance.num_items(), -1);
  for (int32_t item = 0; item < instance.num_items(); ++item) {
    if (totals[item] < 1 + kLeastViolation) continue;
    cut_of[item] = more.num_items();
    more.items.emplace_back();
  }
  if (more.num_items() == rows.num_items()) return false;
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    const std::span<const Entry> entries = instance.option(option);
    more.entries.insert(more.entries.end(), rows.option(option).begin(),
                        rows.option(option).end());
    for (const auto [item, colour] : entries) {
      if (cut_of[IndexOf(item)] < 0) continue;
      const auto found = picked.find({item, colour});
      const Item single =
          found != picked.end() ? found->second : last_picked[IndexOf(item)];
      if (colour == Colour::kNone ||
          std::ranges::any_of(entries, [&](Entry other) {
            return other.item == single && is_single(other);
          }))
        more.entries.emplace_back(Item{cut_of[IndexOf(item)]});
    }
    more.CloseOption();
  }
  rows = std::move(more);
  return true;
}

}  // namespace gavotte::dlx::internal

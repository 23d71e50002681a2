#include "dlx/internal/symmetry/columns.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace gavotte::dlx::internal {

std::vector<ItemColumn> ColumnsOf(const Instance& instance,
                                  std::span<const OptionId> images) {
  std::vector<int32_t> sizes(instance.num_items());
  int32_t last_colour = 0;
  for (const auto [item, colour] : instance.entries) {
    ++sizes[IndexOf(item)];
    last_colour = std::max(last_colour, static_cast<int32_t>(colour));
  }
  std::vector<ItemColumn> columns;
  columns.reserve(sizes.size());
  for (const auto [need, room, primary] : instance.items) {
    columns.push_back({primary, need, room});
    columns.back().uses.reserve(sizes[columns.size() - 1]);
  }
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    for (const auto [item, colour] : instance.option(option))
      columns[IndexOf(item)].uses.push_back(
          {images.empty() ? option : images[option],
           static_cast<int32_t>(colour)});
  }
  struct Numbered {
    const ItemColumn* in = nullptr;
    int32_t shade = 0;
  };
  std::vector<Numbered> colours(last_colour + 1);
  for (ItemColumn& column : columns) {
    if (!images.empty()) std::ranges::sort(column.uses);
    for (int32_t shades = 0; Use & use : column.uses) {
      if (use.shade == 0) continue;
      Numbered& colour = colours[use.shade];
      if (colour.in != &column) colour = {&column, ++shades};
      use.shade = colour.shade;
    }
  }
  return columns;
}

std::vector<int32_t> EarlierTwins(const std::vector<ItemColumn>& columns) {
  std::vector<int32_t> order(columns.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](int32_t a, int32_t b) {
    return std::tie(columns[a], a) < std::tie(columns[b], b);
  });
  std::vector<int32_t> earlier(columns.size());
  for (size_t i = 1; i < order.size(); ++i) {
    if (columns[order[i]] == columns[order[i - 1]])
      earlier[order[i]] = earlier[order[i - 1]] + 1;
  }
  return earlier;
}

}  // namespace gavotte::dlx::internal

// An instance seen from its items, with nothing left of their names or colours
// that a symmetry may change.

#ifndef DLX_INTERNAL_SYMMETRY_COLUMNS_H_
#define DLX_INTERNAL_SYMMETRY_COLUMNS_H_

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

struct Use {
  auto operator<=>(const Use&) const = default;

  OptionId option = 0;
  // 0 for none. The item's colours are numbered in the order of their first
  // use.
  int32_t shade = 0;
};

struct ItemColumn {
  auto operator<=>(const ItemColumn&) const = default;
  bool is_exact() const { return primary && need == room; }

  bool primary = false;
  int32_t need = 0;
  int32_t room = 0;
  std::vector<Use> uses;  // In the order of the options.
};

// One for each item. With `images`, option k is called `images[k]`.
std::vector<ItemColumn> ColumnsOf(const Instance& instance,
                                  std::span<const OptionId> images = {});

// For each column, how many earlier ones are equal to it.
std::vector<int32_t> EarlierTwins(const std::vector<ItemColumn>& columns);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_COLUMNS_H_

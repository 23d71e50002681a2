#include "dlx/internal/instance.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace gavotte::dlx::internal {

std::vector<int32_t> SizesOfItems(const Instance& instance) {
  std::vector<int32_t> sizes(instance.num_items());
  for (const Entry entry : instance.entries) ++sizes[IndexOf(entry.item)];
  return sizes;
}

bool HasMultiplicities(const Instance& instance) {
  return std::ranges::any_of(instance.items,
                             [](ItemBounds item) { return item.room > 1; });
}

absl::Status ValidateOptionNumbers(const Problem& problem,
                                   std::span<const OptionId> forced,
                                   std::span<const OptionId> forbidden) {
  for (const std::span<const OptionId> options : {forced, forbidden}) {
    for (const OptionId option : options) {
      if (option < 0 || option >= problem.num_options())
        return absl::InvalidArgumentError(
            absl::StrCat("the problem has no option ", option));
    }
  }
  return absl::OkStatus();
}

}  // namespace gavotte::dlx::internal

#include "dlx/internal/search/residual.h"

#include <algorithm>
#include <bit>

#include "absl/container/fixed_array.h"
#include "dlx/base/isa.h"

namespace gavotte::dlx::internal {
namespace {

constexpr int32_t kOpen = 0;
constexpr int32_t kFull = -1;

constexpr uint8_t kForbidden = 1;
constexpr uint8_t kForced = 2;

// 1 if an entry of this colour can no longer use its item, and else 0. A
// number, so that callers can add it up without a branch.
int32_t Conflicts(int32_t closed_with, Colour colour) {
  return static_cast<int>(closed_with != kOpen) &
         static_cast<int>(closed_with != static_cast<int32_t>(colour));
}

}  // namespace

bool Residual::Reduce(const Instance& whole, const Assumptions& assumptions) {
  bounds_ = whole.items;
  closed_with_.resize(bounds_.size());
  std::transform(bounds_.begin(), bounds_.end(), closed_with_.begin(),
                 [](ItemBounds item) { return item.room > 0 ? kOpen : kFull; });
  decided_.assign(whole.num_options(), 0);
  penalty_ = 0;
  assumptions_.forced.clear();
  assumptions_.forbidden = assumptions.forbidden;
  for (const OptionId option : assumptions.forbidden) {
    decided_[option] = kForbidden;
  }
  for (const OptionId option : assumptions.forced) {
    if (decided_[option] == kForced) continue;
    if (decided_[option] == kForbidden || !Force(whole, option)) return false;
  }
  NumberItems();
  instance_.weights.resize(whole.weights.empty() ? 0 : instance_.items.size());
  for (size_t item = 0; item < whole.weights.size(); ++item) {
    if (new_item_[item] >= 0)
      instance_.weights[new_item_[item]] = whole.weights[item];
  }
  SelectOptions(whole);
  CopyOptions(whole);
  return true;
}

bool Residual::Force(const Instance& whole, OptionId option) {
  for (const Entry& entry : whole.option(option)) {
    const int32_t item = IndexOf(entry.item);
    if (Conflicts(closed_with_[item], entry.colour) != 0) return false;
    if (entry.colour != Colour::kNone) {
      closed_with_[item] = static_cast<int32_t>(entry.colour);
      continue;
    }
    bounds_[item].need = std::max(bounds_[item].need - 1, 0);
    if (--bounds_[item].room == 0) closed_with_[item] = kFull;
  }
  decided_[option] = kForced;
  assumptions_.forced.push_back(option);
  if (!whole.penalties.empty()) penalty_ += whole.penalties[option];
  return true;
}

// The loops below write every candidate and keep some by advancing a count:
// which ones stay is too random for the branch predictor.

void Residual::NumberItems() {
  const auto num_items = static_cast<int32_t>(bounds_.size());
  instance_.items.resize(num_items + 1);
  new_item_.assign(num_items, -1);
  int32_t kept = 0;
  int32_t seen = 0;
  for (const bool primary : {true, false}) {
    for (int32_t item = 0; item < num_items && seen < num_items; ++item) {
      if (bounds_[item].primary != primary) continue;
      const int32_t open = closed_with_[item] == kOpen ? 1 : 0;
      new_item_[item] = kept | (open - 1);
      instance_.items[kept] = bounds_[item];
      kept += open;
      ++seen;
    }
  }
  instance_.items.resize(kept);
}

void Residual::SelectOptions(const Instance& whole) {
  conflicts_before_.resize(whole.entries.size() + 1);
  int32_t* next = conflicts_before_.data();
  int32_t conflicts = 0;
  if (whole.has_colours) {
    for (const Entry& entry : whole.entries) {
      *++next = conflicts +=
          Conflicts(closed_with_[IndexOf(entry.item)], entry.colour);
    }
  } else {
    GAVOTTE_UNROLL
    for (const Entry& entry : whole.entries) {
      *++next = conflicts += closed_with_[IndexOf(entry.item)] / kFull;
    }
  }
  original_.resize(whole.num_options());
  size_t kept = 0;
  for (OptionId option = 0, end = whole.num_options(); option < end; ++option) {
    const int32_t faults = conflicts_before_[whole.option_start[option + 1]] -
                           conflicts_before_[whole.option_start[option]];
    original_[kept] = option;
    kept += faults + decided_[option] == 0 ? 1 : 0;
  }
  original_.resize(kept);
}

void Residual::CopyOptions(const Instance& whole) {
  size_t most_entries = 0;
  instance_.penalties.clear();
  instance_.has_colours = whole.has_colours;
  for (const OptionId option : original_) {
    most_entries += whole.option(option).size();
    if (!whole.penalties.empty())
      instance_.penalties.push_back(whole.penalties[option]);
  }
  instance_.entries.resize(most_entries, Item{});
  instance_.option_start.resize(original_.size() + 1);
  int32_t* start = instance_.option_start.data();
  int32_t kept = 0;
  for (const OptionId option : original_) {
    for (const Entry& entry : whole.option(option)) {
      const int32_t item = new_item_[IndexOf(entry.item)];
      instance_.entries[kept] = {Item{item}, entry.colour};
      kept += item >= 0 ? 1 : 0;
    }
    *++start = kept;
  }
  instance_.entries.resize(kept, Item{});
}

Item Residual::OriginalItem(int32_t item) const {
  return static_cast<Item>(std::find(new_item_.begin(), new_item_.end(), item) -
                           new_item_.begin());
}

void Residual::Complete(std::span<const OptionId> chosen,
                        Solution& solution) const {
  solution = assumptions_.forced;
  for (const OptionId option : chosen) solution.push_back(original_[option]);
  const size_t words = decided_.size() / 64 + 1;
  if (words > solution.size())
    return std::sort(solution.begin(), solution.end());
  // Much quicker than sorting by comparisons, where options are not too many.
  absl::FixedArray<uint64_t> present(words, 0);
  for (const OptionId option : solution)
    present[option / 64] |= uint64_t{1} << option % 64;
  auto next = solution.begin();
  for (size_t word = 0; word < words; ++word) {
    for (uint64_t bits = present[word]; bits != 0; bits &= bits - 1) {
      *next++ = static_cast<OptionId>(64 * word) + std::countr_zero(bits);
    }
  }
}

bool Residual::IsSolvedBy(std::span<const OptionId> chosen) const {
  std::vector<ItemBounds> left = instance_.items;
  for (const OptionId option : chosen) {
    for (const Entry& entry : instance_.option(option)) {
      --left[IndexOf(entry.item)].need;
      if (entry.colour == Colour::kNone) --left[IndexOf(entry.item)].room;
    }
  }
  return std::all_of(left.begin(), left.end(), [](ItemBounds item) {
    return item.need <= 0 && item.room >= 0;
  });
}

Assumptions Residual::Widen(const Assumptions& inner) const {
  Assumptions outer = assumptions_;
  for (const OptionId option : inner.forced) {
    outer.forced.push_back(original_[option]);
  }
  for (const OptionId option : inner.forbidden) {
    outer.forbidden.push_back(original_[option]);
  }
  return outer;
}

}  // namespace gavotte::dlx::internal

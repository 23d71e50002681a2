#include "dlx/internal/engines/bitset/bit_matrix.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "dlx/base/memory.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Degrees are 16 bits wide.
constexpr int32_t kMaxBitOptions = 32'000;

int32_t WordsFor(int32_t options) {
  return RoundUp(options / 64 + 1, kVectorBytes / 8);
}

}  // namespace

bool BitMatrix::Fits(const Instance& instance) {
  if (instance.num_options() > kMaxBitOptions ||
      instance.num_items() > INT16_MAX / 2)
    return false;
  absl::flat_hash_set<std::pair<Item, Colour>> colours;
  for (const Entry& entry : instance.entries) {
    if (entry.colour == Colour::kNone) continue;
    base::MakeRoomIn(colours);
    colours.emplace(entry.item, entry.colour);
  }
  return (instance.num_items() + std::ssize(colours)) *
             WordsFor(instance.num_options()) <=
         tuning::kMaxMaskWords;
}

void BitMatrix::Build(const Instance& instance) {
  num_options = instance.num_options();
  empty_mask = instance.num_items();
  num_masks = empty_mask + 1;
  words = WordsFor(num_options);
  penalties = instance.penalties;
  counted = false;
  need.clear();
  room.clear();
  for (const ItemBounds& item : instance.items) {
    if (!item.primary) break;
    counted |= item.need != 1 || item.room != 1;
    need.push_back(static_cast<int16_t>(std::min(item.need, num_options + 1)));
    room.push_back(static_cast<int16_t>(std::min(item.room, num_options + 1)));
  }
  num_primary = static_cast<int32_t>(need.size());
  padded_items = RoundUp(std::max(num_primary, 1), kVectorBytes);

  absl::flat_hash_map<std::pair<Item, Colour>, int32_t> colour_masks;
  option_start = instance.option_start;
  primary_end.clear();
  all_uses.clear();
  for (OptionId option = 0; option < num_options; ++option) {
    size_t primaries = all_uses.size();
    for (const auto& [item, colour] : instance.option(option)) {
      Use use{IndexOf(item), instance.items[IndexOf(item)].room > 1
                                 ? IndexOf(item)
                                 : empty_mask};
      if (colour != Colour::kNone) {
        base::MakeRoomIn(colour_masks);
        const auto [known, added] =
            colour_masks.try_emplace({item, colour}, num_masks);
        use.kept = known->second;
        num_masks += added ? 1 : 0;
      }
      all_uses.push_back(use);
      if (use.item < num_primary)
        std::swap(all_uses.back(), all_uses[primaries++]);
    }
    primary_end.push_back(static_cast<int32_t>(primaries));
  }

  // Adding a row costs a vector per 128 items; counting costs a step per entry.
  row_bytes = RoundUp(padded_items / 2, kVectorBytes);
  const size_t table_bytes = num_options * row_bytes;
  const bool has_rows =
      table_bytes / kVectorBytes <= all_uses.size() &&
      table_bytes <= 4 * static_cast<size_t>(tuning::kMaxMaskWords);
  rows.assign(has_rows ? table_bytes : 0, 0);
  masks.assign(static_cast<size_t>(num_masks) * words, 0);
  for (OptionId option = 0; option < num_options; ++option) {
    for (const Use use : uses(option)) {
      for (const size_t index : {use.item, use.kept}) {
        masks[index * words + option / 64] |= uint64_t{1} << option % 64;
      }
      if (has_rows && use.item < num_primary) {
        rows[option * row_bytes + use.item / 128 * 64 + use.item % 64] |=
            use.item % 128 < 64 ? 1 : 16;
      }
    }
  }
  std::fill_n(&masks[static_cast<size_t>(empty_mask) * words], words, 0);
}

}  // namespace gavotte::dlx::internal

#include "dlx/internal/engines/bitset/bit_matrix.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "dlx/base/memory.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Bounds are 16 bits wide.
constexpr int32_t kMostCounted = 32'000;

int32_t WordsFor(int32_t options) {
  return RoundUp(options / 64 + 1, kVectorBytes / 8);
}

}  // namespace

bool BitMatrix::Fits(const Instance& instance) {
  const int64_t words = WordsFor(instance.num_options());
  if (instance.num_items() > INT16_MAX / 2 ||
      instance.num_items() * words > tuning::kMaxMaskWords)
    return false;
  if (instance.num_options() <= kMostCounted) return true;
  // Each depth of the search has a mask of its own.
  int64_t depth = 0;
  const std::vector<int32_t> sizes = SizesOfItems(instance);
  for (int32_t item = 0; item < instance.num_items(); ++item) {
    const int32_t uses = std::min(instance.items[item].room, sizes[item]);
    if (uses > kMostCounted) return false;
    depth += instance.items[item].primary ? uses : 0;
  }
  return depth * words <= 4 * tuning::kMaxMaskWords;
}

// The masks that stay take at most a few words for each entry.
void BitMatrix::ListRareColours() {
  std::vector<int32_t> sizes(num_masks);
  for (const Use use : all_uses) ++sizes[use.kept];
  std::vector<int32_t> numbers(num_masks);
  first_listed = empty_mask + 1;
  for (int32_t colour = empty_mask + 1, last = num_masks; colour < num_masks;
       ++colour)
    numbers[colour] = 4 * sizes[colour] > words ? first_listed++ : --last;
  for (Use& use : all_uses) {
    if (use.kept > empty_mask) use.kept = numbers[use.kept];
  }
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
    need.push_back(static_cast<int16_t>(std::min(item.need, kMostCounted + 1)));
    room.push_back(static_cast<int16_t>(std::min(item.room, kMostCounted + 1)));
  }
  num_primary = static_cast<int32_t>(need.size());
  padded_items = RoundUp(std::max(num_primary, 1), kVectorBytes);
  crowded.clear();
  if (num_options >= tuning::kGreatestKeptDegree) {
    const std::vector<int32_t> sizes = SizesOfItems(instance);
    for (int32_t item = 0; item < num_primary; ++item) {
      if (sizes[item] >= tuning::kGreatestKeptDegree) crowded.push_back(item);
    }
  }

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

  first_listed = num_masks;
  if (int64_t{num_masks} * words > tuning::kMostWordsWithoutLists)
    ListRareColours();
  lists.assign(num_masks - first_listed, {});

  // Adding a row costs a vector per 128 items; counting costs a step per entry.
  row_bytes = RoundUp(padded_items / 2, kVectorBytes);
  const size_t table_bytes = num_options * row_bytes;
  const bool has_rows =
      table_bytes / kVectorBytes <= all_uses.size() &&
      table_bytes <= 4 * static_cast<size_t>(tuning::kMaxMaskWords);
  rows.assign(has_rows ? table_bytes : 0, 0);
  masks.assign(static_cast<size_t>(first_listed) * words, 0);
  for (OptionId option = 0; option < num_options; ++option) {
    for (const Use use : uses(option)) {
      const bool is_listed = use.kept >= first_listed;
      if (is_listed) lists[use.kept - first_listed].push_back(option);
      for (const size_t index : {use.item, is_listed ? empty_mask : use.kept}) {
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

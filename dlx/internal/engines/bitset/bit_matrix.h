// An instance as bit masks over its options.

#ifndef DLX_INTERNAL_ENGINES_BITSET_BIT_MATRIX_H_
#define DLX_INTERNAL_ENGINES_BITSET_BIT_MATRIX_H_

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <vector>

#include "dlx/internal/engines/node_walk.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// Arrays are padded to, and aligned for, the widest vector of any target.
inline constexpr int kVectorBytes = 64;

template <typename T>
struct VectorAllocator {
  using value_type = T;

  VectorAllocator() = default;
  template <typename U>
  explicit VectorAllocator(const VectorAllocator<U>& /*other*/) {}
  bool operator==(const VectorAllocator&) const = default;

  T* allocate(size_t count) {
    return static_cast<T*>(
        ::operator new(count * sizeof(T), std::align_val_t{kVectorBytes}));
  }
  void deallocate(T* memory, size_t /*count*/) {
    ::operator delete(memory, std::align_val_t{kVectorBytes});
  }
};

template <typename T>
using AlignedVector = std::vector<T, VectorAllocator<T>>;

constexpr int RoundUp(int value, int unit) {
  return (value + unit - 1) / unit * unit;
}

// There is a mask for each item, then an empty one, then one for each colour
// of each item. If those would take too much memory, a rare colour has a list
// of its options instead. Such colours are numbered last.
struct BitMatrix {
  // Choosing an option rules out those in the mask `item` but not in `kept`.
  // That is the empty mask for a plain item, the colour's for a coloured one,
  // and the item's own if it has room for several options.
  struct Use {
    int32_t item;
    int32_t kept;
  };

  // Whether the bounds fit 16 bits, and the masks a few megabytes.
  static bool Fits(const Instance& instance);

  void Build(const Instance& instance);

  bool has_colours() const { return num_masks > empty_mask + 1; }
  bool has_lists() const { return num_masks > first_listed; }
  std::span<const OptionId> list(int32_t index) const {
    if (index < first_listed) return {};
    return lists[index - first_listed];
  }
  const uint64_t* mask(int32_t index) const {
    return &masks[static_cast<size_t>(index) * words];
  }
  std::span<const Use> uses(OptionId option) const {
    return {&all_uses[option_start[option]],
            all_uses.data() + option_start[option + 1]};
  }
  std::span<const Use> primary_uses(OptionId option) const {
    return {&all_uses[option_start[option]],
            all_uses.data() + primary_end[option]};
  }

  int32_t num_options = 0;
  int32_t num_primary = 0;
  int32_t num_masks = 0;
  int32_t empty_mask = 0;
  int32_t first_listed = 0;
  int32_t words = 0;         // In a mask.
  int32_t padded_items = 0;  // Primary ones.
  bool counted = false;      // Whether some item is not needed exactly once.

  AlignedVector<uint64_t> masks;
  std::vector<std::vector<OptionId>> lists;
  // The primary items whose degrees may not fit 16 bits.
  std::vector<int32_t> crowded;
  std::vector<Use> all_uses;  // In each option, the primary items first.
  std::vector<int32_t> option_start;
  std::vector<int32_t> primary_end;
  std::vector<int16_t> need;
  std::vector<int16_t> room;
  std::span<const int64_t> penalties;
  // The matrix by rows, so that many options can be added to the degrees with
  // vectors. Empty if there are too many items for that to pay. A row has four
  // bits for each item, set to 1 if the option has it. Byte i of each 64 holds
  // item i in its low half, and item 64 + i in its high half.
  AlignedVector<uint8_t> rows;
  size_t row_bytes = 0;

 private:
  void ListRareColours();
};

struct ActiveItem {
  int32_t item;
  int16_t need;
  int16_t room;
};

// A node in the form that passes from one width to a narrower.
struct Remainder {
  std::vector<OptionId> options;
  std::vector<ActiveItem> items;
  int64_t penalty = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_BITSET_BIT_MATRIX_H_

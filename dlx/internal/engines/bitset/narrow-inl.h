// The few options that are live below some node, renumbered to fit `kWidth`
// words. The nodes of plain-inl.h and counted-inl.h build on them, and their
// moves mean what they mean in `NodeStack`.

#ifndef DLX_INTERNAL_ENGINES_BITSET_NARROW_INL_H_
#define DLX_INTERNAL_ENGINES_BITSET_NARROW_INL_H_

#include "dlx/internal/engines/bitset/wide-inl.h"

namespace gavotte::dlx::internal::GAVOTTE_TARGET {

template <int kWidth>
class NarrowOptions {
 public:
  static constexpr int kCapacity = 64 * kWidth;

  int num_live(int depth) const {
    return Count(nodes_[depth].live, nodes_[depth].live);
  }
  OptionId Original(int option) const { return original_[option]; }

 protected:
  using Set = std::array<uint64_t, kWidth>;

  struct Node {
    Set live = {};
    int32_t items = 0;       // The open ones.
    int32_t affordable = 0;  // Options from here on exceed the allowance.
    int64_t penalty = 0;
  };

  void ImportOptions(const BitMatrix& matrix, const Remainder& remainder) {
    const auto count = static_cast<int>(remainder.options.size());
    GAVOTTE_ASSERT(count <= kCapacity);
    std::copy_n(remainder.options.begin(), count, original_.begin());
    BuildMasks(matrix, remainder);
    has_penalties_ = !matrix.penalties.empty();
    Node& root = nodes_[0];
    root = {.items = static_cast<int32_t>(remainder.items.size()),
            .affordable = count,
            .penalty = remainder.penalty};
    for (int option = 0; option < count; ++option) {
      Set conflicts = {};
      for (const BitMatrix::Use use : matrix.uses(original_[option])) {
        GAVOTTE_UNROLL
        for (int w = 0; w < kWidth; ++w)
          conflicts[w] |= masks_[use.item][w] & ~masks_[use.kept][w];
      }
      conflicts_[option] = conflicts;
      root.live[option / 64] |= uint64_t{1} << option % 64;
      if (has_penalties_)
        penalties_[option] = matrix.penalties[original_[option]];
    }
  }

  void ExportOptions(int depth, Remainder& remainder) const {
    const Node& node = nodes_[depth];
    remainder.options.clear();
    for (int w = 0; w < kWidth; ++w) {
      for (uint64_t bits = node.live[w]; bits != 0; bits &= bits - 1)
        remainder.options.push_back(original_[64 * w + std::countr_zero(bits)]);
    }
    remainder.penalty = node.penalty;
  }

  GAVOTTE_INLINE int WithdrawOption(int depth, int option) {
    if (option >= 0)
      nodes_[depth].live[WordOf(option)] &= ~(uint64_t{1} << (option & 63));
    return option;
  }

  static int WordOf(int option) { return kWidth == 1 ? 0 : option >> 6; }

  static GAVOTTE_INLINE int Count(const Set& a, const Set& b) {
    int count = 0;
    GAVOTTE_UNROLL
    for (int w = 0; w < kWidth; ++w) count += std::popcount(a[w] & b[w]);
    return count;
  }

  static GAVOTTE_INLINE int FirstOf(const Set& a, const Set& b) {
    int option = -1;
    GAVOTTE_UNROLL
    for (int w = kWidth - 1; w >= 0; --w) {
      const uint64_t bits = a[w] & b[w];
      option = bits != 0 ? 64 * w + LowestBit(bits) : option;
    }
    return option;
  }

  static GAVOTTE_INLINE Set Without(const Set& a, const Set& b) {
    Set rest;
    GAVOTTE_UNROLL
    for (int w = 0; w < kWidth; ++w) rest[w] = a[w] & ~b[w];
    return rest;
  }

  // A choice is packed as degree << 16 | item. The least such number is then
  // the first item of least degree.
  static constexpr int32_t kNoChoice = Choice::kSolved << 16;
  static Choice Unpack(int32_t choice) {
    return {choice >> 16, choice & 0xffff};
  }

  bool Afford(const Node& source, Node& target, int option, int64_t allowance,
              Set& live) const {
    target.penalty = source.penalty + (option >= 0 ? penalties_[option] : 0);
    if (target.penalty > allowance) return false;
    const int first = static_cast<int>(
        std::upper_bound(penalties_.begin(),
                         penalties_.begin() + source.affordable,
                         allowance - target.penalty) -
        penalties_.begin());
    target.affordable = first;
    for (int w = first / 64; w < kWidth; ++w)
      live[w] &= w == first / 64 ? (uint64_t{1} << first % 64) - 1 : 0;
    return true;
  }

  std::array<Set, kCapacity> conflicts_ = {};
  // Numbered as in the matrix. Only those in use are up to date.
  std::vector<Set> masks_;
  bool has_penalties_ = false;
  std::array<Node, kCapacity + 1> nodes_;  // Each depth takes an option.

 private:
  void BuildMasks(const BitMatrix& matrix, const Remainder& remainder) {
    const size_t count = remainder.options.size();
    masks_.resize(matrix.num_masks);
    if (masks_.size() <= 8 * count) {
      std::fill(masks_.begin(), masks_.end(), Set{});
    } else {
      for (const ActiveItem& active : remainder.items) masks_[active.item] = {};
      for (const OptionId option : remainder.options) {
        for (const BitMatrix::Use use : matrix.uses(option))
          masks_[use.item] = masks_[use.kept] = {};
      }
    }
    for (size_t option = 0; option < count; ++option) {
      const uint64_t bit = uint64_t{1} << option % 64;
      for (const BitMatrix::Use use : matrix.uses(original_[option])) {
        masks_[use.item][option / 64] |= bit;
        if (use.kept != matrix.empty_mask) masks_[use.kept][option / 64] |= bit;
      }
    }
  }

  std::array<OptionId, kCapacity> original_ = {};
  std::array<int64_t, kCapacity> penalties_ = {};
};

}  // namespace gavotte::dlx::internal::GAVOTTE_TARGET

#endif  // DLX_INTERNAL_ENGINES_BITSET_NARROW_INL_H_

// Nodes over the few options that are live below some node, renumbered to fit
// `kWidth` words. An item's size is then a population count. The moves mean
// what they mean in `NodeStack`.

#ifndef DLX_INTERNAL_BITSET_NARROW_INL_H_
#define DLX_INTERNAL_BITSET_NARROW_INL_H_

#include "dlx/internal/bitset/wide-inl.h"

namespace gavotte::dlx::internal::GAVOTTE_TARGET {

template <int kWidth, bool kCounted>
class NarrowNodes {
 public:
  static constexpr int kCapacity = 64 * kWidth;

  void Import(const BitMatrix& matrix, const Remainder& remainder) {
    const auto count = static_cast<int>(remainder.options.size());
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
    stride_ = remainder.items.size();
    if (items_.size() < stride_ * nodes_.size() + 1)
      items_.resize(stride_ * nodes_.size() + 1);
    std::copy(remainder.items.begin(), remainder.items.end(), items_.begin());
  }

  void Export(int depth, Remainder& remainder) const {
    const Node& node = nodes_[depth];
    remainder.options.clear();
    for (int w = 0; w < kWidth; ++w) {
      for (uint64_t bits = node.live[w]; bits != 0; bits &= bits - 1) {
        remainder.options.push_back(original_[64 * w + std::countr_zero(bits)]);
      }
    }
    const ActiveItem* const items = &items_[depth * stride_];
    remainder.items.assign(items, items + node.items);
    remainder.penalty = node.penalty;
  }

  int num_live(int depth) const {
    return Count(nodes_[depth].live, nodes_[depth].live);
  }
  OptionId Original(int option) const { return original_[option]; }

  GAVOTTE_INLINE int Withdraw(int depth, int32_t item) {
    Set& live = nodes_[depth].live;
    int option = -1;
    GAVOTTE_UNROLL
    for (int w = kWidth - 1; w >= 0; --w) {
      const uint64_t bits = live[w] & masks_[item][w];
      option = bits != 0 ? 64 * w + std::countr_zero(bits) : option;
    }
    if (option >= 0) live[WordOf(option)] &= ~(uint64_t{1} << (option & 63));
    return option;
  }

  GAVOTTE_INLINE Choice Step(int from, int to, int option, int32_t item,
                             int64_t allowance) {
    const Node& source = nodes_[from];
    Node& target = nodes_[to];
    Set live = source.live;
    if (has_penalties_ && !Afford(source, target, option, allowance, live))
      return {};
    const ActiveItem* in = &items_[from * stride_];
    const ActiveItem* end = in + source.items;
    ActiveItem* const begin = &items_[to * stride_];
    if (!kCounted || option >= 0) {
      GAVOTTE_UNROLL
      for (int w = 0; w < kWidth; ++w) live[w] &= ~conflicts_[option][w];
    }
    if constexpr (kCounted) {
      end = Serve(in, end, begin, option, item, live);
      in = begin;
    }

    // The least of these has the least degree, and then the first item.
    int32_t best = Choice::kSolved << 16;
    ActiveItem* out = begin;
    const Set* const masks = masks_.data();
    for (; in != end; ++in) {
      const ActiveItem active = *in;
      const Set& mask = masks[active.item];
      if constexpr (kCounted) {
        best =
            std::min(best, (Count(mask, live) + 1 - active.need) * (1 << 16) +
                               active.item);
        ++out;
      } else {
        // All ones if the option covers the item.
        const auto covered =
            -static_cast<int32_t>(mask[WordOf(option)] >> (option & 63) & 1);
        best = std::min(best, (Count(mask, live) << 16 | active.item) |
                                  (covered & INT32_MAX));
        out->item = active.item;
        out += 1 + covered;
      }
    }
    target.live = live;
    target.items = static_cast<int32_t>(out - begin);
    return {best >> 16, best & 0xffff};
  }

 private:
  using Set = std::array<uint64_t, kWidth>;

  struct Node {
    Set live = {};
    int32_t items = 0;
    int32_t affordable = 0;  // The options from here on are not.
    int64_t penalty = 0;
  };

  static int WordOf(int option) { return kWidth == 1 ? 0 : option >> 6; }

  static GAVOTTE_INLINE int Count(const Set& a, const Set& b) {
    int count = 0;
    GAVOTTE_UNROLL
    for (int w = 0; w < kWidth; ++w) count += std::popcount(a[w] & b[w]);
    return count;
  }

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

  // Copies the items that stay open, and takes the others' options from `live`.
  GAVOTTE_INLINE ActiveItem* Serve(const ActiveItem* in, const ActiveItem* end,
                                   ActiveItem* out, int option, int32_t item,
                                   Set& live) const {
    for (; in != end; ++in) {
      ActiveItem active = *in;
      const Set& mask = masks_[active.item];
      if (option >= 0) {
        const auto used =
            static_cast<int16_t>(mask[WordOf(option)] >> (option & 63) & 1);
        active.need = std::max(active.need - used, 0);
        active.room -= used;
      } else if (active.item == item) {
        active.room = 0;
      }
      const uint64_t closed = -static_cast<uint64_t>(active.room == 0);
      GAVOTTE_UNROLL
      for (int w = 0; w < kWidth; ++w) live[w] &= ~(mask[w] & closed);
      *out = active;
      out += 1 + static_cast<int64_t>(closed);
    }
    return out;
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

  std::array<OptionId, kCapacity> original_ = {};
  std::array<Set, kCapacity> conflicts_ = {};
  std::array<int64_t, kCapacity> penalties_ = {};
  std::vector<Set> masks_;  // By the matrix's numbering; most are stale.
  bool has_penalties_ = false;

  std::array<Node, kCapacity + 1> nodes_;  // Each depth takes an option.
  std::vector<ActiveItem> items_;          // The open ones, `stride_` per node.
  size_t stride_ = 0;
};

}  // namespace gavotte::dlx::internal::GAVOTTE_TARGET

#endif  // DLX_INTERNAL_BITSET_NARROW_INL_H_

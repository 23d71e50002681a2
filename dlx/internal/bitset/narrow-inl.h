// Nodes over the few options that are live below some node, renumbered to fit
// `kWidth` words. An item's size is then a population count. The moves mean
// what they mean in `NodeStack`.

#ifndef DLX_INTERNAL_BITSET_NARROW_INL_H_
#define DLX_INTERNAL_BITSET_NARROW_INL_H_

#include "dlx/internal/bitset/sweep-inl.h"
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
    if (forced_.size() <= stride_) forced_.resize(stride_ + 1);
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

  // Hands over the node just imported, which has at most 64 options and items.
  void StartSweep(const BitMatrix& matrix, const Remainder& remainder,
                  Sweep& sweep) {
    Sweep::Matrix& small = sweep.matrix();
    item_bits_.resize(matrix.num_primary);
    uint64_t open = 0;
    for (size_t i = 0; i < remainder.items.size(); ++i) {
      small.options_of[i] = masks_[remainder.items[i].item][0];
      open |= item_bits_[remainder.items[i].item] = uint64_t{1} << i;
    }
    for (size_t option = 0; option < remainder.options.size(); ++option) {
      uint64_t items = 0;
      for (const BitMatrix::Use use : matrix.primary_uses(original_[option]))
        items |= item_bits_[use.item];
      small.items_of[option] = items;
      small.conflicts[option] = conflicts_[option][0];
    }
    sweep.Start(nodes_[0].live[0], open);
  }

  int num_live(int depth) const {
    return Count(nodes_[depth].live, nodes_[depth].live);
  }
  int step_cost(int depth) const {
    return 20 + 2 * kWidth * nodes_[depth].items;
  }
  OptionId Original(int option) const { return original_[option]; }

  GAVOTTE_INLINE int Withdraw(int depth, int32_t item) {
    Set& live = nodes_[depth].live;
    const int option = FirstOf(live, masks_[item]);
    if (option >= 0) live[WordOf(option)] &= ~(uint64_t{1} << (option & 63));
    return option;
  }

  GAVOTTE_INLINE Choice Step(int from, int to, int option, int32_t item,
                             int64_t allowance) {
    Set live = nodes_[from].live;
    if (has_penalties_ &&
        !Afford(nodes_[from], nodes_[to], option, allowance, live))
      return {};
    if (!kCounted || option >= 0) Subtract(live, conflicts_[option]);
    if constexpr (kCounted) {
      return ScanCounted(from, to, option, item, live);
    } else {
      return Scan(from, to, live, option);
    }
  }

  // Whether the last step left several forced moves, which `TakeForced` can
  // make in place with one scan for them all.
  bool has_forced_moves() const {
    return !kCounted && num_forced_ > 1 && !has_penalties_;
  }

  GAVOTTE_INLINE Choice TakeForced(int depth, PathStep* path, int& path_size) {
    Set live = nodes_[depth].live;
    Set taken = {};
    for (int i = 0; i < num_forced_; ++i) {
      // None is left if an earlier move has covered the item, or starved it.
      const int option = FirstOf(live, masks_[forced_[i]]);
      if (option < 0) continue;
      taken[WordOf(option)] |= uint64_t{1} << (option & 63);
      Subtract(live, conflicts_[option]);
      path[path_size++] = original_[option];
    }
    return Scan(depth, depth, live, taken);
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

  static GAVOTTE_INLINE int FirstOf(const Set& a, const Set& b) {
    int option = -1;
    GAVOTTE_UNROLL
    for (int w = kWidth - 1; w >= 0; --w) {
      const uint64_t bits = a[w] & b[w];
      option = bits != 0 ? 64 * w + std::countr_zero(bits) : option;
    }
    return option;
  }

  static GAVOTTE_INLINE void Subtract(Set& from, const Set& set) {
    GAVOTTE_UNROLL
    for (int w = 0; w < kWidth; ++w) from[w] &= ~set[w];
  }

  // 1 or 0: whether `mask` has the option, or any of a set of them.
  static GAVOTTE_INLINE int Has(const Set& mask, int option) {
    return mask[WordOf(option)] >> (option & 63) & 1;
  }
  static GAVOTTE_INLINE int Has(const Set& mask, const Set& options) {
    uint64_t common = 0;
    GAVOTTE_UNROLL
    for (int w = 0; w < kWidth; ++w) common |= mask[w] & options[w];
    return common != 0 ? 1 : 0;
  }

  // A choice as one number: the least has the least degree, then the first
  // item.
  static constexpr int32_t kNoChoice = Choice::kSolved << 16;
  static Choice Unpack(int32_t choice) {
    return {choice >> 16, choice & 0xffff};
  }

  // Completes the node at `to`, without the items of the options taken.
  template <typename Taken>
  GAVOTTE_INLINE Choice Scan(int from, int to, const Set& live,
                             const Taken& taken) {
    const ActiveItem* in = &items_[from * stride_];
    const ActiveItem* const end = in + nodes_[from].items;
    ActiveItem* const kept = &items_[to * stride_];
    const Set* const masks = masks_.data();
    int32_t* const forced = forced_.data();
    int32_t best = kNoChoice;
    size_t num_kept = 0;
    size_t num_forced = 0;
    for (; in != end; ++in) {
      const int32_t item = in->item;
      const int covered = Has(masks[item], taken);
      const int size = Count(masks[item], live);
      if ((size | covered) == 0) return {};
      best = std::min(best, (size << 16 | item) | (-covered & INT32_MAX));
      kept[num_kept].item = forced[num_forced] = item;
      num_kept += 1 - covered;
      num_forced += size == 1 ? 1 : 0;
    }
    nodes_[to].live = live;
    nodes_[to].items = static_cast<int32_t>(num_kept);
    num_forced_ = static_cast<int>(num_forced);
    return Unpack(best);
  }

  GAVOTTE_INLINE Choice ScanCounted(int from, int to, int option, int32_t item,
                                    Set& live) {
    const ActiveItem* const in = &items_[from * stride_];
    ActiveItem* const begin = &items_[to * stride_];
    const ActiveItem* const end =
        Serve(in, in + nodes_[from].items, begin, option, item, live);
    int32_t best = kNoChoice;
    for (const ActiveItem* active = begin; active != end; ++active) {
      const int degree = Count(masks_[active->item], live) + 1 - active->need;
      if (degree <= 0) return {};
      best = std::min(best, degree << 16 | active->item);
    }
    nodes_[to].live = live;
    nodes_[to].items = static_cast<int32_t>(end - begin);
    return Unpack(best);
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
        const auto used = static_cast<int16_t>(Has(mask, option));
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
  std::vector<uint64_t> item_bits_;
  bool has_penalties_ = false;

  std::array<Node, kCapacity + 1> nodes_;  // Each depth takes an option.
  std::vector<ActiveItem> items_;          // The open ones, `stride_` per node.
  size_t stride_ = 0;
  std::vector<int32_t> forced_;  // The items of size 1 in the last scan.
  int num_forced_ = 0;
};

}  // namespace gavotte::dlx::internal::GAVOTTE_TARGET

#endif  // DLX_INTERNAL_BITSET_NARROW_INL_H_

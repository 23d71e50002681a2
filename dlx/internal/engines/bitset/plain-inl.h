// Narrow nodes for a problem that needs every item once.
//
// A node is its live options and the number of its open items. A closed item
// has no live option, so a node is dead if fewer items than that have one. One
// pass over the items, a vector of them at a time, finds that out and collects
// all forced options. Only a node with neither counts each item's options.

#ifndef DLX_INTERNAL_ENGINES_BITSET_PLAIN_INL_H_
#define DLX_INTERNAL_ENGINES_BITSET_PLAIN_INL_H_

#include "dlx/internal/engines/bitset/narrow-inl.h"
#include "dlx/internal/engines/bitset/sweep-inl.h"

namespace gavotte::dlx::internal::GAVOTTE_TARGET {

template <int kWidth>
class PlainNodes : public NarrowOptions<kWidth> {
 public:
  static constexpr bool kForcesInBulk = true;

  // Roughly, in cycles.
  static int64_t StepCost(int64_t items) { return 30 + kWidth * items; }
  int64_t step_cost(int /*depth*/) const { return StepCost(num_items_); }

  void Import(const BitMatrix& matrix, const Remainder& remainder) {
    Options::ImportOptions(matrix, remainder);
    for (size_t option = 0; option < remainder.options.size(); ++option)
      lengths_[option] = static_cast<int32_t>(
          matrix.primary_uses(remainder.options[option]).size());
    items_ = remainder.items;
    num_items_ = static_cast<int>(items_.size());
    const int padded = RoundUp(num_items_, kWords);
    if (std::ssize(columns_) < kWidth * padded)
      columns_.resize(kWidth * padded);
    for (int i = 0; i < padded; ++i) {
      const Set mask = i < num_items_ ? masks_[items_[i].item] : Set{};
      GAVOTTE_UNROLL
      for (int w = 0; w < kWidth; ++w)
        columns_[PlaceOf(i) + w * kWords] = mask[w];
    }
  }

  void Export(int depth, Remainder& remainder) const {
    Options::ExportOptions(depth, remainder);
    remainder.items.clear();
    for (int i = 0; i < num_items_; ++i) {
      if (Options::Count(MaskOf(i), nodes_[depth].live) > 0)
        remainder.items.push_back(items_[i]);
    }
  }

  // Hands over the node just imported, which has at most 64 options and items.
  void StartSweep(const BitMatrix& matrix, Sweep& sweep) {
    Sweep::Matrix& small = sweep.matrix();
    item_bits_.resize(matrix.num_primary);
    uint64_t open = 0;
    for (int i = 0; i < num_items_; ++i) {
      small.options_of[i] = columns_[i];
      open |= item_bits_[items_[i].item] = uint64_t{1} << i;
    }
    for (int option = 0, end = Options::num_live(0); option < end; ++option) {
      uint64_t items = 0;
      for (const BitMatrix::Use use :
           matrix.primary_uses(Options::Original(option)))
        items |= item_bits_[use.item];
      small.items_of[option] = items;
      small.conflicts[option] = conflicts_[option][0];
    }
    sweep.Start(nodes_[0].live[0], open);
  }

  // `Scan` finds forced options without learning their items, so such a choice
  // has ~option in place of an item.
  GAVOTTE_INLINE int Withdraw(int depth, int32_t item) {
    return Options::WithdrawOption(
        depth,
        item < 0 ? ~item : Options::FirstOf(nodes_[depth].live, masks_[item]));
  }

  GAVOTTE_INLINE Choice Step(int from, int to, int option, int32_t /*item*/,
                             int64_t allowance) {
    Set live = Options::Without(nodes_[from].live, conflicts_[option]);
    if (has_penalties_ &&
        !Options::Afford(nodes_[from], nodes_[to], option, allowance, live))
      return {};
    return Scan(to, live, nodes_[from].items - lengths_[option]);
  }

  // Makes in place all the forced moves that the last step has found.
  bool can_take_forced() const { return !has_penalties_; }
  GAVOTTE_INLINE Choice TakeForced(int depth, PathStep* path, int& path_size) {
    Set live = nodes_[depth].live;
    int open = nodes_[depth].items;
    GAVOTTE_UNROLL
    for (int w = 0; w < kWidth; ++w) {
      // If one forced option rules out another, the scan below finds that the
      // other's item has none left.
      for (uint64_t bits = forced_[w] & live[w]; bits != 0; bits &= live[w]) {
        const int option = 64 * w + std::countr_zero(bits);
        live = Options::Without(live, conflicts_[option]);
        open -= lengths_[option];
        path[path_size++] = Options::Original(option);
      }
    }
    return Scan(depth, live, open);
  }

 private:
  using Options = NarrowOptions<kWidth>;
  using Options::conflicts_;
  using Options::has_penalties_;
  using Options::masks_;
  using Options::nodes_;
  using Set = typename Options::Set;

  static size_t PlaceOf(size_t item) {
    return item / kWords * kWords * kWidth + item % kWords;
  }

  GAVOTTE_INLINE const Set& MaskOf(int i) const {
    return masks_[items_[i].item];
  }

  GAVOTTE_INLINE Choice Scan(int to, const Set& live, int open) {
    GAVOTTE_ASSERT(open >= 0 && open <= num_items_);
    if (open == 0) return {Choice::kSolved};
    Words forced[kWidth] = {};
    int served = 0;
    const uint64_t* column = columns_.data();
    for (int i = 0; i < num_items_; i += kWords, column += kWidth * kWords) {
      Words options[kWidth];
      Words any = {};
      Words several = {};
      GAVOTTE_UNROLL
      for (int w = 0; w < kWidth; ++w) {
        options[w] = At<Words>(column + w * kWords) & live[w];
        several |= any & options[w];
        any |= options[w];
      }
      several |= any & (any - 1);
      served += std::popcount(NonZeroWords(any));
      GAVOTTE_UNROLL
      for (int w = 0; w < kWidth; ++w)
        forced[w] |= several == 0 ? options[w] : Words{};
    }
    if (served < open) return {};
    nodes_[to].items = open;
    GAVOTTE_UNROLL
    for (int w = 0; w < kWidth; ++w) {
      nodes_[to].live[w] = live[w];
      forced_[w] = UnionOf(forced[w]);
    }
    const int option = Options::FirstOf(forced_, forced_);
    return option >= 0 ? Choice{1, ~option} : ChooseItem(live);
  }

  GAVOTTE_INLINE Choice ChooseItem(const Set& live) const {
    // A closed item has degree 0. Subtracting 1 wraps that around to the
    // greatest value, so that it is never the least.
    uint32_t best = UINT32_MAX;
    for (int i = 0; i < num_items_ && best >= 2 << 16; ++i) {
      const uint32_t degree = Options::Count(MaskOf(i), live);
      best = std::min(best, (degree - 1) << 16 | items_[i].item);
    }
    return Options::Unpack(static_cast<int32_t>(best + (1 << 16)));
  }

  std::vector<ActiveItem> items_;  // Those open at the root.
  int num_items_ = 0;
  // Their masks: word by word, for each vector of items.
  AlignedVector<uint64_t> columns_;
  std::array<int32_t, Options::kCapacity> lengths_ = {};  // In primary items.
  std::vector<uint64_t> item_bits_;
  Set forced_ = {};
};

}  // namespace gavotte::dlx::internal::GAVOTTE_TARGET

#endif  // DLX_INTERNAL_ENGINES_BITSET_PLAIN_INL_H_

// Narrow nodes for a problem with multiplicities. Each lists its open items,
// with what they still need and have room for.

#ifndef DLX_INTERNAL_ENGINES_BITSET_COUNTED_INL_H_
#define DLX_INTERNAL_ENGINES_BITSET_COUNTED_INL_H_

#include "dlx/internal/engines/bitset/narrow-inl.h"

namespace gavotte::dlx::internal::GAVOTTE_TARGET {

template <int kWidth>
class CountedNodes : public NarrowOptions<kWidth> {
 public:
  static constexpr bool kForcesInBulk = false;

  // Roughly, in cycles.
  static int64_t StepCost(int64_t items) { return 20 + 2 * items * kWidth; }
  int64_t step_cost(int depth) const { return StepCost(nodes_[depth].items); }

  void Import(const BitMatrix& matrix, const Remainder& remainder) {
    Options::ImportOptions(matrix, remainder);
    stride_ = remainder.items.size();
    if (items_.size() < stride_ * nodes_.size() + 1)
      items_.resize(stride_ * nodes_.size() + 1);
    std::copy(remainder.items.begin(), remainder.items.end(), items_.begin());
  }

  void Export(int depth, Remainder& remainder) const {
    Options::ExportOptions(depth, remainder);
    const ActiveItem* const items = &items_[depth * stride_];
    remainder.items.assign(items, items + nodes_[depth].items);
  }

  GAVOTTE_INLINE int Withdraw(int depth, int32_t item) {
    return Options::WithdrawOption(
        depth, Options::FirstOf(nodes_[depth].live, masks_[item]));
  }

  GAVOTTE_INLINE Choice Step(int from, int to, int option, int32_t item,
                             int64_t allowance) {
    Set live = nodes_[from].live;
    if (has_penalties_ &&
        !Options::Afford(nodes_[from], nodes_[to], option, allowance, live))
      return {};
    if (option >= 0) live = Options::Without(live, conflicts_[option]);
    const ActiveItem* const in = &items_[from * stride_];
    ActiveItem* const begin = &items_[to * stride_];
    const ActiveItem* const end =
        Serve(in, in + nodes_[from].items, begin, option, item, live);
    int32_t best = Options::kNoChoice;
    for (const ActiveItem* active = begin; active != end; ++active) {
      const int degree =
          Options::Count(masks_[active->item], live) + 1 - active->need;
      if (degree <= 0) return {};
      best = std::min(best, degree << 16 | active->item);
    }
    nodes_[to].live = live;
    nodes_[to].items = static_cast<int32_t>(end - begin);
    return Options::Unpack(best);
  }

 private:
  using Options = NarrowOptions<kWidth>;
  using Options::conflicts_;
  using Options::has_penalties_;
  using Options::masks_;
  using Options::nodes_;
  using Set = typename Options::Set;

  // Copies the items that stay open, and takes the others' options from `live`.
  GAVOTTE_INLINE ActiveItem* Serve(const ActiveItem* in, const ActiveItem* end,
                                   ActiveItem* out, int option, int32_t item,
                                   Set& live) const {
    for (; in != end; ++in) {
      ActiveItem active = *in;
      const Set& mask = masks_[active.item];
      if (option >= 0) {
        const auto used = static_cast<int16_t>(
            mask[Options::WordOf(option)] >> (option & 63) & 1);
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

  std::vector<ActiveItem> items_;  // `stride_` per node.
  size_t stride_ = 0;
};

}  // namespace gavotte::dlx::internal::GAVOTTE_TARGET

#endif  // DLX_INTERNAL_ENGINES_BITSET_COUNTED_INL_H_

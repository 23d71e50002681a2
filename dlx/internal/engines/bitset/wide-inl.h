// Nodes over all of a matrix's options.
//
// A node keeps its items' degrees. A step updates them from the options that
// it removes, or counts afresh from those that stay, whichever seem fewer.

#ifndef DLX_INTERNAL_ENGINES_BITSET_WIDE_INL_H_
#define DLX_INTERNAL_ENGINES_BITSET_WIDE_INL_H_

#include "dlx/internal/engines/bitset/vector-inl.h"

namespace gavotte::dlx::internal::GAVOTTE_TARGET {

class WideNodes final : public NodeStack {
 public:
  static constexpr bool kForcesInBulk = false;

  Choice Reset(const BitMatrix& matrix) override {
    matrix_ = &matrix;
    words_ = matrix.words;
    items_ = matrix.padded_items;
    stride_ = words_ + (matrix.counted ? 4 : 2) * items_ / 4;
    headers_.resize(1);
    Reserve(0);
    removed_.resize(words_);
    listed_.resize(matrix.num_options + kListedAtOnce);
    closing_.resize(matrix.empty_mask + 1);
    last_starved_.assign(matrix.num_options, {-1, -1});

    const Node root = NodeAt(0);
    std::fill_n(root.live, stride_, 0);
    std::fill_n(root.floor + matrix.num_primary, items_ - matrix.num_primary,
                kClosed);
    std::fill_n(root.floor, matrix.num_primary, kOpen);
    for (int item = 0; matrix.counted && item < matrix.num_primary; ++item) {
      root.need[item] = matrix.need[item];
      root.room[item] = matrix.room[item];
    }
    for (OptionId option = 0; option < matrix.num_options; ++option) {
      root.live[option / 64] |= uint64_t{1} << option % 64;
      listed_[option] = option;
    }
    headers_[0] = {.live = matrix.num_options};
    Recount(root, matrix.num_options);
    return Choose(0);
  }

  OptionId Withdraw(int depth, int32_t item) override {
    const uint64_t* const live = NodeAt(depth).live;
    const uint64_t* const mask = matrix_->mask(item);
    for (int block = 0; block < words_; block += kWords) {
      const uint32_t found =
          NonZeroWords(At<Words>(live + block) & At<Words>(mask + block));
      if (found == 0) continue;
      const int word = block + std::countr_zero(found);
      const OptionId option =
          64 * word + std::countr_zero(live[word] & mask[word]);
      Remove(depth, option);
      return option;
    }
    return -1;
  }

  void Remove(int depth, OptionId option) override {
    const Node node = NodeAt(depth);
    GAVOTTE_ASSERT((node.live[option / 64] >> option % 64 & 1) != 0);
    node.live[option / 64] &= ~(uint64_t{1} << option % 64);
    --headers_[depth].live;
    for (const BitMatrix::Use use : matrix_->primary_uses(option))
      --node.degree[use.item];
  }

  Choice Step(int from, int to, OptionId option, int32_t item,
              int64_t allowance) override {
    if (!matrix_->counted) {
      if (matrix_->has_colours()) {
        FindConflicts<true>(matrix_->uses(option));
      } else {
        FindConflicts<false>(matrix_->uses(option));
      }
      if (const int again = StarvedAgain(NodeAt(from), option); again >= 0)
        return {0, again};
    }
    if (to != from) Copy(from, to);
    const Node node = NodeAt(to);
    if (option < 0) {
      node.floor[item] = kClosed;
      node.room[item] = 0;
      return Choose(to);
    }
    Header& header = headers_[to];
    if (matrix_->counted) {
      FindConflicts<true>(Serve(node, option));
    } else {
      for (const BitMatrix::Use use : matrix_->primary_uses(option))
        node.floor[use.item] = kClosed;
    }
    if (!matrix_->penalties.empty()) {
      header.penalty += matrix_->penalties[option];
      if (header.penalty > allowance) return {0, -1};
      FindUnaffordable(allowance - header.penalty);
    }
    RemoveFound(node, header);
    const Choice choice = Choose(to);
    GAVOTTE_ASSERT(header.live == CountLive(node, node.live));
    GAVOTTE_ASSERT(choice.degree == 0 || choice.degree == Choice::kSolved ||
                   choice.degree ==
                       Choice::Of(CountDegree(node, choice.item), 0).degree);
    if (choice.degree == 0)
      last_starved_[option] = {static_cast<int16_t>(choice.item),
                               last_starved_[option][0]};
    return choice;
  }

  GAVOTTE_INLINE void Copy(int from, int to) override {
    Reserve(to);
    const uint64_t* const source = NodeAt(from).live;
    uint64_t* const target = NodeAt(to).live;
    for (int i = 0, end = stride_; i < end; i += kWords)
      At<Words>(target + i) = At<Words>(source + i);
    headers_[to] = headers_[from];
  }

  View Inspect(int depth) override {
    const Node node = NodeAt(depth);
    return {node.live, node.degree, node.floor};
  }

  Choice Choose(int depth) override {
    const Node node = NodeAt(depth);
    return matrix_->crowded.empty() ? LeastKept(node) : LeastAmongCrowded(node);
  }

  // The live options identify what remains. At a branching node, an item that
  // is needed once is open just if it has a live option, so only the other
  // items add their bounds to the key.
  std::span<const uint64_t> Key(int depth) override {
    const Node node = NodeAt(depth);
    const size_t used = (matrix_->num_options + 63) / 64;
    if (!matrix_->counted) return {node.live, used};
    key_.assign(node.live, node.live + used);
    for (int item = 0; item < matrix_->num_primary; ++item) {
      if (matrix_->need[item] == 1 && matrix_->room[item] == 1) continue;
      key_.push_back(node.need[item] << 16 | node.room[item]);
    }
    // Two bounds to a word.
    const size_t bounds = key_.size() - used;
    key_.push_back(0);
    for (size_t i = 0; i < bounds; i += 2)
      key_[used + i / 2] = key_[used + i] << 32 | key_[used + i + 1];
    return {key_.data(), used + (bounds + 1) / 2};
  }

  int num_live(int depth) const { return headers_[depth].live; }
  static OptionId Original(OptionId option) { return option; }

  void Export(int depth, Remainder& remainder) {
    const Node node = NodeAt(depth);
    remainder.options.assign(listed_.begin(),
                             listed_.begin() + List(node.live));
    remainder.penalty = headers_[depth].penalty;
    remainder.items.clear();
    for (int block = 0; block < items_; block += kShorts) {
      for (uint32_t open = LanesWith(At<Shorts>(node.floor + block), kOpen);
           open != 0; open &= open - 1) {
        const int item = block + std::countr_zero(open);
        remainder.items.push_back(
            matrix_->counted
                ? ActiveItem{item, node.need[item], node.room[item]}
                : ActiveItem{item, 1, 1});
      }
    }
  }

  // Roughly what a step costs, in cycles.
  int64_t step_cost(int /*depth*/) const {
    return 250 + int64_t{10} * words_ + items_ / 4;
  }

 private:
  static constexpr int16_t kOpen = INT16_MIN;
  static constexpr int16_t kClosed = Choice::kSolved;
  static constexpr int kListedAtOnce = 4;

  using Short = int16_t __attribute__((may_alias));

  // Arrays that lie one after another. The last two exist only if counted.
  struct Node {
    uint64_t* live;
    Short* degree;
    Short* floor;  // kOpen or kClosed. Choosing takes max(degree, floor).
    Short* need;
    Short* room;
  };
  struct Header {
    int32_t live = 0;
    int64_t penalty = 0;
  };

  Node NodeAt(int depth) {
    uint64_t* const live = &nodes_[static_cast<size_t>(depth) * stride_];
    auto* const shorts = reinterpret_cast<Short*>(live + words_);
    const int extra = matrix_->counted ? items_ : 0;
    return {live, shorts, shorts + items_, shorts + 2 * extra,
            shorts + 3 * extra};
  }

  // The live options within `mask`.
  int CountLive(const Node& node, const uint64_t* mask) const {
    int count = 0;
    for (int word = 0; word < words_; ++word)
      count += std::popcount(node.live[word] & mask[word]);
    return count;
  }

  int CountDegree(const Node& node, int32_t item) const {
    return CountLive(node, matrix_->mask(item)) + 1 -
           (matrix_->counted ? node.need[item] : 1);
  }

  GAVOTTE_INLINE Choice LeastKept(const Node& node) const {
    Shorts least = KeysAt(node, 0);
    for (int i = kShorts; i < items_; i += kShorts) {
      const Shorts keys = KeysAt(node, i);
      least = keys < least ? keys : least;
    }
    const int16_t degree = LeastOf(least);
    for (int i = 0;; i += kShorts) {
      const uint32_t lanes = LanesWith(KeysAt(node, i), degree);
      if (lanes != 0)
        return {std::max<int32_t>(degree, 0), i + std::countr_zero(lanes)};
    }
  }

  // The kept degree of a crowded item may have wrapped round.
  Choice LeastAmongCrowded(const Node& node) const {
    for (const int32_t item : matrix_->crowded)
      node.degree[item] = static_cast<int16_t>(
          node.floor[item] == kOpen
              ? std::min(CountDegree(node, item), tuning::kGreatestKeptDegree)
              : 0);
    const Choice choice = LeastKept(node);
    return choice.degree == tuning::kGreatestKeptDegree
               ? Choice::Of(CountDegree(node, choice.item), choice.item)
               : choice;
  }

  void Reserve(size_t depth) {
    if (depth >= headers_.size()) headers_.resize(depth + 1);
    if ((depth + 1) * stride_ > nodes_.size())
      nodes_.resize((depth + 1) * stride_);
  }

  static GAVOTTE_INLINE Shorts KeysAt(const Node& node, int i) {
    const Shorts degree = At<Shorts>(node.degree + i);
    const Shorts floor = At<Shorts>(node.floor + i);
    return degree > floor ? degree : floor;
  }

  // Updates the option's items, and returns the uses that rule others out.
  GAVOTTE_INLINE std::span<const BitMatrix::Use> Serve(const Node& node,
                                                       OptionId option) {
    size_t closing = 0;
    for (BitMatrix::Use use : matrix_->uses(option)) {
      bool closes = true;
      if (use.item < matrix_->num_primary) {
        const int needed = node.need[use.item] > 0 ? 1 : 0;
        node.need[use.item] -= needed;
        node.degree[use.item] += needed;
        closes = --node.room[use.item] == 0;
        node.floor[use.item] = closes ? kClosed : kOpen;
        use.kept = matrix_->empty_mask;
      }
      closing_[closing] = use;
      closing += closes ? 1 : 0;
    }
    return {closing_.data(), closing};
  }

  template <bool kSomeKept>
  GAVOTTE_INLINE void FindConflicts(std::span<const BitMatrix::Use> uses) {
    if (kSomeKept && matrix_->has_lists()) return FindConflictsByLists(uses);
    const uint64_t* const masks = matrix_->masks.data();
    uint64_t* const removed = removed_.data();
    const size_t words = words_;
    for (size_t block = 0; block < words; block += kAbreast * kWords) {
      Words conflicts[kAbreast] = {};
      for (const BitMatrix::Use use : uses) {
        const uint64_t* const item = masks + use.item * words + block;
        const uint64_t* const kept = masks + use.kept * words + block;
        GAVOTTE_UNROLL
        for (int i = 0; i < kAbreast; ++i) {
          conflicts[i] |= kSomeKept ? At<Words>(item + i * kWords) &
                                          ~At<Words>(kept + i * kWords)
                                    : At<Words>(item + i * kWords);
        }
      }
      GAVOTTE_UNROLL
      for (int i = 0; i < kAbreast; ++i)
        At<Words>(removed + block + i * kWords) = conflicts[i];
    }
  }

  void FindConflictsByLists(std::span<const BitMatrix::Use> uses) {
    std::ranges::fill(removed_, 0);
    for (const BitMatrix::Use use : uses) {
      const std::span<const OptionId> agreeing = matrix_->list(use.kept);
      size_t spared = 0;
      for (const OptionId option : agreeing) {
        if ((removed_[option / 64] >> option % 64 & 1) == 0)
          listed_[spared++] = option;
      }
      const uint64_t* const item = matrix_->mask(use.item);
      const uint64_t* const kept =
          matrix_->mask(agreeing.empty() ? use.kept : matrix_->empty_mask);
      for (int i = 0, end = words_; i < end; i += kWords)
        At<Words>(removed_.data() + i) |=
            At<Words>(item + i) & ~At<Words>(kept + i);
      for (const OptionId option : std::span(listed_).first(spared))
        removed_[option / 64] &= ~(uint64_t{1} << option % 64);
    }
  }

  // An option that left some item without options often does so again elsewhere
  // in the tree, like a killer move in game search. Testing that one item costs
  // much less than updating all the degrees.
  GAVOTTE_INLINE int StarvedAgain(const Node& node, OptionId option) const {
    for (const int16_t item : last_starved_[option]) {
      if (item < 0) break;
      if (node.floor[item] != kOpen) continue;
      const uint64_t* const mask = matrix_->mask(item);
      Words left = {};
      for (int block = 0, end = words_; block < end; block += kWords) {
        left |= At<Words>(mask + block) & At<Words>(node.live + block) &
                ~At<Words>(removed_.data() + block);
      }
      if (NonZeroWords(left) == 0) return item;
    }
    return -1;
  }

  void FindUnaffordable(int64_t allowance) {
    const std::span<const int64_t> penalties = matrix_->penalties;
    const auto first =
        std::upper_bound(penalties.begin(), penalties.end(), allowance) -
        penalties.begin();
    removed_[first / 64] |= ~uint64_t{0} << first % 64;
    std::fill(removed_.begin() + first / 64 + 1, removed_.end(), ~uint64_t{0});
  }

  GAVOTTE_INLINE void RemoveFound(const Node& node, Header& header) {
    uint64_t* const removed = removed_.data();
    // Words with removed options, less words with live ones. Its sign tells
    // which of the two sets is quicker to list.
    int balance = 0;
    for (int block = 0, end = words_; block < end; block += kWords) {
      const Words gone =
          At<Words>(removed + block) & At<Words>(node.live + block);
      const Words live = At<Words>(node.live + block) ^ gone;
      At<Words>(removed + block) = gone;
      At<Words>(node.live + block) = live;
      balance +=
          std::popcount(NonZeroWords(gone)) - std::popcount(NonZeroWords(live));
    }
    if (balance >= 0) {
      header.live = List(node.live);
      Recount(node, header.live);
    } else {
      const int count = List(removed);
      header.live -= count;
      AddListed<-1>(node, count);
    }
  }

  // Puts the options of `set` in `listed_`, and returns their number.
  GAVOTTE_INLINE int List(const uint64_t* set) {
    int32_t* const listed = listed_.data();
    int32_t* next = listed;
    for (int group = 0, end = words_; group < end; group += 64) {
      uint64_t occupied = 0;
      for (int block = group; block < std::min(group + 64, end);
           block += kWords) {
        occupied |= uint64_t{NonZeroWords(At<Words>(set + block))}
                    << (block - group);
      }
      for (; occupied != 0; occupied &= occupied - 1) {
        const int word = group + std::countr_zero(occupied);
        uint64_t bits = set[word];
        int32_t* const stop = next + std::popcount(bits);
        // A few at once, even past the end: that branch is easier to predict.
        do {
          GAVOTTE_UNROLL
          for (int i = 0; i < kListedAtOnce; ++i, bits &= bits - 1) {
            *next++ = 64 * word + LowestBit(bits);
            asm("" : "+r"(next));  // Keeps these stores from being vectorised.
          }
        } while (bits != 0);
        next = stop;
      }
    }
    return static_cast<int>(next - listed);
  }

  GAVOTTE_INLINE void Recount(const Node& node, int count) {
    const bool counted = matrix_->counted;
    for (int i = 0, end = items_; i < end; i += kShorts) {
      At<Shorts>(node.degree + i) =
          counted ? 1 - At<Shorts>(node.need + i) : Shorts{};
    }
    AddListed<1>(node, count);
  }

  template <int16_t kSign>
  GAVOTTE_INLINE void AddListed(const Node& node, int count) {
    const int32_t* const listed = listed_.data();
    if (matrix_->rows.empty()) {
      const BitMatrix::Use* const uses = matrix_->all_uses.data();
      const int32_t* const starts = matrix_->option_start.data();
      const int32_t* const ends = matrix_->primary_end.data();
      for (int i = 0; i < count; ++i) {
        for (int use = starts[listed[i]], end = ends[listed[i]]; use < end;
             ++use) {
          node.degree[uses[use].item] += kSign;
        }
      }
      return;
    }
    for (int first = 0; first < count; first += UINT8_MAX) {
      for (int item = 0; item < items_; item += 2 * kVectorBytes)
        AddRows<kSign>(
            node, item,
            {listed + first, listed + std::min(count, first + UINT8_MAX)});
    }
  }

  // For the 128 items from `item` on, and at most 255 options.
  template <int16_t kSign>
  GAVOTTE_INLINE void AddRows(const Node& node, int item,
                              std::span<const int32_t> options) {
    const uint8_t* const rows = matrix_->rows.data() + item / 2;
    const size_t row_bytes = matrix_->row_bytes;
    Bytes both[kAbreast] = {};
    Bytes high[kAbreast] = {};
    for (const int32_t option : options) {
      GAVOTTE_UNROLL
      for (int i = 0; i < kAbreast; ++i) {
        const Bytes row = At<Bytes>(rows + option * row_bytes + i * kBytes);
        both[i] += row;
        high[i] += Bytes(Words(row) >> 4) & 1;
      }
    }
    GAVOTTE_UNROLL
    for (int i = 0; i < kAbreast; ++i) {
      AddBytes<kSign>(both[i] - (high[i] << 4),
                      node.degree + item + i * kBytes);
      if (item + kVectorBytes < items_)
        AddBytes<kSign>(high[i],
                        node.degree + item + kVectorBytes + i * kBytes);
    }
  }

  template <int16_t kSign>
  static GAVOTTE_INLINE void AddBytes(Bytes sum, Short* degrees) {
    HalfBytes halves[2];
    std::memcpy(halves, &sum, sizeof(sum));
    At<Shorts>(degrees) += kSign * __builtin_convertvector(halves[0], Shorts);
    At<Shorts>(degrees + kShorts) +=
        kSign * __builtin_convertvector(halves[1], Shorts);
  }

  const BitMatrix* matrix_ = nullptr;
  int words_ = 0;
  int items_ = 0;
  int stride_ = 0;  // Words per node.
  AlignedVector<uint64_t> nodes_;
  std::vector<Header> headers_;

  AlignedVector<uint64_t> removed_;
  std::vector<int32_t> listed_;
  std::vector<BitMatrix::Use> closing_;
  std::vector<uint64_t> key_;
  // Per option: the last two items that it starved, or -1.
  std::vector<std::array<int16_t, 2>> last_starved_;
};

}  // namespace gavotte::dlx::internal::GAVOTTE_TARGET

#endif  // DLX_INTERNAL_ENGINES_BITSET_WIDE_INL_H_

// Counts the solutions below a node of at most 64 options and 64 items, always
// branching on the first open item.
//
// That visits more nodes than looking for the best item does. But a node is
// three words and takes no jump, so a batch of them goes through the processor,
// or its vectors, at a fraction of the cost.

#ifndef DLX_INTERNAL_ENGINES_BITSET_SWEEP_INL_H_
#define DLX_INTERNAL_ENGINES_BITSET_SWEEP_INL_H_

#include "dlx/internal/engines/bitset/vector-inl.h"

namespace gavotte::dlx::internal::GAVOTTE_TARGET {

class Sweep {
 public:
  static constexpr int kCapacity = 64;

  // Filled in by the caller, before `Start`. Every item is needed once.
  struct Matrix {
    alignas(kVectorBytes) std::array<uint64_t, kCapacity> items_of = {};
    std::array<uint64_t, kCapacity> conflicts = {};
    std::array<uint64_t, kCapacity> options_of = {};
  };
  Matrix& matrix() { return matrix_; }

  // Item 0 must be open, and have a live option.
  void Start(uint64_t live, uint64_t open) {
    stack_.live[0] = live;
    stack_.open[0] = open;
    stack_.untried[0] = matrix_.options_of[0] & live;
    stack_.size = 1;
  }

  bool done() const { return stack_.size == 0; }

  // Returns the number of nodes that it took.
  uint64_t Run(uint64_t max_nodes, uint64_t& count) {
    uint64_t nodes = 0;
    while (!done() && nodes < max_nodes) {
      const size_t taken =
          std::min<uint64_t>({stack_.size, kBatch, max_nodes - nodes});
      nodes += taken;
      count += Advance(taken);
      GAVOTTE_ASSERT(stack_.size <= kStackSize);
    }
    return nodes;
  }

 private:
  static constexpr size_t kBatch = 64;
  // A child has fewer open items than its parent, which bounds how many batches
  // can be waiting.
  static constexpr size_t kStackSize = 2 * kBatch * (kCapacity + 2);

  template <size_t kSize>
  struct States {
    // Returns 1 if the state is worth keeping, and else 0.
    GAVOTTE_INLINE size_t Put(size_t at, uint64_t its_live, uint64_t its_open,
                              uint64_t its_untried) {
      live[at] = its_live;
      open[at] = its_open;
      untried[at] = its_untried;
      return its_untried != 0 ? 1 : 0;
    }

    uint64_t live[kSize + 8];
    uint64_t open[kSize + 8];
    uint64_t untried[kSize + 8];  // The options of the first open item.
    size_t size = 0;
  };

// Each target provides `Advance(taken)`. It takes the next option of so many
// states at the top of the stack, and returns how many solutions that made. Of
// those states and then their children, it keeps the ones with an untried
// option.

// NOLINTBEGIN(portability-simd-intrinsics)
#if GAVOTTE_VECTOR_BYTES == 64

  static GAVOTTE_INLINE __mmask8 LanesBelow(size_t count) {
    return _bzhi_u32(0xff, count);
  }

  // The table's entries for the lowest bits of `sets`; anything for an empty
  // set. Permutations are several times as quick as a gather.
  static GAVOTTE_INLINE __m512i LookUp(const uint64_t* table, __m512i sets) {
    const __m512i index = 63 ^ _mm512_maskz_lzcnt_epi64(0xff, sets & -sets);
    __m512i quarters[4];
    GAVOTTE_UNROLL
    for (int i = 0; i < 4; ++i) {
      quarters[i] =
          _mm512_permutex2var_epi64(_mm512_load_si512(table + 16 * i), index,
                                    _mm512_load_si512(table + 16 * i + 8));
    }
    const __mmask8 odd = _mm512_test_epi64_mask(index, _mm512_set1_epi64(16));
    return _mm512_mask_blend_epi64(
        _mm512_test_epi64_mask(index, _mm512_set1_epi64(32)),
        _mm512_mask_blend_epi64(odd, quarters[0], quarters[1]),
        _mm512_mask_blend_epi64(odd, quarters[2], quarters[3]));
  }

  GAVOTTE_INLINE uint64_t Expand(size_t begin, size_t end) {
    uint64_t solutions = 0;
    for (size_t i = begin; i < end; i += 8) {
      const __mmask8 lanes = LanesBelow(end - i);
      const __m512i untried = _mm512_loadu_si512(stack_.untried + i);
      const __m512i live = _mm512_loadu_si512(stack_.live + i) &
                           ~LookUp(matrix_.conflicts.data(), untried);
      const __m512i open = _mm512_loadu_si512(stack_.open + i) &
                           ~LookUp(matrix_.items_of.data(), untried);
      _mm512_storeu_si512(stack_.untried + i, untried & (untried - 1));
      _mm512_storeu_si512(children_.live + (i - begin), live);
      _mm512_storeu_si512(children_.open + (i - begin), open);
      _mm512_storeu_si512(children_.untried + (i - begin),
                          live & LookUp(matrix_.options_of.data(), open));
      solutions +=
          std::popcount(_mm512_mask_testn_epi64_mask(lanes, open, open));
    }
    return solutions;
  }

  template <typename From>
  GAVOTTE_INLINE void KeepUnfinished(const From& from, size_t begin, size_t end,
                                     size_t to) {
    for (size_t i = begin; i < end; i += 8) {
      const __m512i untried = _mm512_loadu_si512(from.untried + i);
      const __mmask8 kept =
          _mm512_mask_test_epi64_mask(LanesBelow(end - i), untried, untried);
      _mm512_storeu_si512(
          stack_.live + to,
          _mm512_maskz_compress_epi64(kept, _mm512_loadu_si512(from.live + i)));
      _mm512_storeu_si512(
          stack_.open + to,
          _mm512_maskz_compress_epi64(kept, _mm512_loadu_si512(from.open + i)));
      _mm512_storeu_si512(stack_.untried + to,
                          _mm512_maskz_compress_epi64(kept, untried));
      to += std::popcount(kept);
    }
    stack_.size = to;
  }

  GAVOTTE_INLINE uint64_t Advance(size_t taken) {
    const size_t begin = stack_.size - taken;
    const uint64_t solutions = Expand(begin, stack_.size);
    KeepUnfinished(stack_, begin, stack_.size, begin);
    KeepUnfinished(children_, 0, taken, stack_.size);
    return solutions;
  }

#else

  GAVOTTE_INLINE uint64_t Advance(size_t taken) {
    uint64_t solutions = 0;
    size_t parents = stack_.size - taken;
    size_t children = 0;
    for (size_t i = parents, end = stack_.size; i < end; ++i) {
      const uint64_t live = stack_.live[i];
      const uint64_t open = stack_.open[i];
      const uint64_t untried = stack_.untried[i];
      const int option = __builtin_ctzll(untried);
      parents += stack_.Put(parents, live, open, untried & (untried - 1));
      const uint64_t next_live = live & ~matrix_.conflicts[option];
      const uint64_t next_open = open & ~matrix_.items_of[option];
      children +=
          children_.Put(children, next_live, next_open,
                        next_live & matrix_.options_of[LowestBit(next_open)]);
      solutions += next_open == 0 ? 1 : 0;
    }
    for (size_t i = 0; i < children; i += 8) {
      std::memcpy(stack_.live + parents + i, children_.live + i, 64);
      std::memcpy(stack_.open + parents + i, children_.open + i, 64);
      std::memcpy(stack_.untried + parents + i, children_.untried + i, 64);
    }
    stack_.size = parents + children;
    return solutions;
  }

#endif
  // NOLINTEND(portability-simd-intrinsics)

  Matrix matrix_;
  States<kStackSize> stack_ = {};
  States<kBatch> children_ = {};
};

}  // namespace gavotte::dlx::internal::GAVOTTE_TARGET

#endif  // DLX_INTERNAL_ENGINES_BITSET_SWEEP_INL_H_

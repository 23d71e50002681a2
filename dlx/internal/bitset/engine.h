// The bitset engine. A node is the set of its live options, so taking an
// option is a few and-nots and backtracking is free.

#ifndef DLX_INTERNAL_BITSET_ENGINE_H_
#define DLX_INTERNAL_BITSET_ENGINE_H_

#include <cstdint>
#include <memory>
#include <span>

#include "dlx/internal/bitset/bit_matrix.h"
#include "dlx/internal/isa.h"
#include "dlx/internal/searcher.h"

namespace gavotte::dlx::internal {

// A stack of search nodes, one at each depth, for a caller who steers.
class NodeStack {
 public:
  virtual ~NodeStack() = default;

  // Makes the root at depth 0. `matrix` must outlive the search.
  virtual Choice Reset(const BitMatrix& matrix) = 0;

  // Removes and returns the first live option of `item`; -1 if there is none.
  virtual OptionId Withdraw(int depth, int32_t item) = 0;
  // Removes a live option.
  virtual void Remove(int depth, OptionId option) = 0;

  // Makes the node at `to`, which is `from` or the next, by taking an option
  // just removed, or with -1 by closing `item` without one. A dead node may be
  // left unmade, though never at an option's first step after `Reset`.
  virtual Choice Step(int from, int to, OptionId option, int32_t item,
                      int64_t allowance) = 0;
  virtual Choice Choose(int depth) = 0;

  // Equal for two branching nodes only if the same problem remains at both.
  virtual std::span<const uint64_t> Key(int depth) = 0;
};

struct BitsetEngine {
  // `isa` must be one that the processor supports. All search the same tree.
  static BitsetEngine For(Isa isa);

  // For instances that `BitMatrix::Fits`.
  std::unique_ptr<Searcher> (*new_searcher)();
  std::unique_ptr<NodeStack> (*new_stack)();
};

BitsetEngine BaselineBitsetEngine();
BitsetEngine Avx2BitsetEngine();
BitsetEngine Avx512BitsetEngine();

inline BitsetEngine BitsetEngine::For([[maybe_unused]] Isa isa) {
#ifdef __x86_64__
  if (isa == Isa::kAvx512) return Avx512BitsetEngine();
  if (isa == Isa::kAvx2) return Avx2BitsetEngine();
#endif
  return BaselineBitsetEngine();
}

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_BITSET_ENGINE_H_

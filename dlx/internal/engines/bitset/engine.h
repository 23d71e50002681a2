// The bitset engine: Knuth's Algorithm X (The Art of Computer Programming,
// section 7.2.2.1) on bit-parallel sets, as in the "bitboard" solvers for
// n queens and polyominoes, in place of linked lists.
//
// A search node is the set of its live options. Taking an option removes those
// that conflict with it by a few vector and-nots. Each depth has its own copy
// of the set, so backtracking costs nothing. Deep in the tree few options are
// live, and they are renumbered to fit four machine words, or one.
//
//   searcher-inl.h   walks the tree, and decides when to renumber
//   wide-inl.h       nodes over all options
//   narrow-inl.h     renumbered options, for the nodes of plain-inl.h (every
//                    item is needed once) and counted-inl.h (multiplicities)
//   sweep-inl.h      counts tiny subtrees without choosing items
//
// Those files are compiled once for each instruction set.

#ifndef DLX_INTERNAL_ENGINES_BITSET_ENGINE_H_
#define DLX_INTERNAL_ENGINES_BITSET_ENGINE_H_

#include <cstdint>
#include <memory>
#include <span>

#include "dlx/base/isa.h"
#include "dlx/internal/engines/bitset/bit_matrix.h"
#include "dlx/internal/engines/searcher.h"

namespace gavotte::dlx::internal {

// A stack of search nodes, one at each depth. The caller decides which branches
// to take, as the memoised count must.
class NodeStack {
 public:
  virtual ~NodeStack() = default;

  // Makes the root at depth 0. `matrix` must outlive the search.
  virtual Choice Reset(const BitMatrix& matrix) = 0;

  // Removes and returns the first live option of `item`; -1 if there is none.
  virtual OptionId Withdraw(int depth, int32_t item) = 0;
  // Removes a live option.
  virtual void Remove(int depth, OptionId option) = 0;

  // Makes the node at depth `to` from that at `from`, which is the same depth
  // or the one above. It takes `option`, which has just been removed, or for -1
  // closes `item` without one. If it sees early that the result is a dead end,
  // it returns degree 0 and leaves `to` as it was. That cannot happen the first
  // time that an option is taken after `Reset`.
  virtual Choice Step(int from, int to, OptionId option, int32_t item,
                      int64_t allowance) = 0;
  virtual Choice Choose(int depth) = 0;

  // Equal for two branching nodes only if the same problem remains at both.
  virtual std::span<const uint64_t> Key(int depth) = 0;
};

struct BitsetEngine {
  // `isa` must be one that the processor supports. All search the same tree.
  static BitsetEngine For(base::Isa isa);

  // For instances that `BitMatrix::Fits`.
  std::unique_ptr<Searcher> (*new_searcher)();
  std::unique_ptr<NodeStack> (*new_stack)();
};

BitsetEngine BaselineBitsetEngine();
BitsetEngine Avx2BitsetEngine();
BitsetEngine Avx512BitsetEngine();

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_BITSET_ENGINE_H_

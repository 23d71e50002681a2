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
#include "dlx/internal/engines/node_walk.h"
#include "dlx/internal/engines/searcher.h"

namespace gavotte::dlx::internal {

// The nodes of the bitset engine, for a search that is not its own.
class NodeStack : public NodeWalk {
 public:
  // A node's live options, and its primary items. An open one has a negative
  // floor.
  struct View {
    const uint64_t* live;
    const int16_t* degree;
    const int16_t* floor;
  };

  // Makes the root at depth 0. `matrix` must outlive the search.
  virtual Choice Reset(const BitMatrix& matrix) = 0;
  virtual void Copy(int from, int to) = 0;
  virtual View Inspect(int depth) = 0;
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

// The numbers of tuning.inc, and those that follow from them.

#ifndef SUDOKU_INTERNAL_TUNING_H_
#define SUDOKU_INTERNAL_TUNING_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "dlx/base/tunable.h"

namespace gavotte::sudoku::tuning {

#define TUNABLE GAVOTTE_DEFINE_TUNABLE
#include "sudoku/internal/tuning.inc"
#undef TUNABLE

inline uint64_t PropagatedBeforeCover(int size) {
  return size <= 16 ? kPropagatedBeforeCover : kPropagatedOnLargeGrids;
}
inline int SpareBatches(int threads) {
  return std::min(2 * threads, kMostSpareBatches);
}
inline uint64_t NodesPerLayout(uint64_t size) {
  return kLayoutNodesPerCandidate * size * size * size;
}

}  // namespace gavotte::sudoku::tuning

#endif  // SUDOKU_INTERNAL_TUNING_H_

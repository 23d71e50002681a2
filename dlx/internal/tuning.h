// The numbers of tuning.inc, and those that follow from several of them.

#ifndef DLX_INTERNAL_TUNING_H_
#define DLX_INTERNAL_TUNING_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "dlx/base/tunable.h"

namespace gavotte::dlx::internal::tuning {

#define TUNABLE GAVOTTE_DEFINE_TUNABLE
#include "dlx/internal/tuning.inc"
#undef TUNABLE

// The nodes between looks at the limits, on a problem with so many entries.
inline uint64_t NodesPerCheck(uint64_t most, size_t entries) {
  constexpr uint64_t kFewest = 16;
  return std::min(
      most, std::max<uint64_t>(kEntriesPerCheck / (entries + 1), kFewest));
}
inline uint64_t SolverNodesPerCheck(size_t entries) {
  return NodesPerCheck(kSolverNodesPerCheck, entries);
}
inline uint64_t DriverNodesPerCheck(size_t entries) {
  return NodesPerCheck(kDriverNodesPerCheck, entries);
}
inline uint64_t MemoNodesPerCheck(size_t entries) {
  return NodesPerCheck(kMemoNodesPerCheck, entries);
}

}  // namespace gavotte::dlx::internal::tuning

#endif  // DLX_INTERNAL_TUNING_H_

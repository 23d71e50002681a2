// Bounds are computed in fixed point, in units of 2^-shift of a cost.

#ifndef DLX_INTERNAL_OPTIMISE_SCALING_H_
#define DLX_INTERNAL_OPTIMISE_SCALING_H_

#include <algorithm>
#include <cstdint>

namespace gavotte::dlx::internal {

// Rounds down, which keeps a lower bound valid.
inline __int128 Scaled(int64_t cost, int shift) {
  return shift >= 0 ? __int128{cost} << shift : cost >> -shift;
}

// The least cost that scales to `bound` or more.
inline int64_t LeastCostFor(__int128 bound, int shift) {
  const __int128 least = shift >= 0 ? -(-bound >> shift) : bound << -shift;
  return static_cast<int64_t>(
      std::clamp<__int128>(least, INT64_MIN, INT64_MAX));
}

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_SCALING_H_

// How large a problem may be. docs/cover.md lists these, and they may grow.

#ifndef DLX_INTERNAL_SIZE_LIMITS_H_
#define DLX_INTERNAL_SIZE_LIMITS_H_

#include <cstddef>
#include <cstdint>

namespace gavotte::dlx::internal {

inline constexpr size_t kMaxNameBytes = size_t{1} << 16;
inline constexpr int32_t kMaxItems = 10'000'000;
inline constexpr int32_t kMaxEntries = 200'000'000;  // Over all options.
// Bounds the sum of all costs' magnitudes, so that no total can overflow.
inline constexpr int64_t kMaxTotalCost = int64_t{1} << 62;

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SIZE_LIMITS_H_

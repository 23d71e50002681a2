// Holds a tiling to the rules in dlx/tiling.h, which all else here relies on.

#ifndef DLX_TILING_VALIDATE_H_
#define DLX_TILING_VALIDATE_H_

#include "absl/status/status.h"
#include "dlx/base/memory.h"
#include "dlx/tiling.h"

namespace gavotte::dlx::tiling {

absl::Status Validate(const Tiling& tiling);

// The frame of a public function: the `absl::StatusOr` of `work`, unless the
// tiling is invalid or memory runs out.
template <typename Work>
auto IfValid(const Tiling& tiling, const Work& work) -> decltype(work()) {
  return base::CatchOutOfMemory([&]() -> decltype(work()) {
    if (absl::Status status = Validate(tiling); !status.ok()) return status;
    return work();
  });
}

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_VALIDATE_H_

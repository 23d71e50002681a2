// Checks a claimed solution, with no code in common with the engines.

#ifndef DLX_VERIFY_H_
#define DLX_VERIFY_H_

#include <cstdint>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "dlx/problem.h"

namespace gavotte::dlx {

// The solution's cost, or its first fault. The options may be in any order.
absl::StatusOr<int64_t> Verify(const Problem& problem,
                               absl::Span<const OptionId> options);

}  // namespace gavotte::dlx

#endif  // DLX_VERIFY_H_

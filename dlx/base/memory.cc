#include "dlx/base/memory.h"

#include <sys/resource.h>

#include <algorithm>
#include <exception>
#include <new>

#include "dlx/base/quotas.h"

namespace gavotte::base {
namespace {

// Made at start-up. A copy only counts a reference.
const absl::Status& TheStatus() {
  static const auto* const status =
      new absl::Status(absl::ResourceExhaustedError("out of memory"));
  return *status;
}
[[maybe_unused]] const bool kIsMadeEarly = TheStatus().ok();

}  // namespace

absl::Status OutOfMemory() { return TheStatus(); }

void RethrowIfOutOfMemory(const absl::Status& status) {
  if (!status.ok() && status == TheStatus()) throw std::bad_alloc();
}

void PrepareThreadToThrow() {
  [[maybe_unused]] const volatile int pending = std::uncaught_exceptions();
}

size_t WithinMemoryQuota(size_t wanted) {
  static const std::optional<uint64_t> container = ReadQuotas().bytes;
  rlimit process = {RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &process);
  return std::min<uint64_t>(
      {wanted, container.value_or(UINT64_MAX) / 2, process.rlim_cur / 2});
}

}  // namespace gavotte::base

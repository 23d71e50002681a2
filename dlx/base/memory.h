// Running out of memory. Within the libraries it travels as `std::bad_alloc`,
// and a public function that returns a status turns it into one, by
// `CatchOutOfMemory`.

#ifndef DLX_BASE_MEMORY_H_
#define DLX_BASE_MEMORY_H_

#include <cstddef>
#include <new>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace gavotte::base {

// Needs no memory itself.
absl::Status OutOfMemory();
void RethrowIfOutOfMemory(const absl::Status& status);

// Returns the `absl::Status` or `absl::StatusOr` that `work` does, or
// `OutOfMemory()` if it runs out.
template <typename Work>
auto CatchOutOfMemory(const Work& work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return OutOfMemory();
  }
}

// For a call that can fail in no other way.
template <typename Value>
Value Unwrap(absl::StatusOr<Value> result) {
  RethrowIfOutOfMemory(result.status());
  return std::move(result).value();
}

// A thread's first exception allocates, and ends the process if it cannot. This
// gets that done early.
void PrepareThreadToThrow();

// A share of what the container or the process may use, if that is less than
// `wanted`.
size_t WithinMemoryQuota(size_t wanted);

// Call it before an insertion into one of Abseil's hash tables. Those are left
// broken if growing fails, while a constructor that fails leaves nothing.
template <typename Table>
void MakeRoomIn(Table& table) {
  if (4 * (table.size() + 1) <= 3 * table.capacity()) return;
  Table larger(2 * table.capacity() + 15);
  larger.merge(table);
  table.swap(larger);
}

}  // namespace gavotte::base

#endif  // DLX_BASE_MEMORY_H_

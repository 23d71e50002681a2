// Starting threads.

#ifndef DLX_BASE_THREADS_H_
#define DLX_BASE_THREADS_H_

#include <functional>

namespace gavotte::base {

// The cores that this process may run on, within its container's quota.
int AvailableCores();

// Runs `work` on so many threads, the caller's included, and waits for them.
// If the system grants fewer, it makes do with those.
//
// If `work` throws, that thread calls `abandon`, which must make the others
// return soon. Once they have, the first exception is thrown to the caller.
void RunOnThreads(int threads, const std::function<void()>& work,
                  const std::function<void()>& abandon);

}  // namespace gavotte::base

#endif  // DLX_BASE_THREADS_H_

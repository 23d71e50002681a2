// Starting threads.

#ifndef DLX_INTERNAL_THREADS_H_
#define DLX_INTERNAL_THREADS_H_

#include <functional>

namespace gavotte::dlx::internal {

// The cores that this process may run on.
int AvailableCores();

// Runs `work` on so many threads, the caller's included, and waits for them.
// If the system grants fewer, it makes do with those.
void RunOnThreads(int threads, const std::function<void()>& work);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_THREADS_H_

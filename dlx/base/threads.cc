#include "dlx/base/threads.h"

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <atomic>
#include <climits>
#include <exception>
#include <thread>
#include <vector>

#include "dlx/base/memory.h"
#include "dlx/base/quotas.h"

namespace gavotte::base {

int AvailableCores() {
#ifdef __linux__
  cpu_set_t cores;
  static const int quota = ReadQuotas().cores.value_or(INT_MAX);
  if (sched_getaffinity(0, sizeof(cores), &cores) == 0)
    return std::min(CPU_COUNT(&cores), quota);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void RunOnThreads(int threads, const std::function<void()>& work,
                  const std::function<void()>& abandon) {
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto guarded_work = [&] {
    PrepareThreadToThrow();
    try {
      work();
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
      abandon();
    }
  };
  std::vector<std::thread> helpers;
  helpers.reserve(std::max(threads, 0));
  for (int i = 1; i < threads; ++i) {
    try {
      helpers.emplace_back(guarded_work);
    } catch (const std::exception&) {  // No thread, or no memory for one.
      break;
    }
  }
  guarded_work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace gavotte::base

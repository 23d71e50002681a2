#include "dlx/base/background.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "dlx/base/memory.h"

namespace gavotte::base {
namespace {

// What the two threads share. A `std::promise` would allocate in its
// destructor.
struct Errand {
  void Run() {
    PrepareThreadToThrow();
    try {
      work(Watchdog({.cancel = &abandoned}));
    } catch (...) {
      failure = std::current_exception();
    }
    const std::lock_guard lock(mutex);
    done = true;
    ended.notify_one();
  }

  std::function<void(const Watchdog&)> work;
  std::atomic<bool> abandoned = false;
  std::exception_ptr failure;
  std::mutex mutex;
  std::condition_variable ended;
  bool done = false;
};

}  // namespace

bool AwaitInBackground(std::function<void(const Watchdog&)> work,
                       const Watchdog& watchdog) {
  constexpr std::chrono::milliseconds kBetweenChecks(5);
  const auto errand = std::make_shared<Errand>();
  errand->work = std::move(work);
  try {
    std::thread([errand] { errand->Run(); }).detach();
  } catch (const std::system_error&) {
    errand->work(watchdog);
    return true;
  }
  std::unique_lock lock(errand->mutex);
  while (!errand->ended.wait_for(lock, kBetweenChecks,
                                 [&] { return errand->done; })) {
    if (!watchdog.IsOutOfTime()) continue;
    errand->abandoned = true;
    return false;
  }
  if (errand->failure)
    std::rethrow_exception(std::exchange(errand->failure, nullptr));
  return true;
}

void ReleaseInBackground(std::shared_ptr<void> object) noexcept {
  try {
    std::thread([share = std::move(object)] {}).detach();
  } catch (const std::exception&) {
    return;  // No thread, or no memory for one. Unwinding has released it.
  }
}

}  // namespace gavotte::base

#include "dlx/base/background.h"

#include <atomic>
#include <future>
#include <memory>
#include <stdexcept>
#include <thread>

#include "gtest/gtest.h"

namespace gavotte::base {
namespace {

TEST(BackgroundThreads, PassOnTheResultOrTheException) {
  int result = 0;
  EXPECT_TRUE(
      AwaitInBackground([&](const Watchdog&) { result = 7; }, Watchdog()));
  EXPECT_EQ(result, 7);
  EXPECT_THROW(
      AwaitInBackground([](const Watchdog&) { throw std::range_error(""); },
                        Watchdog()),
      std::range_error);
}

TEST(BackgroundThreads, DoNotHoldUpACallerWhoseTimeIsUp) {
  const std::atomic<bool> cancel = true;
  std::promise<void> returned;
  const auto was_told = std::make_shared<std::promise<bool>>();
  std::future<bool> told = was_told->get_future();
  const auto work =
      [was_told, gate = returned.get_future().share()](const Watchdog& own) {
        gate.wait();
        was_told->set_value(own.IsOutOfTime());
      };
  EXPECT_FALSE(AwaitInBackground(work, Watchdog({.cancel = &cancel})));
  returned.set_value();
  EXPECT_TRUE(told.get());
}

TEST(BackgroundThreads, DestroyWhatTheyAreGiven) {
  const auto destroyer = std::make_shared<std::promise<std::thread::id>>();
  std::future<std::thread::id> id = destroyer->get_future();
  ReleaseInBackground(std::shared_ptr<void>(nullptr, [destroyer](void*) {
    destroyer->set_value(std::this_thread::get_id());
  }));
  EXPECT_NE(id.get(), std::this_thread::get_id());
}

}  // namespace
}  // namespace gavotte::base

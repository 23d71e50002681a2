// For work that can be slow to notice a deadline, as in another library. It
// runs on a thread of its own, so that the caller can return without it. Where
// no thread can be had, it runs on the caller's.

#ifndef DLX_BASE_BACKGROUND_H_
#define DLX_BASE_BACKGROUND_H_

#include <functional>
#include <memory>

#include "dlx/base/watchdog.h"

namespace gavotte::base {

// Waits for `work`, and passes on its exception. Returns false if the time of
// `watchdog` runs out first. The work's own watchdog then tells it to stop, but
// it may go on for a while, so it must own all that it uses.
bool AwaitInBackground(std::function<void(const Watchdog&)> work,
                       const Watchdog& watchdog);

// Gives up a share of an object that is slow to destroy.
void ReleaseInBackground(std::shared_ptr<void> object) noexcept;

}  // namespace gavotte::base

#endif  // DLX_BASE_BACKGROUND_H_

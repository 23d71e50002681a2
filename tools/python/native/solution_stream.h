// An enumeration that goes on only while solutions are wanted.

#ifndef TOOLS_PYTHON_NATIVE_SOLUTION_STREAM_H_
#define TOOLS_PYTHON_NATIVE_SOLUTION_STREAM_H_

#include <unistd.h>

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "dlx/search.h"

namespace gavotte::python {

// The search has a thread of its own, so that its consumer can have the
// solutions so far while the next one takes long.
class SolutionStream {
 public:
  // A child process has no copy of the thread, and would wait for it for ever.
  // So there the stream is never destroyed.
  struct Deleter {
    void operator()(SolutionStream* stream) const;
  };
  using Owner = std::unique_ptr<SolutionStream, Deleter>;

  // The options must be valid.
  SolutionStream(dlx::Problem problem, dlx::SearchOptions options);
  SolutionStream(const SolutionStream&) = delete;
  SolutionStream& operator=(const SolutionStream&) = delete;
  ~SolutionStream();

  // One solution at first, and more at a time later. Waits only briefly, so it
  // may return none. Sets `stop` once there will be no more.
  std::vector<dlx::Solution> Take(std::optional<dlx::Stop>& stop);

 private:
  bool Offer(const dlx::Solution& solution);
  bool is_inherited() const { return getpid() != process_; }

  const pid_t process_ = getpid();
  std::atomic<bool> closed_ = false;
  std::mutex mutex_;  // Guards the rest.
  std::condition_variable changed_;
  std::vector<dlx::Solution> found_;
  size_t taken_ = 0;
  size_t wanted_ = 1;
  std::optional<dlx::Stop> stop_;
  std::thread searcher_;
};

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_SOLUTION_STREAM_H_

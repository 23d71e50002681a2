#include "tools/python/native/solution_stream.h"
#include "dlx/base/memory.h"

#include <algorithm>
#include <chrono>
#include <new>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace gavotte::python {

SolutionStream::SolutionStream(dlx::Problem problem,
                               dlx::SearchOptions options) {
  options.threads = 1;
  options.limits.cancel = &closed_;
  const auto search = [this, options = std::move(options),
                       problem = std::move(problem)] {
    base::PrepareThreadToThrow();
    const absl::StatusOr<dlx::CountResult> result = dlx::ForEachSolution(
        problem,
        [this](const dlx::Solution& solution) { return Offer(solution); },
        options);
    const std::lock_guard lock(mutex_);
    stop_ = result.ok() ? result->stop : dlx::Stop::kMemory;
    changed_.notify_all();
  };
  try {
    searcher_ = std::thread(search);
  } catch (const std::system_error&) {
    throw std::bad_alloc();  // For the thread's stack.
  }
}

void SolutionStream::Deleter::operator()(SolutionStream* stream) const {
  if (!stream->is_inherited()) delete stream;
}

SolutionStream::~SolutionStream() {
  {
    const std::lock_guard lock(mutex_);
    closed_ = true;
  }
  changed_.notify_all();
  searcher_.join();
}

std::vector<dlx::Solution> SolutionStream::Take(
    std::optional<dlx::Stop>& stop) {
  constexpr size_t kMostAtOnce = 1024;
  constexpr auto kPatience = std::chrono::milliseconds(20);
  if (is_inherited())
    throw std::runtime_error(
        "an iterator of solutions does not survive a fork; make a new one");
  std::unique_lock lock(mutex_);
  wanted_ = std::clamp<size_t>(taken_, 1, kMostAtOnce);
  changed_.notify_all();
  changed_.wait_for(lock, kPatience,
                    [this] { return stop_ || found_.size() >= wanted_; });
  wanted_ = 0;
  if (stop_ == dlx::Stop::kMemory) throw std::bad_alloc();
  taken_ += found_.size();
  stop = stop_;
  return std::exchange(found_, {});
}

bool SolutionStream::Offer(const dlx::Solution& solution) {
  std::unique_lock lock(mutex_);
  found_.push_back(solution);
  if (found_.size() >= wanted_) changed_.notify_all();
  changed_.wait(lock, [this] { return closed_ || found_.size() < wanted_; });
  return !closed_;
}

}  // namespace gavotte::python

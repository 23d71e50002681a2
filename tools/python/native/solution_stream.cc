#include "tools/python/native/solution_stream.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace gavotte::python {

SolutionStream::SolutionStream(dlx::Problem problem,
                               dlx::SearchOptions options) {
  options.threads = 1;
  options.limits.cancel = &closed_;
  searcher_ = std::thread([this, options, problem = std::move(problem)] {
    const dlx::Stop stop =
        dlx::ForEachSolution(
            problem,
            [this](const dlx::Solution& solution) { return Offer(solution); },
            options)
            ->stop;
    const std::lock_guard lock(mutex_);
    stop_ = stop;
    changed_.notify_all();
  });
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
  std::unique_lock lock(mutex_);
  wanted_ = std::clamp<size_t>(taken_, 1, kMostAtOnce);
  changed_.notify_all();
  changed_.wait_for(lock, kPatience,
                    [this] { return stop_ || found_.size() >= wanted_; });
  wanted_ = 0;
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

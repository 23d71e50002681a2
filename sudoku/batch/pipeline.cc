#include "sudoku/batch/pipeline.h"

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "dlx/base/threads.h"
#include "dlx/base/watchdog.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::batch {
namespace {

size_t NextBatchSize(size_t size, double seconds) {
  const double each = std::max(seconds / static_cast<double>(size), 1e-9);
  const double slowness = std::max(each / tuning::kQuickPuzzleSeconds, 1.0);
  const size_t most =
      std::min({tuning::kBatchGrowth * size,
                static_cast<size_t>(slowness * tuning::kLargestQuickBatch),
                tuning::kLargestBatch});
  const size_t best = std::clamp<size_t>(
      static_cast<size_t>(tuning::kBatchSeconds / each), 1, most);
  // Timings waver, and each change of size frees or allocates results. So the
  // size stays while the best is between a half and one and a half times as
  // much.
  return size < 2 * best && 2 * best < 3 * size ? size : best;
}

class Pipeline {
 public:
  Pipeline(int threads, const std::function<std::unique_ptr<Job>()>& new_job)
      : new_job_(new_job),
        jobs_allowed_(threads + tuning::SpareBatches(threads)),
        largest_batch_(
            std::max<size_t>(tuning::kRecordsInFlight / jobs_allowed_, 1)) {}

  void RunWorker() {
    std::unique_ptr<Job> job;
    for (size_t wanted = 1; Acquire(job);) {
      uint64_t turn = 0;
      {
        const std::lock_guard lock(load_mutex_);
        if (!job) job = new_job_();
        if (!job->Load(wanted)) break;
        turn = loaded_++;
      }
      const double start = base::SteadySeconds();
      job->Work();
      wanted = std::min(largest_batch_,
                        NextBatchSize(wanted, base::SteadySeconds() - start));
      Deliver(turn, std::exchange(job, nullptr));
    }
    const std::lock_guard lock(mutex_);
    input_ended_ = true;
    job_freed_.notify_all();
  }

  // Ends the run after an exception on some thread.
  void Abandon() {
    const std::lock_guard lock(mutex_);
    failed_ = true;
    job_freed_.notify_all();
  }

 private:
  // Waits for a free job, or for the right to make one. False at the end.
  bool Acquire(std::unique_ptr<Job>& job) {
    std::unique_lock lock(mutex_);
    job_freed_.wait(lock, [this] {
      return input_ended_ || failed_ || !free_.empty() || jobs_allowed_ > 0;
    });
    if (input_ended_ || failed_) return false;
    if (free_.empty()) {
      --jobs_allowed_;
    } else {
      job = std::move(free_.back());
      free_.pop_back();
    }
    return true;
  }

  // Whoever completes the oldest job finishes it and those waiting behind it.
  void Deliver(uint64_t turn, std::unique_ptr<Job> job) {
    std::unique_lock lock(mutex_);
    waiting_.emplace(turn, std::move(job));
    while (!failed_ && !waiting_.empty() &&
           waiting_.begin()->first == finished_) {
      job = std::move(waiting_.extract(waiting_.begin()).mapped());
      lock.unlock();
      const bool go_on = job->Finish();
      lock.lock();
      failed_ |= !go_on;
      ++finished_;
      free_.push_back(std::move(job));
      job_freed_.notify_all();
    }
  }

  const std::function<std::unique_ptr<Job>()>& new_job_;
  std::mutex load_mutex_;
  uint64_t loaded_ = 0;

  std::mutex mutex_;  // Guards the rest.
  std::condition_variable job_freed_;
  int jobs_allowed_;
  const size_t largest_batch_;
  std::vector<std::unique_ptr<Job>> free_;
  std::map<uint64_t, std::unique_ptr<Job>> waiting_;
  uint64_t finished_ = 0;
  bool input_ended_ = false;
  bool failed_ = false;
};

}  // namespace

void RunPipeline(int threads,
                 const std::function<std::unique_ptr<Job>()>& new_job) {
  if (threads <= 0) threads = base::AvailableCores();
  Pipeline pipeline(threads, new_job);
  base::RunOnThreads(
      threads, [&pipeline] { pipeline.RunWorker(); },
      [&pipeline] { pipeline.Abandon(); });
}

}  // namespace gavotte::sudoku::batch

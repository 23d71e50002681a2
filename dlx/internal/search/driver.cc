#include "dlx/internal/search/driver.h"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <utility>

#include "dlx/base/assert.h"
#include "dlx/base/threads.h"
#include "dlx/base/watchdog.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/search/residual.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

class Driver::Impl {
 public:
  Impl(const Instance& instance, Jobs& jobs)
      : instance_(instance), source_(jobs) {}

  DriverResult Advance(const DriverSettings& settings, uint64_t nodes) {
    GAVOTTE_ASSERT(nodes == kNoLimit || !settings.on_solution);
    settings_ = settings;
    watchdog_ = base::Watchdog(settings.limits);
    nodes_per_job_ = (tuning::kNodesPerJob +
                      tuning::kJobNodesPerEntry * instance_.entries.size()) *
                     (settings.on_solution ? 1 : tuning::kCountingJobFactor);
    pause_at_ = nodes;
    is_pausing_ = false;
    nodes_ = solutions_ = 0;
    base::RunOnThreads(
        settings.limits.max_nodes == kNoLimit ? settings.threads : 1,
        [this] { RunWorker(); }, [this] { Abandon(); });
    return {stop_, is_pausing_ && !stopped_, solutions_, nodes_};
  }

 private:
  struct Job {
    Assumptions assumptions;
    std::vector<Solution> held;
    bool taken = false;
    bool done = false;
  };
  using JobRef = std::list<Job>::iterator;

  struct Worker {
    JobRef job;
    Searcher* searcher = nullptr;  // Null between jobs.
    uint64_t split_at = 0;
    Residual residual;
    Searchers searchers;
    std::vector<Solution> found;
  };

  void RunWorker() {
    std::unique_ptr<Worker> worker = std::make_unique<Worker>();
    std::unique_lock lock(mutex_);
    while (!stopped_ && !is_pausing_) {
      if (!paused_.empty()) {
        worker = std::move(paused_.back());
        paused_.pop_back();
      } else {
        worker->job = NextJob();
      }
      const auto job = worker->job;
      if (job == jobs_.end()) {
        if (stopped_ || jobs_.empty()) break;
        ++idle_;
        changed_.wait(lock);
        --idle_;
        continue;
      }
      job->taken = true;
      lock.unlock();
      const bool is_done = RunJob(*worker);
      lock.lock();
      if (is_done) {
        worker->searcher = nullptr;
        job->done = true;
        job->assumptions = {};  // Its solutions may have long to wait.
        if (job->held.empty()) jobs_.erase(job);
        Release();
      } else {
        paused_.push_back(std::exchange(worker, nullptr));
        is_pausing_ = true;
      }
      changed_.notify_all();
    }
  }

  // Ends the search after an exception on some thread.
  void Abandon() {
    const std::lock_guard lock(mutex_);
    End(Stop::kCancelled);
  }

  // Returns false if there is nothing to search.
  bool StartJob(Worker& worker) {
    Residual& residual = worker.residual;
    if (!residual.Reduce(instance_, worker.job->assumptions) ||
        (settings_.allowance != nullptr &&
         residual.penalty() > *settings_.allowance))
      return false;
    worker.searcher =
        &worker.searchers.Start(residual.instance(), settings_.engine);
    worker.split_at = nodes_per_job_;
    return true;
  }

  // Returns false if it has only paused.
  bool RunJob(Worker& worker) {
    using Event = Searcher::Event;

    if (worker.searcher == nullptr && !StartJob(worker)) return true;
    const auto job = worker.job;
    const Residual& residual = worker.residual;
    Searcher& searcher = *worker.searcher;
    size_t batch = 1;  // Grows, so that the first solutions come at once.
    for (uint64_t until = searcher.nodes(); !stopped_;) {
      const uint64_t before = searcher.nodes();
      uint64_t solutions = 0;
      Event event = Event::kSolution;
      while (worker.found.size() < batch) {
        if (settings_.allowance != nullptr)
          searcher.set_allowance(*settings_.allowance - residual.penalty());
        const uint64_t allowed = until - searcher.nodes();
        event = settings_.on_solution ? searcher.Next(allowed)
                                      : searcher.Count(allowed, solutions);
        if (event != Event::kSolution) break;
        GAVOTTE_ASSERT(residual.IsSolvedBy(searcher.Chosen()));
        residual.Complete(searcher.Chosen(), worker.found.emplace_back());
      }
      solutions_ += solutions;
      const uint64_t nodes = nodes_ += searcher.nodes() - before;
      if (!worker.found.empty()) {
        Publish(job, worker.found);
        if (settings_.in_order)
          batch = std::min<size_t>(2 * batch, tuning::kLargestSolutionBatch);
      }
      if (event == Event::kExhausted) break;
      if (event == Event::kSolution) continue;

      if (const auto stop = watchdog_.Check(nodes);
          stop || nodes >= settings_.rough_nodes) {
        const std::lock_guard lock(mutex_);
        End(stop.value_or(Stop::kLimit));
        break;
      }
      if (nodes >= pause_at_) return false;
      until = searcher.nodes() +
              watchdog_.Allow(nodes, tuning::DriverNodesPerCheck(
                                         residual.instance().entries.size()));
      const bool order_shows = settings_.on_solution && settings_.in_order;
      if (searcher.nodes() < worker.split_at && (order_shows || idle_ == 0))
        continue;
      worker.split_at = searcher.nodes() + nodes_per_job_;
      GiveAway(job, searcher, residual);
    }
    return true;
  }

  void GiveAway(JobRef job, Searcher& searcher, const Residual& residual) {
    const std::optional<Assumptions> rest = searcher.Split();
    const std::lock_guard lock(mutex_);
    if (settings_.on_progress) settings_.on_progress(nodes_);
    if (!rest) return;
    jobs_.insert(std::next(job), {residual.Widen(*rest)});
    changed_.notify_all();
  }

  void Publish(JobRef job, std::vector<Solution>& found) {
    std::unique_lock lock(mutex_);
    for (Solution& solution : found) {
      if (settings_.in_order && job != jobs_.begin()) {
        held_ += solution.size() + tuning::kWordsPerHeldSolution;
        job->held.push_back(std::move(solution));
      } else {
        Deliver(solution);
      }
    }
    found.clear();
    // Waits while too many solutions are held. That cannot deadlock: the first
    // job never waits, and a free thread always takes it before any other.
    changed_.wait(lock, [&] {
      return stopped_ || job == jobs_.begin() || held_ < tuning::kMostHeldWords;
    });
  }

  // The functions below are called with the lock held.

  // The first that no thread has taken, or the end.
  JobRef NextJob() {
    const auto job = std::ranges::find(jobs_, false, &Job::taken);
    if (job != jobs_.end()) return job;
    const uint64_t before = nodes_;
    uint64_t nodes = before;
    std::optional<Assumptions> fresh = source_.Take(watchdog_, nodes);
    nodes_ += nodes - before;
    if (fresh) return jobs_.insert(jobs_.end(), {*std::move(fresh)});
    if (source_.stop() != Stop::kExhausted) End(source_.stop());
    return jobs_.end();
  }

  // Delivers the solutions that no longer wait for anything.
  void Release() {
    for (; !jobs_.empty(); jobs_.pop_front()) {
      for (const Solution& solution : std::exchange(jobs_.front().held, {})) {
        held_ -= solution.size() + tuning::kWordsPerHeldSolution;
        Deliver(solution);
      }
      if (!jobs_.front().done) break;
    }
  }

  void Deliver(const Solution& solution) {
    if (stopped_) return;
    ++solutions_;
    try {
      if (!settings_.on_solution(solution)) End(Stop::kLimit);
    } catch (...) {
      // While the lock is still held, so that no other thread calls it again.
      End(Stop::kCancelled);
      throw;
    }
  }

  void End(Stop stop) {
    if (!stopped_.exchange(true)) stop_ = stop;
    changed_.notify_all();
  }

  const Instance& instance_;
  DriverSettings settings_;
  base::Watchdog watchdog_;
  uint64_t nodes_per_job_ = 0;
  std::atomic<uint64_t> nodes_ = 0;
  std::atomic<uint64_t> solutions_ = 0;
  std::atomic<int> idle_ = 0;
  std::atomic<bool> stopped_ = false;
  uint64_t pause_at_ = kNoLimit;

  std::mutex mutex_;  // Guards the rest.
  std::condition_variable changed_;
  std::list<Job> jobs_;  // In the order of their solutions.
  Jobs& source_;         // Those that come after them.
  size_t held_ = 0;
  bool is_pausing_ = false;
  std::vector<std::unique_ptr<Worker>> paused_;  // Each is within a job.
  Stop stop_ = Stop::kExhausted;
};

Driver::Driver(const Instance& instance, Jobs& jobs)
    : impl_(std::make_unique<Impl>(instance, jobs)) {}
Driver::~Driver() = default;

DriverResult Driver::Advance(const DriverSettings& settings, uint64_t nodes) {
  return impl_->Advance(settings, nodes);
}

}  // namespace gavotte::dlx::internal

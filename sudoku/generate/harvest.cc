#include "sudoku/generate/harvest.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>
#include <string>
#include <thread>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "dlx/base/watchdog.h"
#include "sudoku/batch/pipeline.h"

namespace gavotte::sudoku {
namespace {

// What the batches of one run share.
struct HarvestState {
  // Keeps the first reason.
  void End(dlx::Stop why) {
    if (!done.exchange(true)) stop = why;
  }

  const Recipe& recipe;
  const HarvestOptions& options;
  const std::function<bool(std::span<const Generated>)>& take;
  absl::flat_hash_set<std::string> seen;
  uint64_t attempts = 0;
  uint64_t misses = 0;  // Since the last new puzzle.
  std::atomic<double> last_success = base::SteadySeconds();
  std::atomic<bool> done = false;
  dlx::Stop stop = dlx::Stop::kLimit;
};

class HarvestJob final : public batch::Job {
 public:
  explicit HarvestJob(HarvestState& state)
      : state_(state),
        generator_(state.recipe, {.max_nodes = state.options.limits.max_nodes,
                                  .cancel = &state.done}) {}

  bool Load(size_t wanted) override {
    constexpr size_t kMostAtOnce = 512;
    // The last attempts of a plain run need not be a whole batch.
    const uint64_t short_of =
        state_.options.count - std::min(state_.options.count, state_.attempts);
    count_ = std::min<uint64_t>(
        {wanted, kMostAtOnce, short_of > 0 ? short_of : kMostAtOnce});
    first_ = std::exchange(state_.attempts, state_.attempts + count_);
    return !state_.done;
  }

  void Work() override { made_ = generator_.Attempt(first_, count_); }

  bool Finish() override {
    std::vector<Generated> fresh;
    for (std::optional<Generated>& made : made_) {
      if (state_.done) break;
      if (made && state_.seen.insert(ToString(made->puzzle.clues)).second) {
        fresh.push_back(*std::move(made));
        state_.misses = 0;
        if (state_.seen.size() == state_.options.count)
          state_.End(dlx::Stop::kLimit);
      } else if (++state_.misses >= state_.options.max_attempts) {
        state_.End(dlx::Stop::kBudget);
      }
    }
    if (!fresh.empty()) state_.last_success = base::SteadySeconds();
    if (!state_.take(fresh)) state_.End(dlx::Stop::kCancelled);
    return !state_.done;
  }

 private:
  HarvestState& state_;
  Generator generator_;
  uint64_t first_ = 0;
  size_t count_ = 0;
  std::vector<std::optional<Generated>> made_;
};

// One attempt at a large grid can take very long, so a thread of its own minds
// the clock.
void WatchHarvest(HarvestState& state) {
  const dlx::Limits& limits = state.options.limits;
  while (!state.done) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    if (limits.cancel != nullptr && *limits.cancel)
      state.End(dlx::Stop::kCancelled);
    if (absl::Seconds(base::SteadySeconds() - state.last_success) >
        limits.timeout)
      state.End(dlx::Stop::kDeadline);
  }
}

}  // namespace

dlx::Stop Harvest(const Recipe& recipe, const HarvestOptions& options,
                  const std::function<bool(std::span<const Generated>)>& take) {
  if (options.count == 0) return dlx::Stop::kLimit;
  HarvestState state{recipe, options, take};
  std::thread watcher(WatchHarvest, std::ref(state));
  batch::RunPipeline(options.threads,
                     [&state] { return std::make_unique<HarvestJob>(state); });
  watcher.join();
  return state.seen.size() == options.count ? dlx::Stop::kLimit : state.stop;
}

}  // namespace gavotte::sudoku

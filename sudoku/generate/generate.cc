// Runs generators on many threads, until there are enough different puzzles.

#include "sudoku/generate.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <memory>
#include <new>
#include <string>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/clock.h"
#include "dlx/base/memory.h"
#include "sudoku/batch/pipeline.h"
#include "sudoku/engines/simd/kernel.h"
#include "sudoku/generate/feasibility.h"
#include "sudoku/generate/generator.h"
#include "sudoku/generate/variants.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

// What the batches of one run share.
struct GenerationRun {
  // Keeps the first reason.
  void End(dlx::Stop why) {
    if (!done.exchange(true)) stop = why;
  }

  // One attempt at a large grid can take very long, so its searches ask this as
  // they go.
  bool IsOver() {
    if (done) return true;
    if (options.limits.IsCancelled()) End(dlx::Stop::kCancelled);
    if (base::SteadySeconds() - last_success > patience)
      End(dlx::Stop::kDeadline);
    return done;
  }

  const Recipe& recipe;
  const GenerateOptions& options;
  const std::function<bool(std::span<const Generated>)>& take;
  const double patience = absl::ToDoubleSeconds(options.limits.timeout);
  const std::function<bool()> poll = [this] { return IsOver(); };
  absl::flat_hash_set<std::string> seen;
  uint64_t attempts = 0;
  uint64_t misses = 0;  // Since the last new puzzle.
  std::atomic<double> attempts_per_puzzle = 1;
  std::atomic<double> last_success = base::SteadySeconds();
  std::atomic<bool> done = false;
  dlx::Stop stop = dlx::Stop::kLimit;
  absl::Status status;
};

class GenerationJob final : public batch::Job {
 public:
  explicit GenerationJob(GenerationRun& state)
      : state_(state),
        generator_(state.recipe, {.max_nodes = state.options.limits.max_nodes,
                                  .poll = &state.poll,
                                  .background_thread =
                                      state.options.limits.background_thread}) {
  }

  bool Load(size_t wanted) override {
    // It makes no more attempts than should be enough, by their yield so far.
    const double enough =
        static_cast<double>(state_.options.count) * state_.attempts_per_puzzle;
    const double short_of =
        std::ceil(enough - static_cast<double>(state_.attempts));
    count_ = static_cast<size_t>(std::min(
        static_cast<double>(std::min(wanted, tuning::kMostAttemptsAtOnce)),
        short_of > 0 ? short_of : simd::kMostLanes));
    first_ = std::exchange(state_.attempts, state_.attempts + count_);
    return !state_.IsOver();
  }

  void Work() override { made_ = generator_.Attempt(first_, count_); }

  bool Finish() override {
    state_.status.Update(generator_.status());
    if (!state_.status.ok()) return false;
    std::vector<Generated> fresh;
    for (std::optional<Generated>& made : made_) {
      if (state_.done) break;
      base::MakeRoomIn(state_.seen);
      if (made && state_.seen.insert(KeyOf(made->puzzle)).second) {
        fresh.push_back(*std::move(made));
        state_.misses = 0;
        if (state_.seen.size() == state_.options.count)
          state_.End(dlx::Stop::kLimit);
      } else if (++state_.misses >= state_.options.max_attempts) {
        state_.End(dlx::Stop::kBudget);
      }
    }
    state_.attempts_per_puzzle = static_cast<double>(first_ + count_ + 1) /
                                 static_cast<double>(state_.seen.size() + 1);
    if (!fresh.empty()) state_.last_success = base::SteadySeconds();
    if (!state_.take(fresh)) state_.End(dlx::Stop::kCancelled);
    return !state_.done;
  }

 private:
  // With an invented layout, which may be all that differs.
  std::string KeyOf(const Puzzle& puzzle) const {
    std::string key = ToString(puzzle.clues);
    if (state_.recipe.variant == Variant::kNone) return key;
    const auto append = [&key](const std::vector<Place>& cells) {
      for (const auto& [row, column] : cells)
        absl::StrAppend(&key, ",", row, ",", column);
    };
    for (const std::string& label : puzzle.rules.options().regions)
      key += label;
    for (const Cage& cage : puzzle.rules.options().cages) {
      absl::StrAppend(&key, " ", cage.sum);
      append(cage.cells);
    }
    for (const Rule& rule : puzzle.rules.options().more) {
      if (rule.type != kArithmeticCages) continue;
      absl::StrAppend(&key, " ", rule.value.value_or(0), rule.text);
      append(rule.cells);
    }
    return key;
  }

  GenerationRun& state_;
  Generator generator_;
  uint64_t first_ = 0;
  size_t count_ = 0;
  std::vector<std::optional<Generated>> made_;
};

}  // namespace

absl::StatusOr<dlx::Stop> Generate(
    const Recipe& recipe, const GenerateOptions& options,
    const std::function<bool(std::span<const Generated>)>& take) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<dlx::Stop> {
    Recipe whole = recipe;
    if (recipe.variant != Variant::kNone) {
      absl::StatusOr<Rules> rules = RulesOfVariant(
          recipe.variant, recipe.rules.size(), recipe.rules.options());
      if (!rules.ok()) return rules.status();
      whole.rules = *std::move(rules);
    }
    GenerationRun state{whole, options, take};
    if (absl::Status status = RequirePossible(whole, options.limits);
        !status.ok())
      return status;
    if (options.count == 0) return dlx::Stop::kLimit;
    batch::RunPipeline(options.threads, [&state] {
      return std::make_unique<GenerationJob>(state);
    });
    if (!state.status.ok()) return state.status;
    return state.seen.size() == options.count ? dlx::Stop::kLimit : state.stop;
  });
}

}  // namespace gavotte::sudoku

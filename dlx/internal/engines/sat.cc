#include "dlx/internal/engines/sat.h"

#include "dlx/engine.h"

#ifdef GAVOTTE_HAS_CADICAL

#include <algorithm>
#include <atomic>
#include <mutex>
#include <span>
#include <utility>

#include "cadical.hpp"
#include "dlx/base/background.h"
#include "dlx/internal/engines/clauses.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// CaDiCaL 3 wants to know of each variable before a clause has it, and calls
// `resize` what earlier releases call `reserve`.
template <typename Solver>
void MakeVariables(Solver& solver, int count) {
  if constexpr (requires { solver.resize(count); }) {
    solver.resize(count);
  } else {
    solver.reserve(count);
  }
}

class CadicalSearch final : public SatSearch,
                            CaDiCaL::Terminator,
                            CaDiCaL::Learner {
 public:
  explicit CadicalSearch(const Instance& instance)
      : num_options_(instance.num_options()) {
    solver_.set("quiet", 1);
    solver_.set("phase", 0);  // Most options are not chosen.
    solver_.connect_terminator(this);
    solver_.connect_learner(this);
    has_slack_ = std::ranges::any_of(instance.items, [](ItemBounds item) {
      return item.primary && item.need < item.room;
    });
  }

  // Returns false if the watchdog objects.
  bool Load(const Instance& instance, const base::Watchdog& watchdog) {
    MakeVariables(solver_, EncodeClauses(instance, [](std::span<const int>) {
                    return true;
                  }));
    uint64_t clauses = 0;
    return EncodeClauses(instance, [&](std::span<const int> clause) {
             AddAll(clause);
             constexpr uint64_t kClausesPerCheck = 16'384;
             return ++clauses % kClausesPerCheck != 0 ||
                    !watchdog.IsOutOfTime();
           }) >= 0;
  }

  Searcher::Event Next(uint64_t max_conflicts, const base::Watchdog& watchdog,
                       std::vector<OptionId>& chosen) override {
    constexpr int kSatisfiable = 10;
    constexpr int kUnsatisfiable = 20;
    watchdog_ = &watchdog;
    solver_.limit("conflicts", static_cast<int>(std::min<uint64_t>(
                                   max_conflicts, INT32_MAX)));
    const int result = solver_.solve();
    if (result != kSatisfiable)
      return result == kUnsatisfiable ? Searcher::Event::kExhausted
                                      : Searcher::Event::kPaused;
    chosen.clear();
    std::vector<int> different;
    for (OptionId option = 0; option < num_options_; ++option) {
      const bool taken = solver_.val(option + 1) > 0;
      if (taken) chosen.push_back(option);
      if (taken || has_slack_)
        different.push_back(taken ? -option - 1 : option + 1);
    }
    AddAll(different);
    return Searcher::Event::kSolution;
  }

  uint64_t conflicts() const override { return conflicts_; }

 private:
  bool terminate() override { return watchdog_->IsOutOfTime(); }
  bool learning(int /*size*/) override {
    ++conflicts_;
    return false;
  }
  void learn(int /*literal*/) override {}

  void AddAll(std::span<const int> literals) {
    for (const int literal : literals) solver_.add(literal);
    solver_.add(0);
  }

  CaDiCaL::Solver solver_;
  const base::Watchdog* watchdog_ = nullptr;
  int num_options_;
  bool has_slack_ = false;  // Whether one solution can contain another.
  std::atomic<uint64_t> conflicts_ = 0;
};

// The same search on other threads, which the caller leaves to themselves once
// its time is up.
class BackgroundSearch final : public SatSearch {
 public:
  explicit BackgroundSearch(const Instance& instance)
      : shared_(std::make_shared<Shared>(instance)) {}
  ~BackgroundSearch() override {
    base::ReleaseInBackground(std::move(shared_));
  }

  // Returns false if the watchdog objects.
  bool Load(const Instance& instance, const base::Watchdog& watchdog) {
    return base::AwaitInBackground(
               [shared = shared_, instance](const base::Watchdog& own) {
                 shared->is_loaded = shared->search.Load(instance, own);
               },
               watchdog) &&
           shared_->is_loaded;
  }

  Searcher::Event Next(uint64_t max_conflicts, const base::Watchdog& watchdog,
                       std::vector<OptionId>& chosen) override {
    const auto solve = [shared = shared_,
                        max_conflicts](const base::Watchdog& own) {
      const std::lock_guard lock(shared->mutex);
      if (shared->event == Searcher::Event::kPaused)
        shared->event = shared->search.Next(max_conflicts, own, shared->chosen);
    };
    if (!base::AwaitInBackground(solve, watchdog))
      return Searcher::Event::kPaused;
    const std::lock_guard lock(shared_->mutex);
    chosen = shared_->chosen;
    return std::exchange(shared_->event, Searcher::Event::kPaused);
  }

  uint64_t conflicts() const override { return shared_->search.conflicts(); }

 private:
  struct Shared {
    explicit Shared(const Instance& instance) : search(instance) {}

    std::mutex mutex;
    CadicalSearch search;
    bool is_loaded = false;
    // What a turn has found. If nobody waited for it, the next turn reports it.
    Searcher::Event event = Searcher::Event::kPaused;
    std::vector<OptionId> chosen;
  };

  std::shared_ptr<Shared> shared_;
};

template <typename Search>
std::unique_ptr<SatSearch> Loaded(const Instance& instance,
                                  const base::Watchdog& watchdog) {
  auto search = std::make_unique<Search>(instance);
  if (!search->Load(instance, watchdog)) return nullptr;
  return search;
}

}  // namespace

std::unique_ptr<SatSearch> SatSearch::Create(const Instance& instance,
                                             int64_t most_clauses,
                                             const base::Watchdog& watchdog) {
  const int64_t clauses = EstimateClauses(instance);
  if (clauses > most_clauses) return nullptr;
  return clauses < tuning::kLeastClausesInBackground ||
                 !watchdog.allows_background_thread()
             ? Loaded<CadicalSearch>(instance, watchdog)
             : Loaded<BackgroundSearch>(instance, watchdog);
}

}  // namespace gavotte::dlx::internal

bool gavotte::dlx::HasSatEngine() { return true; }

#else

std::unique_ptr<gavotte::dlx::internal::SatSearch>
gavotte::dlx::internal::SatSearch::Create(const Instance& /*instance*/,
                                          int64_t /*most_clauses*/,
                                          const base::Watchdog& /*watchdog*/) {
  return nullptr;
}

bool gavotte::dlx::HasSatEngine() { return false; }

#endif  // GAVOTTE_HAS_CADICAL

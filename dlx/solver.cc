#include "dlx/solver.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/internal/engines.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/residual.h"
#include "dlx/internal/watchdog.h"

namespace gavotte::dlx {

class Solver::Impl {
 public:
  Impl(Problem problem, Engine engine)
      : problem_(std::move(problem)), engine_(engine) {}

  absl::Status Start(const Query& query) {
    stop_ = Stop::kExhausted;
    searcher_ = nullptr;
    for (const auto* options : {&query.forced, &query.forbidden}) {
      for (const OptionId option : *options) {
        if (option < 0 || option >= problem_.num_options()) {
          return absl::InvalidArgumentError(
              absl::StrCat("the problem has no option ", option));
        }
      }
    }
    const auto& data = internal::ProblemData::Of(problem_);
    watchdog_ = internal::Watchdog(query.limits);
    assumptions_.forced = query.forced;
    assumptions_.forbidden = query.forbidden;
    assumptions_.forbidden.insert(assumptions_.forbidden.end(),
                                  data.idle_options.begin(),
                                  data.idle_options.end());
    if (!residual_.Reduce(data.instance, assumptions_)) return absl::OkStatus();
    searcher_ = &engines_.Start(residual_.instance(), engine_);
    stop_ = Stop::kLimit;
    checked_until_ = 0;
    return absl::OkStatus();
  }

  // Runs to the next solution, if there is one.
  bool Advance() {
    using Event = internal::Searcher::Event;
    // Few enough that a deadline is met closely, enough to hide the clock.
    constexpr uint64_t kNodesPerCheck = 1024;
    while (stop_ == Stop::kLimit) {
      const Event event = searcher_->Next(checked_until_ - nodes());
      if (event == Event::kSolution) return true;
      stop_ = event == Event::kExhausted
                  ? Stop::kExhausted
                  : watchdog_.Check(nodes()).value_or(Stop::kLimit);
      checked_until_ = nodes() + watchdog_.Allow(nodes(), kNodesPerCheck);
    }
    return false;
  }

  const Solution& CurrentSolution() {
    residual_.Complete(searcher_->Chosen(), solution_);
    return solution_;
  }

  Stop stop() const { return stop_; }
  uint64_t nodes() const {
    return searcher_ != nullptr ? searcher_->nodes() : 0;
  }

 private:
  Problem problem_;
  Engine engine_;
  internal::Assumptions assumptions_;
  internal::Residual residual_;
  internal::Engines engines_;
  internal::Searcher* searcher_ = nullptr;
  internal::Watchdog watchdog_;
  Solution solution_;
  uint64_t checked_until_ = 0;
  Stop stop_ = Stop::kExhausted;
};

Solver::Solver(Problem problem, Engine engine)
    : impl_(std::make_unique<Impl>(std::move(problem), engine)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

absl::Status Solver::Start(const Query& query) { return impl_->Start(query); }

const Solution* Solver::Next() {
  return impl_->Advance() ? &impl_->CurrentSolution() : nullptr;
}

uint64_t Solver::Skip(uint64_t limit) {
  uint64_t skipped = 0;
  while (skipped < limit && impl_->Advance()) ++skipped;
  return skipped;
}

Stop Solver::stop() const { return impl_->stop(); }

uint64_t Solver::nodes() const { return impl_->nodes(); }

absl::StatusOr<FirstResult> Solver::FindFirst(const Query& query) {
  if (absl::Status status = Start(query); !status.ok()) return status;
  FirstResult result;
  if (const Solution* solution = Next()) result.solution = *solution;
  result.stop = stop();
  result.nodes = nodes();
  return result;
}

absl::StatusOr<BoundedCount> Solver::CountUpTo(uint64_t limit,
                                               const Query& query) {
  if (absl::Status status = Start(query); !status.ok()) return status;
  const uint64_t solutions = Skip(limit);
  return BoundedCount{solutions, stop(), nodes()};
}

absl::StatusOr<UniquenessResult> Solver::CheckUniqueness(const Query& query) {
  if (absl::Status status = Start(query); !status.ok()) return status;
  UniquenessResult result;
  while (result.witnesses.size() < 2) {
    const Solution* solution = Next();
    if (solution == nullptr) break;
    result.witnesses.push_back(*solution);
  }
  result.stop = stop();
  result.nodes = nodes();
  if (result.witnesses.size() == 2) {
    result.uniqueness = Uniqueness::kSeveral;
  } else if (result.stop == Stop::kExhausted) {
    result.uniqueness =
        result.witnesses.empty() ? Uniqueness::kNone : Uniqueness::kUnique;
  }
  return result;
}

}  // namespace gavotte::dlx

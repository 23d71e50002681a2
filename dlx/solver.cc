#include "dlx/solver.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/assert.h"
#include "dlx/base/memory.h"
#include "dlx/base/scheduler.h"
#include "dlx/base/watchdog.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/queries/few.h"
#include "dlx/internal/search/residual.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/tuning.h"
#include "dlx/verify.h"

namespace gavotte::dlx {

class Solver::Impl {
 public:
  Impl(Problem problem, Engine engine)
      : problem_(std::move(problem)), usual_engine_(engine) {}

  absl::Status Start(const Query& query) {
    stop_ = Stop::kExhausted;
    searcher_ = nullptr;
    if (absl::Status status =
            internal::ValidateOptions(problem_, query, /*takes_shards=*/false);
        !status.ok())
      return status;
    const auto& data = internal::ProblemData::Of(problem_);
    engine_ = query.engine == Engine::kAuto ? usual_engine_ : query.engine;
    watchdog_ = base::Watchdog(query.limits);
    assumptions_.forced = query.forced;
    assumptions_.forbidden = query.forbidden;
    assumptions_.forbidden.insert(assumptions_.forbidden.end(),
                                  data.idle_options.begin(),
                                  data.idle_options.end());
    if (!residual_.Reduce(data.instance, assumptions_)) return absl::OkStatus();
    searcher_ = &searchers_.Start(residual_.instance(), engine_);
    stop_ = Stop::kLimit;
    checked_until_ = other_nodes_ = 0;
    return absl::OkStatus();
  }

  // Runs to the next solution, if there is one.
  bool Advance() {
    using Event = internal::Searcher::Event;

    while (stop_ == Stop::kLimit) {
      const Event event =
          searcher_->Next(checked_until_ - std::min(checked_until_, nodes()));
      if (event == Event::kSolution) return true;
      stop_ = event == Event::kExhausted
                  ? Stop::kExhausted
                  : watchdog_.Check(nodes()).value_or(Stop::kLimit);
      checked_until_ =
          nodes() +
          watchdog_.Allow(nodes(), internal::tuning::SolverNodesPerCheck(
                                       residual_.instance().entries.size()));
    }
    return false;
  }

  // Finds up to `wanted` solutions.
  absl::Status FindFew(const Query& query, size_t wanted,
                       UniquenessResult& result) {
    if (absl::Status status = Start(query); !status.ok()) return status;
    if (searcher_ == nullptr) {
      result.statistics = statistics();
      return absl::OkStatus();
    }
    internal::FewSolutions few =
        internal::FindFew(residual_.instance(), *searcher_, wanted, engine_,
                          watchdog_, query.use_symmetry);
    other_nodes_ = few.nodes - searcher_->nodes();
    result.stop = stop_ = few.stop;
    result.nodes = few.nodes;
    result.statistics = std::move(few.statistics);
    for (const std::vector<OptionId>& chosen : few.solutions) {
      GAVOTTE_ASSERT(residual_.IsSolvedBy(chosen));
      residual_.Complete(chosen, result.witnesses.emplace_back());
      // What another library may have found is never taken on trust.
      if (result.statistics.answered_by() == internal::kTreeSearch.name)
        continue;
      if (const absl::Status fault =
              Verify(problem_, result.witnesses.back()).status();
          !fault.ok()) {
        base::RethrowIfOutOfMemory(fault);
        return absl::InternalError(
            absl::StrCat("an engine gave a wrong solution: ", fault.message()));
      }
    }
    return absl::OkStatus();
  }

  const Solution& CurrentSolution() {
    residual_.Complete(searcher_->Chosen(), solution_);
    GAVOTTE_ASSERT(residual_.IsSolvedBy(searcher_->Chosen()));
    return solution_;
  }

  Stop stop() const { return stop_; }
  uint64_t nodes() const {
    return searcher_ != nullptr ? searcher_->nodes() + other_nodes_ : 0;
  }
  Statistics statistics() const {
    if (searcher_ == nullptr) return internal::ByForcedMoves();
    return Statistics(
        base::SoleTurn(internal::kTreeSearch.name, nodes(), stop_));
  }

 private:
  Problem problem_;
  Engine usual_engine_;
  Engine engine_ = Engine::kAuto;  // That of the present query.
  internal::Assumptions assumptions_;
  internal::Residual residual_;
  internal::Searchers searchers_;
  internal::Searcher* searcher_ = nullptr;
  base::Watchdog watchdog_;
  Solution solution_;
  uint64_t checked_until_ = 0;
  uint64_t other_nodes_ = 0;  // Those of methods other than `searcher_`.
  Stop stop_ = Stop::kExhausted;
};

Solver::Solver(Problem problem, Engine engine)
    : impl_(std::make_unique<Impl>(std::move(problem), engine)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

absl::Status Solver::Start(const Query& query) {
  return base::CatchOutOfMemory([&] { return impl_->Start(query); });
}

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

Statistics Solver::statistics() const { return impl_->statistics(); }

absl::StatusOr<FirstResult> Solver::FindFirst(const Query& query) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<FirstResult> {
    UniquenessResult found;
    if (absl::Status status = impl_->FindFew(query, 1, found); !status.ok())
      return status;
    FirstResult result{.stop = found.stop,
                       .nodes = found.nodes,
                       .statistics = std::move(found.statistics)};
    if (!found.witnesses.empty())
      result.solution = std::move(found.witnesses[0]);
    return result;
  });
}

absl::StatusOr<BoundedCount> Solver::CountUpTo(uint64_t limit,
                                               const Query& query) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<BoundedCount> {
    if (absl::Status status = Start(query); !status.ok()) return status;
    const uint64_t solutions = Skip(limit);
    return BoundedCount{solutions, stop(), nodes(), statistics()};
  });
}

absl::StatusOr<UniquenessResult> Solver::CheckUniqueness(const Query& query) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<UniquenessResult> {
    UniquenessResult result;
    if (absl::Status status = impl_->FindFew(query, 2, result); !status.ok())
      return status;
    if (result.witnesses.size() == 2) {
      result.uniqueness = Uniqueness::kSeveral;
    } else if (result.stop == Stop::kExhausted) {
      result.uniqueness =
          result.witnesses.empty() ? Uniqueness::kNone : Uniqueness::kUnique;
    }
    return result;
  });
}

}  // namespace gavotte::dlx

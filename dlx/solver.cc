#include "dlx/solver.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/assert.h"
#include "dlx/base/table.h"
#include "dlx/base/watchdog.h"
#include "dlx/internal/engines/sat.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/search/residual.h"
#include "dlx/internal/tuning.h"
#include "dlx/verify.h"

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
    watchdog_ = base::Watchdog(query.limits);
    assumptions_.forced = query.forced;
    assumptions_.forbidden = query.forbidden;
    assumptions_.forbidden.insert(assumptions_.forbidden.end(),
                                  data.idle_options.begin(),
                                  data.idle_options.end());
    if (!residual_.Reduce(data.instance, assumptions_)) return absl::OkStatus();
    searcher_ = &searchers_.Start(residual_.instance(), engine_);
    stop_ = Stop::kLimit;
    checked_until_ = conflicts_ = 0;
    return absl::OkStatus();
  }

  // Runs to the next solution, if there is one before about the node `until`.
  bool Advance(uint64_t until = kNoLimit) {
    using Event = internal::Searcher::Event;

    while (stop_ == Stop::kLimit && nodes() < until) {
      const Event event =
          searcher_->Next(checked_until_ - std::min(checked_until_, nodes()));
      if (event == Event::kSolution) return true;
      stop_ = event == Event::kExhausted
                  ? Stop::kExhausted
                  : watchdog_.Check(nodes()).value_or(Stop::kLimit);
      checked_until_ =
          nodes() +
          watchdog_.Allow(nodes(), internal::tuning::kSolverNodesPerCheck);
    }
    return false;
  }

  // Finds up to `wanted` solutions. Tree search and clause learning are each a
  // hundred times as quick on some problems, so they take ever longer turns.
  absl::Status FindFew(const Query& query, size_t wanted,
                       UniquenessResult& result) {
    if (absl::Status status = Start(query); !status.ok()) return status;
    const internal::Learning learning =
        base::RowOf(internal::kEngines, engine_).learning;
    const bool only_sat = learning == internal::Learning::kAlone;
    bool may_learn = learning != internal::Learning::kNever;
    std::unique_ptr<internal::SatSearch> sat;
    std::vector<Solution> learnt;
    for (uint64_t turn = internal::tuning::FirstSearchTurn(
             residual_.instance().items.size());
         stop_ == Stop::kLimit; turn *= 2) {
      const uint64_t until = !may_learn ? kNoLimit
                             : only_sat ? 0
                                        : nodes() + turn;
      while (result.witnesses.size() < wanted && Advance(until))
        result.witnesses.push_back(CurrentSolution());
      if (stop_ != Stop::kLimit || result.witnesses.size() == wanted) break;
      if (!sat) sat = internal::SatSearch::Create(residual_.instance());
      may_learn = sat != nullptr;
      if (!may_learn) continue;
      if (absl::Status status = Learn(
              *sat, turn / internal::tuning::kNodesPerConflict, wanted, learnt);
          !status.ok())
        return status;
      if (stop_ != Stop::kExhausted && learnt.size() < wanted) continue;
      result.witnesses = std::move(learnt);
      break;
    }
    result.stop = stop_;
    result.nodes = nodes();
    return absl::OkStatus();
  }

  const Solution& CurrentSolution() {
    residual_.Complete(searcher_->Chosen(), solution_);
    GAVOTTE_ASSERT(residual_.IsSolvedBy(searcher_->Chosen()));
    return solution_;
  }

  Stop stop() const { return stop_; }
  uint64_t nodes() const {
    return searcher_ != nullptr ? searcher_->nodes() + conflicts_ : 0;
  }

 private:
  absl::Status Learn(internal::SatSearch& sat, uint64_t conflicts,
                     size_t wanted, std::vector<Solution>& found) {
    using Event = internal::Searcher::Event;
    checked_until_ = 0;
    for (std::vector<OptionId> chosen; found.size() < wanted;) {
      stop_ = watchdog_.Check(nodes()).value_or(Stop::kLimit);
      if (stop_ != Stop::kLimit) break;
      const Event event =
          sat.Next(watchdog_.Allow(nodes(), conflicts), watchdog_, chosen);
      conflicts_ = sat.conflicts();
      if (event == Event::kExhausted) stop_ = Stop::kExhausted;
      if (event != Event::kSolution) break;
      residual_.Complete(chosen, found.emplace_back());
      if (const absl::Status fault = Verify(problem_, found.back()).status();
          !fault.ok()) {
        return absl::InternalError(absl::StrCat(
            "the SAT engine gave a wrong solution: ", fault.message()));
      }
    }
    return absl::OkStatus();
  }

  Problem problem_;
  Engine engine_;
  internal::Assumptions assumptions_;
  internal::Residual residual_;
  internal::Searchers searchers_;
  internal::Searcher* searcher_ = nullptr;
  base::Watchdog watchdog_;
  Solution solution_;
  uint64_t checked_until_ = 0;
  uint64_t conflicts_ = 0;  // They count as nodes.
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
  UniquenessResult found;
  if (absl::Status status = impl_->FindFew(query, 1, found); !status.ok())
    return status;
  FirstResult result{.stop = found.stop, .nodes = found.nodes};
  if (!found.witnesses.empty()) result.solution = std::move(found.witnesses[0]);
  return result;
}

absl::StatusOr<BoundedCount> Solver::CountUpTo(uint64_t limit,
                                               const Query& query) {
  if (absl::Status status = Start(query); !status.ok()) return status;
  const uint64_t solutions = Skip(limit);
  return BoundedCount{solutions, stop(), nodes()};
}

absl::StatusOr<UniquenessResult> Solver::CheckUniqueness(const Query& query) {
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
}

}  // namespace gavotte::dlx

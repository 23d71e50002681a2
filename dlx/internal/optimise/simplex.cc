#include "dlx/internal/optimise/simplex.h"

#include "dlx/engine.h"

#ifdef GAVOTTE_HAS_CLP

#include <algorithm>
#include <vector>

#include "ClpEventHandler.hpp"
#include "ClpFactorization.hpp"
#include "ClpSimplex.hpp"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {
namespace {

static_assert(Simplex::kBasic == ClpSimplex::basic &&
              Simplex::kAtMost == ClpSimplex::atUpperBound &&
              Simplex::kAtLeast == ClpSimplex::atLowerBound);

// Ends a solve once the watchdog objects.
class Interrupter final : public ClpEventHandler {
 public:
  explicit Interrupter(const base::Watchdog* const& watchdog)
      : watchdog_(&watchdog) {}

  int event(Event which) override {
    constexpr int kCarryOn = -1;
    return which == endOfIteration && (*watchdog_)->IsOutOfTime() ? 0
                                                                  : kCarryOn;
  }
  ClpEventHandler* clone() const override { return new Interrupter(*this); }

 private:
  const base::Watchdog* const* watchdog_;
};

class ClpProgramme final : public Simplex {
 public:
  explicit ClpProgramme(std::span<const Range> rows) {
    clp_.setLogLevel(0);
    clp_.resize(static_cast<int>(rows.size()), 0);
    for (int row = 0; row < std::ssize(rows); ++row)
      clp_.setRowBounds(row, rows[row].least, rows[row].most);
    clp_.createStatus();
    clp_.scaling(0);
    // LAPACK would round differently from one machine to another.
    clp_.factorization()->setDenseThreshold(0);
    const Interrupter interrupter(watchdog_);
    clp_.passInEventHandler(&interrupter);
  }

  void AddColumns(std::span<const Column> columns) override {
    std::vector<double> least;
    std::vector<double> most;
    std::vector<double> costs;
    std::vector<CoinBigIndex> starts = {0};
    std::vector<int> rows;
    std::vector<double> counts;
    for (const Column& column : columns) {
      least.push_back(column.range.least);
      most.push_back(column.range.most);
      costs.push_back(column.cost);
      for (const Entry& entry : column.rows) {
        if (std::ssize(rows) > starts.back() &&
            rows.back() == IndexOf(entry.item)) {
          ++counts.back();
        } else {
          rows.push_back(IndexOf(entry.item));
          counts.push_back(1);
        }
      }
      starts.push_back(static_cast<CoinBigIndex>(rows.size()));
    }

    clp_.addColumns(static_cast<int>(columns.size()), least.data(), most.data(),
                    costs.data(), starts.data(), rows.data(), counts.data());
  }

  void DeleteColumns(std::span<const int> columns) override {
    clp_.deleteColumns(static_cast<int>(columns.size()), columns.data());
  }
  void SetRange(int column, Range range) override {
    clp_.setColumnBounds(column, range.least, range.most);
  }
  void SetCost(int column, double cost) override {
    clp_.setObjectiveCoefficient(column, cost);
  }

  Outcome Solve(Method method, uint64_t max_pivots,
                const base::Watchdog& watchdog, uint64_t& pivots) override {
    constexpr int kStoppedByEvent = 5;
    watchdog_ = &watchdog;
    clp_.setMaximumIterations(
        static_cast<int>(std::min<uint64_t>(max_pivots, INT32_MAX)));
    // These programmes are very degenerate.
    constexpr int kAlwaysPerturb = 50;
    clp_.setPerturbation(kAlwaysPerturb);
    if (method == Method::kDual) {
      clp_.dual();
    } else {
      clp_.primal();
    }
    pivots += clp_.numberIterations();
    if (clp_.isProvenOptimal()) return Outcome::kOptimal;
    return clp_.isIterationLimitReached() || clp_.status() == kStoppedByEvent
               ? Outcome::kPaused
               : Outcome::kFailed;
  }

  double objective() const override { return clp_.objectiveValue(); }
  std::span<const double> values() const override {
    return {clp_.getColSolution(), static_cast<size_t>(clp_.numberColumns())};
  }
  std::span<const double> duals() const override {
    return {clp_.getRowPrice(), static_cast<size_t>(clp_.numberRows())};
  }
  std::span<const Status> basis() const override {
    return {clp_.statusArray(),
            static_cast<size_t>(clp_.numberColumns()) + clp_.numberRows()};
  }
  void SetBasis(std::span<const Status> basis) override {
    clp_.copyinStatus(basis.data());
  }

 private:
  const base::Watchdog* watchdog_ = nullptr;
  ClpSimplex clp_;
};

}  // namespace

std::unique_ptr<Simplex> Simplex::Create(std::span<const Range> rows) {
  return std::make_unique<ClpProgramme>(rows);
}

}  // namespace gavotte::dlx::internal

bool gavotte::dlx::HasLinearRelaxation() { return true; }

#else

std::unique_ptr<gavotte::dlx::internal::Simplex>
gavotte::dlx::internal::Simplex::Create(std::span<const Range> /*rows*/) {
  return nullptr;
}

bool gavotte::dlx::HasLinearRelaxation() { return false; }

#endif  // GAVOTTE_HAS_CLP

// The linear relaxation, in which options may be taken in part, and a lower
// bound from it that is exact.
//
// Any prices for the items give a valid bound, as pricing.h explains. So the
// simplex method only suggests prices. They are rounded to integers, and the
// bound and the reduced costs are computed afresh from those. A rounding error
// can then cost time, and never an answer (Neumaier and Shcherbina, "Safe
// bounds in linear and mixed-integer linear programming", 2004).
//
// The programme holds only a working set of the options, and others join when
// their reduced cost is negative ("sifting"). Each item also has a dear
// artificial column, which covers it alone. So the programme always has a
// solution, and prices that prove it when the problem has none.

#ifndef DLX_INTERNAL_OPTIMISE_RELAXATION_H_
#define DLX_INTERNAL_OPTIMISE_RELAXATION_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/optimise/simplex.h"
#include "dlx/internal/optimise/subproblem.h"

namespace gavotte::dlx::internal {

// What some prices prove about a subproblem.
struct Bound {
  // No solution costs less.
  int64_t LeastCost() const;
  // Whether each solution with this open option costs more than `most`.
  bool RulesOut(OptionId option, int64_t most) const;

  bool infeasible = false;
  // In units of 2^-shift of a cost.
  __int128 value = 0;
  std::vector<int64_t> reduced_costs;  // By option; valid for the open ones.
  int shift = 0;
};

// An option, and how much of it the relaxation takes.
struct Share {
  static constexpr double kLeastDoubt = 1e-4;
  bool IsWhole() const { return value > 1 - kLeastDoubt; }

  OptionId option;
  double value;
};

class Relaxation {
 public:
  // The columns that are not at their lower bound, and then all rows. It names
  // options, so it outlasts changes to the working set.
  struct Basis {
    std::vector<std::pair<OptionId, Simplex::Status>> options;
    std::vector<Simplex::Status> others;
  };

  // The build must have Clp. `rows` has no colours, and must outlive this.
  Relaxation(const Instance& rows, std::span<const int64_t> costs,
             const base::Watchdog& watchdog);

  // Improves `bound()` until it is the best, or rules out costs up to `most`.
  // Returns false if it ran out of pivots or time first. It still holds then.
  bool Solve(const Subproblem& subproblem, int64_t most, uint64_t max_pivots);
  const Bound& bound() const { return bound_; }
  // The open options of which the last `Solve` takes something.
  const std::vector<Share>& shares() const { return shares_; }

  // About how much the optimum rises in a part of the subproblem that was last
  // solved. It looks only at the working set, and proves nothing.
  double Rise(const Subproblem& part, uint64_t max_pivots);
  Subproblem WithinWorkingSet(Subproblem subproblem) const;

  Basis basis() const;
  void Restore(const Basis& basis);

  // Drops options from the working set.
  void Retire(const std::function<bool(OptionId)>& is_dead);

  uint64_t pivots() const { return pivots_; }
  // The effort so far, in about the time of a node of the engines.
  uint64_t work() const { return work_; }
  uint64_t PivotsFor(uint64_t work) const;

 private:
  void ChooseWorkingSet();
  void Add(std::span<const OptionId> options);
  void Impose(const Subproblem& subproblem);
  Simplex::Outcome Pivot(Simplex::Method method, uint64_t max_pivots);
  void Evaluate(const Subproblem& subproblem, std::span<const double> duals);
  bool AddPromising(const Subproblem& subproblem);
  bool RaiseArtificialCosts();

  const Instance& rows_;
  const std::span<const int64_t> costs_;
  const base::Watchdog& watchdog_;
  const std::vector<ItemBounds>& limits_;
  std::vector<bool>
      is_uncapped_;  // Whether an item has room for all its options.
  double unit_ = 1;  // Of the programme's costs, in units of the bound.
  double artificial_cost_ = 0;
  double dearest_artificial_ = 0;
  double most_price_ = 0;  // Keeps a reduced cost from overflowing.

  std::unique_ptr<Simplex> simplex_;
  int num_artificial_ = 0;  // They are the first columns.
  std::vector<OptionId> working_;
  std::vector<int32_t> place_;  // Of each option in `working_`, or -1.
  double objective_ = 0;

  std::vector<int64_t> prices_;
  Bound bound_;
  std::vector<Share> shares_;
  uint64_t pivots_ = 0;
  uint64_t work_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_RELAXATION_H_

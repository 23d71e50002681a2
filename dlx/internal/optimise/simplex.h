// A linear programme that changes a little between solves, on Clp's simplex
// method. Nothing that it returns is trusted: relaxation.h checks it.

#ifndef DLX_INTERNAL_OPTIMISE_SIMPLEX_H_
#define DLX_INTERNAL_OPTIMISE_SIMPLEX_H_

#include <cstdint>
#include <memory>
#include <span>

#include "dlx/base/watchdog.h"
#include "dlx/problem.h"

namespace gavotte::dlx::internal {

// Minimises. A column counts in a row as often as it names it, which it must do
// in a run.
class Simplex {
 public:
  struct Range {
    double least;
    double most;
  };
  struct Column {
    std::span<const Entry> rows;
    double cost;
    Range range;
  };
  // What the last change has kept feasible, which decides the method: new
  // bounds keep the dual solution, and new columns or costs the primal one.
  enum class Method : uint8_t { kDual, kPrimal };
  enum class Outcome : uint8_t { kOptimal, kPaused, kFailed };

  // Where a variable stands, in Clp's codes. The higher bits are Clp's own.
  using Status = uint8_t;
  static constexpr Status kBasic = 1;
  static constexpr Status kAtMost = 2;
  static constexpr Status kAtLeast = 3;
  // Whether a basis would change if this became `kAtLeast`.
  static bool Matters(Status status) {
    return (status & 7) == kBasic || (status & 7) == kAtMost;
  }

  // Null if the build has no Clp.
  static std::unique_ptr<Simplex> Create(std::span<const Range> rows);

  virtual ~Simplex() = default;

  virtual void AddColumns(std::span<const Column> columns) = 0;
  virtual void DeleteColumns(std::span<const int> columns) = 0;
  virtual void SetRange(int column, Range range) = 0;
  virtual void SetCost(int column, double cost) = 0;

  // Carries on from the present basis, and adds to `pivots`.
  virtual Outcome Solve(Method method, uint64_t max_pivots,
                        const base::Watchdog& watchdog, uint64_t& pivots) = 0;

  virtual double objective() const = 0;
  virtual std::span<const double> values() const = 0;
  virtual std::span<const double> duals() const = 0;

  // That of the columns, and then that of the rows.
  virtual std::span<const Status> basis() const = 0;
  virtual void SetBasis(std::span<const Status> basis) = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_SIMPLEX_H_

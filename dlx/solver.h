// Questions about one problem, answered on the calling thread.

#ifndef DLX_SOLVER_H_
#define DLX_SOLVER_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "dlx/engine.h"
#include "dlx/limits.h"
#include "dlx/problem.h"
#include "dlx/search.h"
#include "dlx/statistics.h"

namespace gavotte::dlx {

// A solver's questions take the same options as all others. Mostly those force
// some options and forbid others.
using Query = SearchOptions;

struct FirstResult {
  std::optional<Solution> solution;
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  Statistics statistics;
};

struct BoundedCount {
  uint64_t solutions = 0;  // A lower bound, unless `stop` is `kExhausted`.
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  Statistics statistics;
};

enum class Uniqueness : uint8_t { kNone, kUnique, kSeveral, kUndecided };

struct UniquenessResult {
  Uniqueness uniqueness = Uniqueness::kUndecided;
  std::vector<Solution> witnesses;  // The solutions found: at most two.
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  Statistics statistics;
};

// Reusable, also after a search that stopped early. Use one per thread. A query
// fails only if it is invalid, as when it names an option that the problem
// lacks. `engine` serves the queries that leave theirs at `kAuto`.
class Solver {
 public:
  explicit Solver(Problem problem, Engine engine = Engine::kAuto);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  absl::StatusOr<FirstResult> FindFirst(const Query& query = {});
  absl::StatusOr<BoundedCount> CountUpTo(uint64_t limit,
                                         const Query& query = {});
  absl::StatusOr<UniquenessResult> CheckUniqueness(const Query& query = {});

  // Lazy enumeration. `Start`, like any query, abandons the search before it.
  //
  //   if (absl::Status status = solver.Start(); !status.ok()) return status;
  //   while (const Solution* solution = solver.Next()) Use(*solution);
  absl::Status Start(const Query& query = {});
  // The next solution, valid until the next call; null at the end.
  const Solution* Next();
  // Passes over at most `limit` solutions, and returns how many there were.
  uint64_t Skip(uint64_t limit);
  // Why the enumeration ended; `kLimit` while it can go on.
  Stop stop() const;
  uint64_t nodes() const;
  Statistics statistics() const;  // Of the enumeration.

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace gavotte::dlx

#endif  // DLX_SOLVER_H_

// Questions about a whole problem, answered on all cores. The answers, and
// their order, do not depend on the number of threads.

#ifndef DLX_SEARCH_H_
#define DLX_SEARCH_H_

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/engine.h"
#include "dlx/limits.h"
#include "dlx/problem.h"
#include "dlx/statistics.h"

namespace gavotte::dlx {

// One of `count` parts of a search. Every solution is in just one part, and the
// parts are the same on every machine, for every engine.
struct Shard {
  uint32_t number = 1;  // From 1.
  uint32_t count = 1;
};

// Names the way in which solutions are dealt to shards. Store it beside the
// results of shards: only parts with the same version add up to the whole.
inline constexpr int kSplitVersion = 1;

struct SearchOptions {
  Engine engine = Engine::kAuto;
  // 0 is all cores. Under a node budget, and in a `Solver`, one is used.
  int threads = 0;
  Limits limits;
  Shard shard;  // Only for `CountSolutions` and `ForEachSolution`.
  // The memory for a diagram, or for the counts of sub-problems, which the
  // automatic and the bitset engine keep. 0 switches that off.
  size_t memo_bytes = size_t{1} << 30;
  // Whether a search may look for symmetries to save work.
  bool use_symmetry = true;
  // Called now and then, from any thread, one at a time. A `Solver` does not
  // call it.
  std::function<void(uint64_t nodes)> on_progress;
  // Only the solutions that have every forced option and no forbidden one
  // count. Contradictions among them are not an error: they leave no solution.
  std::vector<OptionId> forced;
  std::vector<OptionId> forbidden;
  // For `FindCheapest`: a known solution to begin from.
  std::optional<Solution> start;
  // For `FindCheapest`: called like `on_progress`, and just before it.
  std::function<void(int64_t lower_bound, std::optional<int64_t> best_cost)>
      on_bounds;
};

struct CountResult {
  mpz_class solutions;  // A lower bound, unless `stop` is `kExhausted`.
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  Statistics statistics;
};

absl::StatusOr<CountResult> CountSolutions(const Problem& problem,
                                           const SearchOptions& options = {});

// Calls `visit` from any thread, one at a time, until it returns false. If it
// throws, the search ends and the exception reaches the caller.
absl::StatusOr<CountResult> ForEachSolution(
    const Problem& problem, const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options = {});

struct CostedSolution {
  Solution options;
  int64_t cost = 0;
};

struct CheapestResult {
  // Cheapest first. Unless `stop` is `kExhausted`, only the best so far.
  std::vector<CostedSolution> solutions;
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  // No solution costs less. None if it is proved that there is no solution.
  std::optional<int64_t> lower_bound;
  Statistics statistics;
};

absl::StatusOr<CheapestResult> FindCheapest(const Problem& problem,
                                            size_t how_many = 1,
                                            const SearchOptions& options = {});

// Means over random walks from the root. They are unbiased, but a lopsided tree
// usually looks smaller than it is.
struct Estimate {
  long double nodes = 0;
  long double solutions = 0;
  uint64_t probes = 0;           // Fewer than asked for on a large problem.
  Stop stop = Stop::kExhausted;  // Or the limit that ended the probes early.
};

Estimate EstimateSearch(const Problem& problem, uint64_t probes = 1000,
                        uint64_t seed = 0, const Limits& limits = {});

// The same, with the limits and the forced and forbidden options of `options`.
absl::StatusOr<Estimate> EstimateSearch(const Problem& problem,
                                        const SearchOptions& options,
                                        uint64_t probes, uint64_t seed);

struct ConflictResult {
  bool solvable = false;  // True only if a solution was found.
  // Primary items that cannot all be satisfied, even if no other item needs an
  // option. If `stop` is `kExhausted`, they can without any one of them, and
  // there are none only if `solvable`, or if the forced options contradict each
  // other.
  std::vector<Item> items;
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  Statistics statistics;
  // If not empty, a proof by parity. Each of these items needs an exact number
  // of options, and every option that the forced ones leave open has an even
  // number of them. Yet they still need `parity_total`, which is odd. With such
  // a proof, the search for fewer `items` is short, and may end with `kLimit`.
  std::vector<Item> parity;
  int64_t parity_total = 0;
};

// Says why a problem has no solution. Runs on one thread.
absl::StatusOr<ConflictResult> FindConflict(const Problem& problem,
                                            const SearchOptions& options = {});

// An item that forced moves alone leave with too few options, if there is one.
// The problem then has no solution.
std::optional<Item> FindUncoverableItem(const Problem& problem);

}  // namespace gavotte::dlx

#endif  // DLX_SEARCH_H_

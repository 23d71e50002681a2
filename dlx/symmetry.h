// Symmetries of a problem, and its solutions up to those.
//
// A symmetry permutes the items and the options, and keeps every bound and
// cost. It may rename the colours of each item. Here it must also keep the set
// of forced options, and that of the forbidden ones.

#ifndef DLX_SYMMETRY_H_
#define DLX_SYMMETRY_H_

#include <gmpxx.h>

#include <cstdint>
#include <functional>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "dlx/limits.h"
#include "dlx/problem.h"
#include "dlx/search.h"
#include "dlx/statistics.h"

namespace gavotte::dlx {

// The image of each option. Those of the items follow from it.
using Symmetry = std::vector<OptionId>;

// False if the library was built without nauty. It then finds no symmetries by
// itself, and the calls below that need it fail.
bool CanFindSymmetries();

struct SymmetriesResult {
  // Only if `stop` is `kExhausted`: some that generate all, and how many all
  // are.
  std::vector<Symmetry> generators;
  mpz_class order = 1;
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  Statistics statistics;
};

absl::StatusOr<SymmetriesResult> FindSymmetries(
    const Problem& problem, const SearchOptions& options = {});

struct DistinctResult {
  // Both are lower bounds, unless `stop` is `kExhausted`.
  mpz_class solutions;
  mpz_class distinct;  // The classes of solutions that symmetries exchange.
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  Statistics statistics;
};

// Under all symmetries of the problem.
absl::StatusOr<DistinctResult> CountDistinct(const Problem& problem,
                                             const SearchOptions& options = {});

// Like `ForEachSolution`, but with one solution of each class. The result
// counts those.
absl::StatusOr<CountResult> ForEachDistinctSolution(
    const Problem& problem, const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options = {});

// The same two under the group that the given symmetries generate, such as the
// rotations of a board. They fail if one of those is no symmetry. The whole
// group must fit into `options.memo_bytes`, or else they stop with `kMemory`.
absl::StatusOr<DistinctResult> CountDistinctUnder(
    const Problem& problem, absl::Span<const Symmetry> generators,
    const SearchOptions& options = {});
absl::StatusOr<CountResult> ForEachDistinctSolutionUnder(
    const Problem& problem, absl::Span<const Symmetry> generators,
    const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options = {});

}  // namespace gavotte::dlx

#endif  // DLX_SYMMETRY_H_

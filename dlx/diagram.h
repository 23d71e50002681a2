// Questions about all the solutions at once.

#ifndef DLX_DIAGRAM_H_
#define DLX_DIAGRAM_H_

#include <gmpxx.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/limits.h"
#include "dlx/problem.h"
#include "dlx/search.h"
#include "dlx/statistics.h"

namespace gavotte::dlx {

namespace internal {
struct DiagramData;
}  // namespace internal

// The set of a problem's solutions, as a decision diagram. That can hold far
// more than any list. Immutable, cheap to copy, and safe to share between
// threads.
class Diagram {
 public:
  // For `BuildDiagram`.
  explicit Diagram(std::shared_ptr<const internal::DiagramData> data);

  const mpz_class& count() const;
  // For each option, the number of solutions that have it.
  std::vector<mpz_class> Marginals() const;
  // The solution with this index, from 0, in an order of the diagram's own.
  // None if the index is out of range.
  std::optional<Solution> At(const mpz_class& index) const;
  // Drawn uniformly, with replacement. Empty if there is no solution.
  std::vector<Solution> Sample(size_t how_many, uint64_t seed) const;

 private:
  std::shared_ptr<const internal::DiagramData> data_;
};

struct DiagramResult {
  std::optional<Diagram> diagram;  // Only if `stop` is `kExhausted`.
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  Statistics statistics;
};

// Runs on one thread, and within `options.memo_bytes`.
absl::StatusOr<DiagramResult> BuildDiagram(const Problem& problem,
                                           const SearchOptions& options = {});

// The two below use a diagram, or else list the solutions, where that is
// quicker or the diagram does not fit.

struct MarginalsResult {
  // Only if `stop` is `kExhausted`: all solutions, and those with each option.
  mpz_class solutions;
  std::vector<mpz_class> marginals;
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
  Statistics statistics;
};

absl::StatusOr<MarginalsResult> CountMarginals(
    const Problem& problem, const SearchOptions& options = {});

// Calls `visit` with so many uniform draws, until it returns false. There are
// none before all solutions are counted, so a limit cannot bias them. The
// result counts all solutions.
absl::StatusOr<CountResult> SampleSolutions(
    const Problem& problem, uint64_t how_many, uint64_t seed,
    const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options = {});

}  // namespace gavotte::dlx

#endif  // DLX_DIAGRAM_H_

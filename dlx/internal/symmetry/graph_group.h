// All symmetries of a problem, however many. Each question about them is a
// search of its graph.

#ifndef DLX_INTERNAL_SYMMETRY_GRAPH_GROUP_H_
#define DLX_INTERNAL_SYMMETRY_GRAPH_GROUP_H_

#include <gmpxx.h>

#include <cstdint>
#include <span>
#include <vector>

#include "dlx/internal/symmetry/group.h"
#include "dlx/internal/symmetry/problem_graph.h"
#include "dlx/search.h"
#include "dlx/symmetry.h"

namespace gavotte::dlx::internal {

// A number for each option, which is the same where the options have the same
// cost, and are forced or forbidden alike.
std::vector<int32_t> KindsOfOptions(const Problem& problem,
                                    const SearchOptions& options);

class GraphGroup final : public Group {
 public:
  GraphGroup(const Problem& problem, const SearchOptions& options);

  // This must come first, and succeed.
  Stop FindGenerators(base::Task& task, std::vector<Symmetry>& generators);
  const mpz_class& order() const { return order_; }

  uint64_t nodes_per_call() const override { return nodes_per_call_; }
  Stop JoinOrbits(std::span<const int32_t> marks, base::Task& task,
                  Partition& orbits) const override;
  Stop Classify(const Solution& solution, base::Task& task,
                Class& found) const override;

 private:
  GraphAnswer Search(std::span<const int32_t> marks, base::Task& task,
                     bool with_canonical_form) const;

  const ProblemGraph graph_;
  const std::vector<int32_t> kinds_;
  mpz_class order_ = 1;
  uint64_t nodes_per_call_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_GRAPH_GROUP_H_

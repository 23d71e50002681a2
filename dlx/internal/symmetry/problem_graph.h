// The graph whose automorphisms are the symmetries of an instance.
//
// It has a vertex for each item, for each option, and for each colour of an
// item. An option is joined to its items, by way of the colour if it gives one.
// Items that are alike in every way are told apart, since exchanging those
// moves no option. So no two automorphisms permute the options alike.

#ifndef DLX_INTERNAL_SYMMETRY_PROBLEM_GRAPH_H_
#define DLX_INTERNAL_SYMMETRY_PROBLEM_GRAPH_H_

#include <cstdint>
#include <span>
#include <vector>

#include "dlx/internal/instance.h"
#include "dlx/internal/symmetry/automorphisms.h"
#include "dlx/internal/symmetry/columns.h"
#include "dlx/limits.h"

namespace gavotte::dlx::internal {

class ProblemGraph {
 public:
  explicit ProblemGraph(const Instance& instance);

  // What a pass over the instance's graph counts as.
  static uint64_t NodesPerStep(const Instance& instance);

  // Symmetries must keep the `kinds`. There are none, or else a number from 0
  // for each option.
  GraphAnswer Search(const Limits& limits, std::span<const int32_t> kinds = {},
                     bool with_canonical_form = false) const;

  // These read a generator that `Search` has given.
  static int32_t ItemImage(const std::vector<int>& generator, int32_t item) {
    return generator[item];
  }
  OptionId OptionImage(const std::vector<int>& generator,
                       OptionId option) const {
    return generator[first_option_ + option] - first_option_;
  }
  std::vector<OptionId> OptionImages(const std::vector<int>& generator) const;

  const std::vector<ItemColumn>& columns() const { return columns_; }
  int32_t num_options() const { return num_options_; }

 private:
  const std::vector<ItemColumn> columns_;
  const int32_t first_option_;  // Items are the first vertices.
  const int32_t num_options_;
  const uint64_t nodes_per_step_;
  Graph graph_;
  std::vector<int32_t> colours_;  // Those of the options are the highest.
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_PROBLEM_GRAPH_H_

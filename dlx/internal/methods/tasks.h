// The kinds of question that methods answer. A task holds the question, what
// its methods share, and the answer so far.

#ifndef DLX_INTERNAL_METHODS_TASKS_H_
#define DLX_INTERNAL_METHODS_TASKS_H_

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "dlx/base/scheduler.h"
#include "dlx/diagram.h"
#include "dlx/internal/engines/searcher.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/methods/cheapest_task.h"
#include "dlx/internal/search/driver.h"
#include "dlx/internal/search/jobs.h"
#include "dlx/internal/symmetry/split.h"
#include "dlx/internal/tuning.h"
#include "dlx/search.h"

namespace gavotte::dlx::internal {

using base::AsCredit;
using base::Outcome;
using base::Round;

// Counts the solutions of an instance from a `Root`, by all methods. `depth` is
// the number of splits by symmetry that have led to it.
using CaseCounter = CountResult (*)(const Instance& instance,
                                    const SearchOptions& options,
                                    const base::Watchdog& watchdog, int depth);

// Find one or two solutions, or all if there are fewer. Each method collects
// its own, since another may find the same ones.
struct FewTask : base::Task {
  using Found = std::vector<std::vector<OptionId>>;  // Each in any order.

  // The turns of the methods that the engine allows.
  base::Turns<FewTask> Schedule(Engine engine);
  // `found` has as many solutions as are wanted, or else all that there are.
  Outcome Answer(Found found);
  // A turn of at least so many nodes for a tree search, which adds to `found`.
  Outcome Search(Searcher& searcher, uint64_t work, Found& found);

  const Instance& instance;  // It comes from a `Residual`.
  const size_t wanted;
  Searcher& plain;  // Just started on `instance`.
  // Whether the problem is likely to fail because its items need more options
  // than they have room for, which the linear relaxation sees at once.
  const bool relax_early;
  const bool use_symmetry;
  const CaseCounter count_case;
  const bool is_block = false;  // Then a failure needs no proof.
  // The answer. Until there is one, the most that one tree search has found.
  Found solutions;
  // Of a large group of symmetries, once one is known. Each gives the images of
  // the options.
  std::vector<std::vector<OptionId>> generators;
};

// Count the solutions, and perhaps list them. A method may settle some of the
// jobs, and leave the rest to the next one.
struct CountTask : base::Task {
  // Its rounds. In the first two, methods try to end the count for a small part
  // of what the third would take. There are more only if the tree has outgrown
  // its estimate, so that a longer survey of symmetries has become worth while.
  enum : uint8_t { kOpening, kTrials, kFinal };

  bool IsWholeCount() const { return !visit && options.shard.count == 1; }
  // False for a case that will be split again. The tables had their trial on
  // the whole, and lost.
  bool MayTryTables() const { return depth == 0 || !split; }
  // The least work that is of use to the next survey. 0 if none is to come.
  uint64_t SurveyNodes() const;
  // The length of a trial, up to `most`. 0 if it would not pay to set one up.
  uint64_t TrialNodes(uint64_t most) const;
  void ReportProgress() const;
  // For a search that goes on from the nodes so far.
  DriverSettings Settings() const;
  // A turn of a search of all remaining jobs, on all threads.
  Outcome Search(Driver& driver, Engine engine, uint64_t work);

  const Instance& instance;  // It comes from a `Root`.
  const SearchOptions& options;
  // Empty for a count. Otherwise it gets each solution, until it returns false.
  const std::function<bool(const Solution&)> visit;
  const int depth;
  const CaseCounter count_case;
  // Of the best complete method. 0 if the engine leaves no choice of method.
  long double estimated_nodes;
  const std::vector<OptionId> typical_path;  // From the root to a leaf.
  Jobs jobs;
  mpz_class solutions;  // Those of the jobs that are done.
  uint64_t survey_steps = tuning::kFewestSurveySteps;
  bool tables_save_nothing = false;
  // The instance with weights, if those pay.
  std::optional<Instance> weighted;
  std::optional<Split>
      split;  // Of the whole count, if symmetry has a good one.
};

// Make a diagram of all solutions, or else count them so that they can be
// listed.
struct DiagramTask : base::Task {
  const Problem& problem;
  const SearchOptions& options;
  const bool may_list;
  std::optional<Diagram> diagram;
  mpz_class solutions;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_METHODS_TASKS_H_

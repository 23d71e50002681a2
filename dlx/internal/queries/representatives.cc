#include "dlx/internal/queries/representatives.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "dlx/internal/queries/counting.h"
#include "dlx/internal/search/probing.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/symmetry/orbital_branching.h"
#include "dlx/internal/symmetry/problem_graph.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class ClassLister {
 public:
  ClassLister(const Instance& whole, const SearchOptions& options,
              const Group& group, size_t most_bytes, const ClassVisitor& visit,
              base::Task& task)
      : whole_(whole),
        options_(options),
        group_(group),
        bytes_left_(most_bytes),
        visit_(visit),
        task_(task) {}

  Stop Run(Assumptions first) && {
    for (pending_.push_back(std::move(first));
         !pending_.empty() && stop_ == Stop::kExhausted;) {
      const Root root(whole_, pending_.back());
      pending_.pop_back();
      if (root.is_refuted()) continue;
      if (!Branch(root) && stop_ == Stop::kExhausted) List(root);
      if (options_.on_progress) options_.on_progress(task_.nodes());
    }
    return stop_;
  }

 private:
  // Returns false where that would gain nothing.
  bool Branch(const Root& root) {
    const Instance& rest = root.instance();
    if (rest.num_options() == 0) return false;
    const ProbeMeans tree =
        Probe(rest, tuning::kProbesBeforeOrbits, 0, task_.watchdog());
    const auto call = static_cast<long double>(group_.nodes_per_call());
    if (tree.nodes + tree.solutions * call <
        call + tuning::kNodesPerCase +
            tuning::kStepsPerCase * ProblemGraph::NodesPerStep(whole_))
      return false;

    enum : uint8_t { kChosen, kLive, kDead };
    const std::span<const OptionId> live = root.residual().original_options();
    std::vector<int32_t> marks(whole_.num_options(), kDead);
    for (const OptionId option : root.Settled()) marks[option] = kChosen;
    for (const OptionId option : live) marks[option] = kLive;
    Partition orbits(marks.size());
    stop_ = group_.JoinOrbits(marks, task_, orbits);

    const auto moved = std::ranges::count_if(
        live, [&](OptionId option) { return orbits.SizeOf(option) > 1; });
    if (stop_ != Stop::kExhausted || moved == 0) return false;

    const auto orbit_of = [&](OptionId option) {
      return orbits.Find(live[option]);
    };
    for (const Assumptions& one : BranchOnOrbit(rest, orbit_of))
      pending_.push_back(root.residual().Widen(one));
    return true;
  }

  void List(const Root& root) {
    // The search does not know of the nodes that go into naming its solutions.
    const uint64_t before = task_.nodes();
    SearchOptions options{.engine = options_.engine,
                          .threads = options_.threads,
                          .limits = task_.Remaining()};
    if (options_.on_progress)
      options.on_progress = [&](uint64_t nodes) {
        options_.on_progress(before + nodes);
      };
    Solution solution;
    const auto take = [&](const Solution& part) {
      root.residual().Complete(part, solution);
      stop_ = Take(solution);
      return stop_ == Stop::kExhausted;
    };
    const CountResult listed = ListSolutionsOf(root.instance(), take, options,
                                               base::Watchdog(options.limits));
    task_.Adopt(listed.statistics);
    if (stop_ == Stop::kExhausted) stop_ = listed.stop;
  }

  Stop Take(const Solution& solution) {
    constexpr size_t kBytesOfUpkeep = 80;
    Group::Class found;
    if (const Stop stop = group_.Classify(solution, task_, found);
        stop != Stop::kExhausted)
      return stop;
    if (names_.contains(found.name))
      return task_.watchdog().CheckTime().value_or(Stop::kExhausted);
    // No solution is met twice, so a class of one needs no name.
    if (found.size > 1) {
      const size_t bytes = kBytesOfUpkeep + sizeof(int32_t) * found.name.size();
      if (bytes > bytes_left_) return Stop::kMemory;
      bytes_left_ -= bytes;
      names_.insert(found.name);
    }
    return visit_(solution, found.size) ? Stop::kExhausted : Stop::kLimit;
  }

  const Instance& whole_;
  const SearchOptions& options_;
  const Group& group_;
  size_t bytes_left_;
  const ClassVisitor& visit_;
  base::Task& task_;
  std::vector<Assumptions> pending_;  // The next is last.
  std::set<std::vector<int32_t>> names_;
  Stop stop_ = Stop::kExhausted;
};

}  // namespace

Stop ForEachClass(const Problem& problem, const SearchOptions& options,
                  const Group& group, size_t most_bytes,
                  const ClassVisitor& visit, base::Task& task) {
  return ClassLister(ProblemData::Of(problem).instance, options, group,
                     most_bytes, visit, task)
      .Run(AssumptionsOf(problem, options));
}

}  // namespace gavotte::dlx::internal

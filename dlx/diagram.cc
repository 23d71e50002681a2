#include "dlx/diagram.h"

#include <algorithm>
#include <map>
#include <utility>

#include "dlx/base/big.h"
#include "dlx/base/memory.h"
#include "dlx/base/natural.h"
#include "dlx/base/scheduler.h"
#include "dlx/base/watchdog.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/diagram_builder.h"
#include "dlx/internal/search/root.h"

namespace gavotte::dlx {

using internal::DiagramData;

Diagram::Diagram(std::shared_ptr<const DiagramData> data)
    : data_(std::move(data)) {}

const mpz_class& Diagram::count() const { return data_->solutions; }

// A node's option is in as many solutions as there are paths to the node, times
// the solutions that go on from it.
std::vector<mpz_class> Diagram::Marginals() const {
  std::vector<base::Natural> uses(data_->num_options);
  std::vector<base::Natural> paths(data_->nodes.size());
  paths[data_->root] = base::Natural(1);
  for (uint32_t node = data_->root; node > DiagramData::kEmptySolution;
       --node) {
    const auto [option, with, without] = data_->nodes[node];
    const base::Natural here = std::move(paths[node]);
    uses[option].AddProduct(here, data_->counts[with]);
    paths[with] += here;
    paths[without] += here;
  }
  // Our own numbers go as GMP's are made, so that GMP finds room for them.
  paths = std::vector<base::Natural>();
  std::vector<mpz_class> marginals;
  marginals.reserve(uses.size());
  for (base::Natural& count : uses)
    marginals.push_back(std::exchange(count, base::Natural()).ToMpz());
  return marginals;
}

std::optional<Solution> Diagram::At(const mpz_class& index) const {
  if (index < 0 || index >= count()) return std::nullopt;
  Solution solution;
  base::Natural left(index);
  for (uint32_t node = data_->root; node > DiagramData::kEmptySolution;) {
    const auto [option, with, without] = data_->nodes[node];
    if (left < data_->counts[with]) {
      solution.push_back(option);
      node = with;
    } else {
      left -= data_->counts[with];
      node = without;
    }
  }
  std::ranges::sort(solution);
  return solution;
}

std::vector<Solution> Diagram::Sample(size_t how_many, uint64_t seed) const {
  std::vector<Solution> drawn;
  base::Random random(seed);
  while (count() > 0 && drawn.size() < how_many)
    drawn.push_back(*At(base::RandomBelow(count(), random)));
  return drawn;
}

namespace {

// All the solutions of a problem: as a diagram, or else counted and ready to be
// listed. All its searches share one set of limits.
class AllSolutions {
 public:
  AllSolutions(const Problem& problem, const SearchOptions& options,
               bool may_list)
      : watchdog_(options.limits),
        task_{base::Task(watchdog_), problem, options, may_list} {
    TakeTurns(internal::kDiagramMethods, task_);
  }

  bool ok() const { return task_.stop() == Stop::kExhausted; }
  const std::optional<Diagram>& diagram() const { return task_.diagram; }
  const mpz_class& count() const { return task_.solutions; }
  CountResult result() const {
    CountResult result{count(), task_.stop(), task_.nodes(),
                       task_.statistics()};
    if (IsUndecided(result.stop)) result.statistics.ForgetAnswers();
    return result;
  }

  // Calls `visit` with each solution, until it returns false.
  void List(const std::function<bool(const Solution&)>& visit) {
    SearchOptions options = task_.options;
    options.limits = task_.Remaining();
    const CountResult listed =
        base::Unwrap(ForEachSolution(task_.problem, visit, options));
    task_.Adopt(listed.statistics);
    if (IsUndecided(listed.stop)) task_.End(listed.stop);
  }

  // Calls `take` with the index of each draw, until it returns false. The same
  // seed makes the same draws.
  void Draw(uint64_t how_many, uint64_t seed,
            const std::function<bool(const mpz_class&)>& take) {
    base::Random random(seed);
    for (uint64_t drawn = 0; drawn < how_many && ok(); ++drawn) {
      if (const std::optional<Stop> stop = watchdog_.Check(0)) {
        task_.End(*stop);
      } else if (!take(base::RandomBelow(count(), random))) {
        task_.End(Stop::kLimit);
      }
    }
  }

 private:
  const base::Watchdog watchdog_;
  internal::DiagramTask task_;
};

std::vector<mpz_class> MarginalsByListing(AllSolutions& all,
                                          int32_t num_options) {
  std::vector<uint64_t> uses(num_options);
  all.List([&](const Solution& solution) {
    for (const OptionId option : solution) ++uses[option];
    return true;
  });
  std::vector<mpz_class> marginals;
  marginals.reserve(uses.size());
  for (const uint64_t count : uses) marginals.push_back(base::Big(count));
  return marginals;
}

void SampleByListing(AllSolutions& all, uint64_t how_many, uint64_t seed,
                     const std::function<bool(const Solution&)>& visit) {
  std::map<uint64_t, Solution> wanted;
  all.Draw(how_many, seed, [&](const mpz_class& index) {
    wanted[base::Small(index)];
    return true;
  });
  if (wanted.empty()) return;
  auto next = wanted.begin();
  uint64_t listed = 0;
  all.List([&](const Solution& solution) {
    if (listed++ == next->first) (next++)->second = solution;
    return next != wanted.end();
  });
  all.Draw(how_many, seed, [&](const mpz_class& index) {
    return visit(wanted[base::Small(index)]);
  });
}

}  // namespace

absl::StatusOr<DiagramResult> BuildDiagram(const Problem& problem,
                                           const SearchOptions& options) {
  return internal::Ask<DiagramResult>(
      problem, options, /*takes_shards=*/false, [&] {
        const AllSolutions all(problem, options, /*may_list=*/false);
        const CountResult counted = all.result();
        return DiagramResult{all.diagram(), counted.stop, counted.nodes,
                             counted.statistics};
      });
}

absl::StatusOr<MarginalsResult> CountMarginals(const Problem& problem,
                                               const SearchOptions& options) {
  return internal::Ask<MarginalsResult>(
      problem, options, /*takes_shards=*/false, [&] {
        AllSolutions all(problem, options, /*may_list=*/true);
        std::vector<mpz_class> marginals;
        if (all.ok())
          marginals = all.diagram()
                          ? all.diagram()->Marginals()
                          : MarginalsByListing(all, problem.num_options());
        const CountResult counted = all.result();
        if (!all.ok())
          return MarginalsResult{.stop = counted.stop,
                                 .nodes = counted.nodes,
                                 .statistics = counted.statistics};
        return MarginalsResult{counted.solutions, std::move(marginals),
                               counted.stop, counted.nodes, counted.statistics};
      });
}

absl::StatusOr<CountResult> SampleSolutions(
    const Problem& problem, uint64_t how_many, uint64_t seed,
    const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options) {
  return internal::Ask<CountResult>(
      problem, options, /*takes_shards=*/false, [&] {
        AllSolutions all(problem, options, /*may_list=*/true);
        if (all.count() == 0) return all.result();
        if (const std::optional<Diagram>& diagram = all.diagram()) {
          all.Draw(how_many, seed, [&](const mpz_class& index) {
            return visit(*diagram->At(index));
          });
        } else {
          SampleByListing(all, how_many, seed, visit);
        }
        return all.result();
      });
}

}  // namespace gavotte::dlx

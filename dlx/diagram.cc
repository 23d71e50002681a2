#include "dlx/diagram.h"

#include <algorithm>
#include <map>
#include <utility>

#include "dlx/base/big.h"
#include "dlx/base/memory.h"
#include "dlx/base/natural.h"
#include "dlx/base/watchdog.h"
#include "dlx/internal/search/diagram_builder.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/tuning.h"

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

absl::StatusOr<DiagramResult> TryDiagram(const Problem& problem,
                                         const SearchOptions& options,
                                         bool may_give_up) {
  if (absl::Status status =
          internal::ValidateOptions(problem, options, /*takes_shards=*/false);
      !status.ok())
    return status;
  internal::BuiltDiagram built =
      internal::BuildDiagramOf(problem, options, may_give_up);
  DiagramResult result{.stop = built.stop, .nodes = built.nodes};
  if (built.stop == Stop::kExhausted)
    result.diagram.emplace(
        std::make_shared<const DiagramData>(std::move(built.data)));
  return result;
}

// Searches that follow an attempt at a diagram, all under one set of limits.
class Fallback {
 public:
  Fallback(const Problem& problem, const SearchOptions& options)
      : problem_(problem), options_(options), watchdog_(options.limits) {}

  // Sets `result` to the count, and returns whether a list of so many is in
  // reach.
  bool Count(const DiagramResult& attempt, CountResult& result) {
    result = {.stop = attempt.stop, .nodes = attempt.nodes};
    if (attempt.stop != Stop::kLimit && attempt.stop != Stop::kMemory)
      return false;
    options_.limits = watchdog_.Remaining(result.nodes);
    result = base::Unwrap(CountSolutions(problem_, options_));
    result.nodes += attempt.nodes;
    if (result.stop == Stop::kExhausted &&
        result.solutions > base::Big(internal::tuning::kMostSolutionsToList))
      result.stop = Stop::kMemory;
    return result.stop == Stop::kExhausted;
  }

  bool List(const std::function<bool(const Solution&)>& visit,
            CountResult& result) {
    options_.limits = watchdog_.Remaining(result.nodes);
    const CountResult listed =
        base::Unwrap(ForEachSolution(problem_, visit, options_));
    result.nodes += listed.nodes;
    if (IsUndecided(listed.stop)) result.stop = listed.stop;
    return result.stop == Stop::kExhausted;
  }

  const base::Watchdog& watchdog() const { return watchdog_; }

 private:
  const Problem& problem_;
  SearchOptions options_;
  const base::Watchdog watchdog_;
};

}  // namespace

absl::StatusOr<DiagramResult> BuildDiagram(const Problem& problem,
                                           const SearchOptions& options) {
  return base::CatchOutOfMemory(
      [&] { return TryDiagram(problem, options, /*may_give_up=*/false); });
}

absl::StatusOr<MarginalsResult> CountMarginals(const Problem& problem,
                                               const SearchOptions& options) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<MarginalsResult> {
    Fallback fallback(problem, options);
    const absl::StatusOr<DiagramResult> attempt =
        TryDiagram(problem, options, /*may_give_up=*/true);
    if (!attempt.ok()) return attempt.status();
    if (const std::optional<Diagram>& diagram = attempt->diagram)
      return MarginalsResult{diagram->count(), diagram->Marginals(),
                             attempt->stop, attempt->nodes};
    std::vector<uint64_t> uses(problem.num_options());
    const auto tally = [&](const Solution& solution) {
      for (const OptionId option : solution) ++uses[option];
      return true;
    };
    CountResult counted;
    if (!fallback.Count(*attempt, counted) || !fallback.List(tally, counted))
      return MarginalsResult{.stop = counted.stop, .nodes = counted.nodes};
    MarginalsResult result{.solutions = counted.solutions,
                           .nodes = counted.nodes};
    for (const uint64_t count : uses)
      result.marginals.push_back(base::Big(count));
    return result;
  });
}

absl::StatusOr<CountResult> SampleSolutions(
    const Problem& problem, uint64_t how_many, uint64_t seed,
    const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<CountResult> {
    Fallback fallback(problem, options);
    const absl::StatusOr<DiagramResult> attempt =
        TryDiagram(problem, options, /*may_give_up=*/true);
    if (!attempt.ok()) return attempt.status();
    const std::optional<Diagram>& diagram = attempt->diagram;
    CountResult result;
    if (diagram) {
      result = {diagram->count(), attempt->stop, attempt->nodes};
    } else if (!fallback.Count(*attempt, result)) {
      return result;
    }
    if (result.solutions == 0) return result;
    // Calls `take` with the index of each draw. Every call makes the same
    // draws.
    const auto draw = [&](const std::function<bool(const mpz_class&)>& take) {
      base::Random random(seed);
      for (uint64_t drawn = 0;
           drawn < how_many && result.stop == Stop::kExhausted; ++drawn) {
        result.stop = fallback.watchdog().Check(0).value_or(Stop::kExhausted);
        if (result.stop == Stop::kExhausted &&
            !take(base::RandomBelow(result.solutions, random)))
          result.stop = Stop::kLimit;
      }
    };
    if (diagram) {
      draw([&](const mpz_class& index) { return visit(*diagram->At(index)); });
      return result;
    }
    std::map<uint64_t, Solution> wanted;
    draw([&](const mpz_class& index) {
      wanted[base::Small(index)];
      return true;
    });
    auto next = wanted.begin();
    uint64_t listed = 0;
    const auto keep = [&](const Solution& solution) {
      if (listed++ == next->first) (next++)->second = solution;
      return next != wanted.end();
    };
    if (!wanted.empty() && fallback.List(keep, result))
      draw([&](const mpz_class& index) {
        return visit(wanted[base::Small(index)]);
      });
    return result;
  });
}

}  // namespace gavotte::dlx

// Counts packings, and the distinct ones by Burnside's lemma: the mean, over
// the symmetries, of the packings that each leaves unchanged. Those are exact
// covers too, by whole orbits of placements, so no packing has to be listed.

#include <algorithm>
#include <bitset>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "dlx/base/memory.h"
#include "dlx/solver.h"
#include "tools/tile/model.h"
#include "tools/tile/tiling.h"

namespace gavotte::tile {
namespace {

// The placements of a piece or cube of which every packing has just one. Two
// that a symmetry exchanges are in equally many packings, so the search need
// try only one of each orbit.
struct Pivot {
  std::vector<dlx::OptionId> placements;
  std::map<int, std::vector<dlx::OptionId>>
      representatives;  // By the size of their orbits.
  size_t orbits = 0;

  double gain() const {
    return static_cast<double>(placements.size()) /
           static_cast<double>(std::max<size_t>(orbits, 1));
  }
};

// `placements` are in order.
Pivot PivotOn(std::vector<dlx::OptionId> placements,
              const std::set<Symmetry>& symmetries) {
  std::vector<const Symmetry*> keeping;
  for (const Symmetry& symmetry : symmetries) {
    if (std::ranges::all_of(placements, [&](int placement) {
          return std::ranges::binary_search(placements, symmetry[placement]);
        }))
      keeping.push_back(&symmetry);
  }
  Pivot pivot;
  for (size_t i = 0; i < placements.size() && keeping.size() > 1; ++i) {
    std::set<int> orbit;
    for (const Symmetry* symmetry : keeping)
      orbit.insert((*symmetry)[placements[i]]);
    if (*orbit.begin() != placements[i]) continue;
    pivot.representatives[static_cast<int>(orbit.size())].push_back(
        placements[i]);
    ++pivot.orbits;
  }
  if (pivot.orbits > 0) pivot.placements = std::move(placements);
  return pivot;
}

// Of those that cut nearly as much as any, the one with the fewest orbits. The
// search then branches on it first.
Pivot ChoosePivot(const dlx::Problem& problem,
                  const std::set<Symmetry>& symmetries,
                  const base::Watchdog& watchdog) {
  constexpr double kNearly = 0.55;
  constexpr double kLeastGain = 1.5;
  std::vector<std::vector<dlx::OptionId>> options(problem.num_items());
  for (dlx::OptionId option = 0; option < problem.num_options(); ++option) {
    for (const dlx::Entry& entry : problem.entries(option))
      options[static_cast<int>(entry.item)].push_back(option);
  }
  std::vector<Pivot> pivots;
  double best_gain = 0;
  for (int32_t item = 0; item < problem.num_items() && !watchdog.Check(0);
       ++item) {
    const auto [least, most] = problem.multiplicity(dlx::Item{item});
    if (least == 1 && most == 1)
      best_gain = std::max(
          best_gain,
          pivots.emplace_back(PivotOn(std::move(options[item]), symmetries))
              .gain());
  }
  std::erase_if(pivots, [&](const Pivot& pivot) {
    return pivot.gain() < std::max(kLeastGain, kNearly * best_gain);
  });
  if (pivots.empty()) return {.representatives = {{1, {}}}};
  return *std::ranges::min_element(pivots, {}, &Pivot::orbits);
}

class CensusTaker {
 public:
  CensusTaker(const Tiling& tiling, const dlx::SearchOptions& options)
      : options_(options),
        watchdog_(options.limits),
        model_(tiling, watchdog_) {}

  absl::Status Prepare() {
    return model_.FindPlacements() ? absl::OkStatus()
                                   : absl::ResourceExhaustedError(
                                         "the pieces have too many placements");
  }

  Census First() && {
    const dlx::Problem problem = model_.UnchangedPackings({});
    if (!MayGoOn()) return census_;
    const dlx::FirstResult found =
        base::Unwrap(dlx::Solver(problem, options_.engine)
                         .FindFirst({.limits = watchdog_.Remaining(0)}));
    if (found.solution) AddExample(*found.solution);
    census_.packings = census_.distinct = census_.examples.size();
    census_.stop = found.stop;
    census_.statistics = found.statistics;
    return census_;
  }

  Census Count(size_t examples) && {
    const dlx::Problem whole = model_.UnchangedPackings({});
    if (!MayGoOn()) return census_;
    const std::set<Symmetry> symmetries = model_.Symmetries();
    const Pivot pivot = ChoosePivot(whole, symmetries, watchdog_);
    std::vector<dlx::OptionId> all_representatives;
    for (const auto& [size, representatives] : pivot.representatives) {
      census_.packings +=
          size * CountOf(whole, Without(pivot.placements, representatives));
      all_representatives.insert(all_representatives.end(),
                                 representatives.begin(),
                                 representatives.end());
    }
    if (census_.packings == 0 || dlx::IsUndecided(census_.stop)) return census_;
    census_.distinct = census_.packings;
    for (const Symmetry& symmetry : symmetries) {
      if (&symmetry != &*symmetries.begin())
        census_.distinct += CountOf(model_.UnchangedPackings(symmetry), {});
    }
    census_.distinct /= symmetries.size();
    std::ranges::sort(all_representatives);
    if (examples > 0 && !dlx::IsUndecided(census_.stop))
      List(whole, Without(pivot.placements, all_representatives), symmetries,
           examples);
    return census_;
  }

 private:
  static std::vector<dlx::OptionId> Without(
      const std::vector<dlx::OptionId>& all,
      const std::vector<dlx::OptionId>& some) {
    std::vector<dlx::OptionId> rest;
    std::ranges::set_difference(all, some, std::back_inserter(rest));
    return rest;
  }

  // A model that a limit has cut short must not be searched.
  bool MayGoOn() {
    if (!dlx::IsUndecided(census_.stop))
      census_.stop = watchdog_.Check(0).value_or(census_.stop);
    return !dlx::IsUndecided(census_.stop);
  }

  // All searches share the limits.
  dlx::SearchOptions Remaining(std::vector<dlx::OptionId> forbidden) const {
    dlx::SearchOptions rest = options_;
    rest.limits = watchdog_.Remaining(census_.statistics.nodes());
    rest.forbidden = std::move(forbidden);
    if (options_.on_progress)
      rest.on_progress = [this](uint64_t nodes) {
        options_.on_progress(census_.statistics.nodes() + nodes);
      };
    return rest;
  }

  mpz_class CountOf(const dlx::Problem& problem,
                    std::vector<dlx::OptionId> forbidden) {
    if (!MayGoOn()) return 0;
    const dlx::CountResult count = base::Unwrap(
        dlx::CountSolutions(problem, Remaining(std::move(forbidden))));
    census_.stop = count.stop;
    census_.statistics.Add(count.statistics);
    return count.solutions;
  }

  void List(const dlx::Problem& whole, std::vector<dlx::OptionId> forbidden,
            const std::set<Symmetry>& symmetries, size_t examples) {
    std::set<std::vector<int>> shown;
    const auto show = [&](const dlx::Solution& solution) {
      if (shown.contains(solution)) return true;
      for (const Symmetry& symmetry : symmetries) {
        std::vector<int> image = solution;
        for (int& placement : image) placement = symmetry[placement];
        std::ranges::sort(image);
        shown.insert(std::move(image));
      }
      AddExample(solution);
      return census_.examples.size() < examples &&
             census_.examples.size() < census_.distinct;
    };
    census_.listing_stop =
        base::Unwrap(
            dlx::ForEachSolution(whole, show, Remaining(std::move(forbidden))))
            .stop;
  }

  void AddExample(const dlx::Solution& solution) {
    Packing& packing = census_.examples.emplace_back();
    for (const int placement : solution)
      packing.push_back(model_.placements()[placement]);
  }

  const dlx::SearchOptions& options_;
  const base::Watchdog watchdog_;
  Model model_;
  Census census_;
};

}  // namespace

bool AreasCanMatch(const Tiling& tiling) {
  std::bitset<kMostCubes + 1> areas = 1;
  for (const auto& [name, shape, copies] : tiling.pieces) {
    if (copies.least * shape.size() > kMostCubes) return false;
    areas <<= copies.least * shape.size();
    for (int more = 0;
         more < std::min<int>(copies.most - copies.least, kMostCubes); ++more)
      areas |= areas << shape.size();
  }
  return areas[tiling.region.size()];
}

absl::StatusOr<Census> TakeCensus(const Tiling& tiling, size_t examples,
                                  const dlx::SearchOptions& options) {
  if (!AreasCanMatch(tiling)) return Census();
  CensusTaker taker(tiling, options);
  if (absl::Status status = taker.Prepare(); !status.ok()) return status;
  return std::move(taker).Count(examples);
}

absl::StatusOr<Census> FindPacking(const Tiling& tiling,
                                   const dlx::SearchOptions& options) {
  if (!AreasCanMatch(tiling)) return Census();
  CensusTaker taker(tiling, options);
  if (absl::Status status = taker.Prepare(); !status.ok()) return status;
  return std::move(taker).First();
}

}  // namespace gavotte::tile

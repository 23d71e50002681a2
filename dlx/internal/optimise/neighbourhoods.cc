#include "dlx/internal/optimise/neighbourhoods.h"

#include <algorithm>
#include <bit>
#include <iterator>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

template <typename List>
auto AnyOf(const List& list, base::Random& random) {
  return list[random.Below(static_cast<int>(list.size()))];
}

Solution Without(const Solution& some, const Solution& others) {
  Solution rest;
  std::ranges::set_difference(some, others, std::back_inserter(rest));
  return rest;
}

}  // namespace

Neighbourhoods::Neighbourhoods(const Instance& instance,
                               std::span<const int64_t> costs)
    : instance_(instance), costs_(costs), columns_(ColumnsOf(instance)) {
  for (const auto& [primary, need, room, uses] : columns_)
    kinds_.push_back((need > 0 ? 1 : 0) + (room > 1 ? 2 : 0) +
                     (need == room ? 4 : 0) +
                     8 * std::bit_width(uses.size() / 4));
}

// The dearer of two.
OptionId Neighbourhoods::PickSeed(const Solution& solution,
                                  base::Random& random) const {
  const OptionId first = AnyOf(solution, random);
  const OptionId second = AnyOf(solution, random);
  return costs_[second] > costs_[first] ? second : first;
}

Assumptions Neighbourhoods::Pick(const Solution& solution, size_t size,
                                 bool must_differ, base::Random& random) const {
  if (solution.empty()) return {};
  size = std::min(size, solution.size());
  std::vector<std::vector<OptionId>> holders(columns_.size());
  std::vector<bool> is_free(instance_.num_options());
  for (const OptionId option : solution) {
    // One with a single item only takes up its slack, and is always free.
    is_free[option] = instance_.option(option).size() == 1;
    if (is_free[option]) continue;
    for (const Entry entry : instance_.option(option))
      holders[IndexOf(entry.item)].push_back(option);
  }
  std::vector<OptionId> freed;
  const auto release = [&](OptionId option) {
    if (!is_free[option]) freed.push_back(option);
    is_free[option] = true;
  };
  const uint64_t heeded = random.Next();
  const auto is_heeded = [&](int32_t item) {
    return (heeded >> kinds_[item] % 64 & 1) != 0;
  };
  const bool frees_all_holders = random.OneIn(2);
  std::vector<OptionId> seeds;
  for (size_t step = 0, idle = 0;
       freed.size() < size && step < size * tuning::kStepsPerFreedOption;
       ++step) {
    if (idle % tuning::kIdleStepsPerSeed == 0 && (idle > 0 || freed.empty()))
      release(seeds.emplace_back(PickSeed(solution, random)));
    const size_t before = freed.size();
    const OptionId from =
        freed.empty() || step == 0 ? seeds.back() : AnyOf(freed, random);
    const int32_t shared = IndexOf(AnyOf(instance_.option(from), random).item);
    const OptionId other = step == 0 || is_heeded(shared)
                               ? AnyOf(columns_[shared].uses, random).option
                               : from;
    for (const Entry entry : instance_.option(other)) {
      const std::vector<OptionId>& in_the_way = holders[IndexOf(entry.item)];
      if (in_the_way.empty() || (step > 0 && !is_heeded(IndexOf(entry.item))))
        continue;
      if (frees_all_holders && in_the_way.size() <= size) {
        std::ranges::for_each(in_the_way, release);
      } else {
        release(AnyOf(in_the_way, random));
      }
    }
    idle = freed.size() > before ? 0 : idle + 1;
  }
  Assumptions assumptions;
  std::ranges::copy_if(solution, std::back_inserter(assumptions.forced),
                       [&](OptionId option) { return !is_free[option]; });
  if (must_differ)
    assumptions.forbidden.push_back(freed.empty() ? seeds[0] : freed[0]);
  return assumptions;
}

Solution WithChanges(const Solution& target, const Solution& before,
                     const Solution& after) {
  Solution changed;
  std::ranges::set_union(Without(target, Without(before, after)),
                         Without(after, before), std::back_inserter(changed));
  return changed;
}

}  // namespace gavotte::dlx::internal

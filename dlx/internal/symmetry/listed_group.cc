#include "dlx/internal/symmetry/listed_group.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gavotte::dlx::internal {

Stop ListedGroup::Generate(int32_t num_options,
                           std::span<const Symmetry> generators,
                           size_t most_bytes, const base::Watchdog& watchdog) {
  const size_t most_members = most_bytes / BytesPerMember(num_options);
  generators_.assign(generators.begin(), generators.end());
  const auto add = [this](const Symmetry& member) {
    const auto [place, is_new] = numbers_.try_emplace(member, order());
    if (is_new) members_.push_back(&place->first);
  };
  Symmetry product(num_options);
  std::iota(product.begin(), product.end(), 0);
  add(product);
  for (int32_t next = 0; next < order(); ++next) {
    if (const std::optional<Stop> stop = watchdog.CheckTime()) return *stop;
    for (const Symmetry& generator : generators) {
      for (OptionId option = 0; option < num_options; ++option)
        product[option] = generator[(*members_[next])[option]];
      add(product);
    }
    if (members_.size() > std::max<size_t>(most_members, 1))
      return Stop::kMemory;
  }
  return Stop::kExhausted;
}

Stop ListedGroup::FindConjugacyClasses(
    const base::Watchdog& watchdog,
    std::vector<ConjugacyClass>& classes) const {
  Partition conjugates(members_.size());
  for (int32_t number = 0; number < order(); ++number) {
    if (const std::optional<Stop> stop = watchdog.CheckTime()) return *stop;
    const Symmetry& member = *members_[number];
    Symmetry conjugate(member.size());
    for (const Symmetry& generator : generators_) {
      for (size_t option = 0; option < member.size(); ++option)
        conjugate[generator[option]] = generator[member[option]];
      conjugates.Join(number, numbers_.at(conjugate));
    }
  }
  for (int32_t number = 0; number < order(); ++number) {
    if (conjugates.Find(number) == number)
      classes.push_back({members_[number], conjugates.SizeOf(number)});
  }
  return Stop::kExhausted;
}

// A solution has far fewer options than the problem, and most members are
// soon seen not to keep the marks.
uint64_t ListedGroup::nodes_per_call() const { return members_.size(); }

Stop ListedGroup::JoinOrbits(std::span<const int32_t> marks, base::Task& task,
                             Partition& orbits) const {
  for (const Symmetry* member : members_) {
    if (std::ranges::equal(marks, *member, {}, {},
                           [&](OptionId image) { return marks[image]; }))
      orbits.JoinAll(*member);
  }
  task.Charge(task.Allow(nodes_per_call()));
  return task.Check().value_or(Stop::kExhausted);
}

Stop ListedGroup::Classify(const Solution& solution, base::Task& /*task*/,
                           Class& found) const {
  found.name = solution;
  int32_t keeping = 0;
  Solution image(solution.size());
  for (const Symmetry* member : members_) {
    for (size_t i = 0; i < solution.size(); ++i)
      image[i] = (*member)[solution[i]];
    std::ranges::sort(image);
    keeping += image == solution ? 1 : 0;
    if (image < found.name) found.name = image;
  }
  found.size = order() / std::max(keeping, 1);
  return Stop::kExhausted;
}

}  // namespace gavotte::dlx::internal

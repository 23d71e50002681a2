#include "dlx/internal/symmetry/graph_group.h"

#include <map>
#include <tuple>
#include <utility>

namespace gavotte::dlx::internal {

std::vector<int32_t> KindsOfOptions(const Problem& problem,
                                    const SearchOptions& options) {
  std::vector<int32_t> kinds(problem.num_options());
  for (const OptionId option : options.forced) kinds[option] |= 1;
  for (const OptionId option : options.forbidden) kinds[option] |= 2;
  std::map<std::pair<int32_t, int64_t>, int32_t> numbers;
  for (OptionId option = 0; option < problem.num_options(); ++option)
    kinds[option] =
        numbers
            .try_emplace({kinds[option], problem.cost(option)}, numbers.size())
            .first->second;
  return kinds;
}

GraphGroup::GraphGroup(const Problem& problem, const SearchOptions& options)
    : graph_(ProblemData::Of(problem).instance),
      kinds_(KindsOfOptions(problem, options)) {}

Stop GraphGroup::FindGenerators(base::Task& task,
                                std::vector<Symmetry>& generators) {
  const GraphAnswer answer = Search({}, task, /*with_canonical_form=*/false);
  if (answer.stop != Stop::kExhausted) return answer.stop;
  order_ = answer.order;
  nodes_per_call_ = answer.nodes;
  for (const std::vector<int>& generator : answer.generators)
    generators.push_back(graph_.OptionImages(generator));
  return Stop::kExhausted;
}

Stop GraphGroup::JoinOrbits(std::span<const int32_t> marks, base::Task& task,
                            Partition& orbits) const {
  const GraphAnswer answer = Search(marks, task, /*with_canonical_form=*/false);
  for (const std::vector<int>& generator : answer.generators)
    orbits.JoinAll(graph_.OptionImages(generator));
  return answer.stop;
}

Stop GraphGroup::Classify(const Solution& solution, base::Task& task,
                          Class& found) const {
  std::vector<int32_t> marks(kinds_.size(), 1);
  for (const OptionId option : solution) marks[option] = 0;
  GraphAnswer answer = Search(marks, task, /*with_canonical_form=*/true);
  found = {std::move(answer.canonical_form), order_ / answer.order};
  return answer.stop;
}

GraphAnswer GraphGroup::Search(std::span<const int32_t> marks, base::Task& task,
                               bool with_canonical_form) const {
  std::vector<int32_t> kinds = kinds_;
  for (size_t option = 0; option < marks.size(); ++option)
    kinds[option] = kMarks * kinds[option] + marks[option];
  GraphAnswer answer =
      graph_.Search(task.Remaining(), kinds, with_canonical_form);
  task.Charge(answer.nodes);
  return answer;
}

}  // namespace gavotte::dlx::internal

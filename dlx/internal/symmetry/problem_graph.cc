#include "dlx/internal/symmetry/problem_graph.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

Graph GraphOf(size_t vertices, const std::vector<std::pair<int, int>>& edges) {
  Graph graph{std::vector<size_t>(vertices), std::vector<int>(vertices),
              std::vector<int>(2 * edges.size())};
  for (const auto& [a, b] : edges) {
    ++graph.starts[a];
    ++graph.starts[b];
  }
  for (size_t before = 0; size_t& start : graph.starts)
    before += std::exchange(start, before);
  for (const auto& [a, b] : edges) {
    graph.neighbours[graph.starts[a] + graph.degrees[a]++] = b;
    graph.neighbours[graph.starts[b] + graph.degrees[b]++] = a;
  }
  return graph;
}

}  // namespace

ProblemGraph::ProblemGraph(const Instance& instance)
    : columns_(ColumnsOf(instance)),
      first_option_(instance.num_items()),
      num_options_(instance.num_options()),
      nodes_per_step_(NodesPerStep(instance)) {
  const std::vector<int32_t> twins = EarlierTwins(columns_);
  std::map<std::tuple<bool, int32_t, int32_t, int32_t>, int32_t> item_colours;
  std::vector<std::pair<int, int>> edges;
  edges.reserve(instance.entries.size());
  int vertices = first_option_ + num_options_;
  for (int item = 0; item < first_option_; ++item) {
    const auto& [primary, need, room, uses] = columns_[item];
    colours_.push_back(item_colours
                           .try_emplace({primary, need, room, twins[item]},
                                        item_colours.size())
                           .first->second);
    const int first_shade = vertices;
    for (const auto [option, shade] : uses) {
      const int end = shade == 0 ? item : first_shade + shade - 1;
      if (end == vertices) edges.emplace_back(item, vertices++);
      edges.emplace_back(first_option_ + option, end);
    }
  }
  const auto colour_of_shades = static_cast<int32_t>(item_colours.size());
  colours_.resize(first_option_ + num_options_, colour_of_shades + 1);
  colours_.resize(vertices, colour_of_shades);
  graph_ = GraphOf(vertices, edges);
}

uint64_t ProblemGraph::NodesPerStep(const Instance& instance) {
  return 1 + (instance.entries.size() + instance.items.size()) /
                 tuning::kEdgesPerNode;
}

GraphAnswer ProblemGraph::Search(const Limits& limits,
                                 std::span<const int32_t> kinds,
                                 bool with_canonical_form) const {
  GraphQuestion question{graph_, colours_, with_canonical_form, nodes_per_step_,
                         limits};
  for (size_t option = 0; option < kinds.size(); ++option)
    question.colours[first_option_ + option] += kinds[option];
  return FindAutomorphisms(question);
}

std::vector<OptionId> ProblemGraph::OptionImages(
    const std::vector<int>& generator) const {
  std::vector<OptionId> images(num_options_);
  for (OptionId option = 0; option < num_options_; ++option)
    images[option] = OptionImage(generator, option);
  return images;
}

}  // namespace gavotte::dlx::internal

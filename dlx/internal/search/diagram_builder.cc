#include "dlx/internal/search/diagram_builder.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "dlx/base/natural.h"
#include "dlx/base/watchdog.h"
#include "dlx/internal/search/arrangement.h"
#include "dlx/internal/search/memo_counter.h"
#include "dlx/internal/search/memo_nodes.h"
#include "dlx/internal/search/memo_table.h"
#include "dlx/internal/search/probing.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class DiagramBuilder {
 public:
  DiagramBuilder(const SearchOptions& options, const base::Watchdog& watchdog,
                 BuiltDiagram& built)
      : options_(options),
        watchdog_(watchdog),
        built_(built),
        data_(built.data) {}

  uint32_t AddNode(OptionId option, uint32_t with, uint32_t without) {
    if (with == DiagramData::kNoSolution) return without;
    data_.nodes.push_back({option, with, without});
    base::Natural count = data_.counts[with] + data_.counts[without];
    // Marginals need a second number for each node, and vectors double.
    bytes_ += 2 * (sizeof(DiagramData::Node) + count.bytes());
    data_.counts.push_back(std::move(count));
    return static_cast<uint32_t>(data_.nodes.size() - 1);
  }

  // Each solution of the part goes on with one of the diagram so far. The
  // part's `original` must be numbered as the problem is.
  void Prepend(const Part& part, const MemoSettings& trial) {
    nodes_per_check_ = tuning::MemoNodesPerCheck(part.instance.entries.size());
    MemoNodes nodes(part.instance);
    NodeWalk& walk = nodes.walk();
    MemoTable table;
    double plain_nodes = 0;
    levels_.assign(1, {});
    for (Choice choice = nodes.Reset();; ++built_.nodes, ++plain_nodes) {
      const int depth = static_cast<int>(levels_.size()) - 1;
      std::optional<uint32_t> found;
      if (choice.degree == 0 || choice.degree == Choice::kSolved) {
        found = choice.degree == 0 ? DiagramData::kNoSolution : data_.root;
      } else if (MemoTable::Ticket ticket; choice.degree > 1) {
        if (const auto known = table.Find(walk.Key(depth), ticket)) {
          found = known->word;
          plain_nodes += known->plain_nodes;
        } else {
          levels_.push_back({choice, path_.size(), ticket, plain_nodes});
        }
      }
      while (found) {
        Level& level = levels_.back();
        EndBranch(level, *std::exchange(found, std::nullopt));
        if (level.rest.degree > 0) break;
        if (levels_.size() == 1) {
          data_.root = level.node;
          return;
        }
        table.Store(level.ticket,
                    {level.node, plain_nodes - level.plain_nodes_before});
        found = level.node;
        levels_.pop_back();
      }
      if (MustStop(table, trial, plain_nodes)) return;

      // As in the memoised count, only the first step of a branch goes deeper.
      Level& level = levels_.back();
      const int to = static_cast<int>(levels_.size()) - 1;
      const bool begins = to > 0 && path_.size() == level.path_size;
      const int32_t item = begins ? level.rest.item : choice.item;
      if (begins) level.rest.DropBranch();
      const OptionId option = walk.Withdraw(begins ? to - 1 : to, item);
      path_.push_back(option < 0 ? -1 : part.original[option]);
      choice = walk.Step(begins ? to - 1 : to, to, option, item, kAnyPenalty);
    }
  }

 private:
  // A branching node. The first level is only there to collect the result.
  struct Level {
    Choice rest;
    size_t path_size = 0;
    MemoTable::Ticket ticket;
    double plain_nodes_before = 0;
    uint32_t node = DiagramData::kNoSolution;  // For the branches so far.
  };

  // The steps since the level have led to the solutions of `node`.
  void EndBranch(Level& level, uint32_t node) {
    for (; path_.size() > level.path_size + 1; path_.pop_back()) {
      if (path_.back() >= 0)
        node = AddNode(path_.back(), node, DiagramData::kNoSolution);
    }
    const OptionId first = path_.size() > level.path_size ? path_.back() : -1;
    path_.resize(level.path_size);
    if (first >= 0) {
      level.node = AddNode(first, node, level.node);
      return;
    }
    // The branch that takes no option comes last, but must be at the far end of
    // the chain. So the chain is made again on top of it.
    for (uint32_t old = level.node; old != DiagramData::kNoSolution;
         old = data_.nodes[old].without)
      node = AddNode(data_.nodes[old].option, data_.nodes[old].with, node);
    level.node = node;
  }

  bool MustStop(const MemoTable& table, const MemoSettings& trial,
                double plain_nodes) {
    if (bytes_ + table.bytes() > max_bytes_) {
      built_.stop = Stop::kMemory;
    } else if (built_.nodes >= check_at_) {
      check_at_ =
          built_.nodes + watchdog_.Allow(built_.nodes, nodes_per_check_);
      if (options_.on_progress) options_.on_progress(built_.nodes);
      built_.stop =
          watchdog_.Check(built_.nodes)
              .value_or(trial.Pays(built_.nodes, plain_nodes) ? Stop::kExhausted
                                                              : Stop::kLimit);
    }
    return built_.stop != Stop::kExhausted;
  }

  const SearchOptions& options_;
  const base::Watchdog& watchdog_;
  BuiltDiagram& built_;
  DiagramData& data_;
  const size_t max_bytes_ = MemoTable::Allowance(options_.memo_bytes);
  size_t bytes_ = 0;
  uint64_t nodes_per_check_ = 0;
  uint64_t check_at_ = 0;
  std::vector<Level> levels_;
  std::vector<OptionId> path_;  // -1 for a step that closes an item.
};

}  // namespace

BuiltDiagram BuildDiagramOf(const Problem& problem,
                            const SearchOptions& options, bool may_give_up) {
  const base::Watchdog watchdog(options.limits);
  BuiltDiagram built;
  built.data.num_options = problem.num_options();
  const Root root(problem, options);
  if (root.is_refuted()) return built;
  DiagramBuilder builder(options, watchdog, built);
  built.data.root = DiagramData::kEmptySolution;
  for (const OptionId option : root.Settled())
    built.data.root =
        builder.AddNode(option, built.data.root, DiagramData::kNoSolution);
  std::vector<Part> parts =
      IndependentParts(root.instance(), /*reorder=*/true, watchdog);
  for (Part& part : parts) {
    if (const std::optional<Stop> stop = watchdog.CheckTime()) {
      built.stop = *stop;
      break;
    }
    for (OptionId& option : part.original)
      option = root.residual().original_options()[option];
    // A list of the solutions of several parts would have all their
    // combinations.
    MemoSettings trial;
    if (may_give_up && parts.size() == 1)
      trial.trial_nodes = MemoTrialNodes(
          part.instance,
          Probe(part.instance, tuning::kMemoTrialProbes, 0, watchdog).nodes);
    builder.Prepend(part, trial);
    if (built.stop != Stop::kExhausted ||
        built.data.root == DiagramData::kNoSolution)
      break;
  }
  built.data.solutions = built.data.counts[built.data.root].ToMpz();
  return built;
}

}  // namespace gavotte::dlx::internal

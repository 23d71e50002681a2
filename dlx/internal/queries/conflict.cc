#include "dlx/internal/queries/conflict.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/queries/few.h"
#include "dlx/internal/queries/rotation.h"
#include "dlx/internal/search/parity.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class ConflictSearch {
 public:
  // `instance` comes from a `Residual`.
  ConflictSearch(const Instance& instance, const SearchOptions& options,
                 const base::Watchdog& watchdog)
      : instance_(instance),
        options_(options),
        watchdog_(watchdog),
        waived_(instance) {}

  ConflictResult Run() && {
    std::vector<Item>& items = result_.items;
    for (int32_t item = 0; item < instance_.num_items(); ++item) {
      if (instance_.items[item].need > 0) items.push_back(Item{item});
    }
    // No conflict is plainer than an item with too few options.
    const std::vector<int32_t> sizes = SizesOfItems(instance_);
    for (const Item item : items) {
      if (sizes[IndexOf(item)] < instance_.items[IndexOf(item)].need)
        return {.items = {item}, .statistics = ByForcedMoves()};
    }
    if (RefuteByParity()) return std::move(result_);
    result_.solvable = Satisfy(items).has_value();
    if (result_.solvable) result_.stop = Stop::kExhausted;
    if (result_.solvable || IsUndecided(result_.stop)) {
      items.clear();
    } else {
      Shrink(items);
    }
    if (IsUndecided(result_.stop)) result_.statistics.ForgetAnswers();
    return std::move(result_);
  }

 private:
  // Such a problem is often far too hard for a search, and so are its parts.
  bool RefuteByParity() {
    if (!ParitySearch::Fits(instance_)) return false;
    const size_t entries = instance_.entries.size();
    ParitySearch search(instance_);
    const uint64_t nodes = watchdog_.Allow(
        0, tuning::kParityNodes + tuning::kParityNodesPerEntry * entries);
    if (nodes == 0) return false;
    result_.nodes = search.Advance(nodes);
    const std::vector<int32_t> odd =
        search.is_done() ? search.OddItems() : std::vector<int32_t>();
    result_.statistics.Add({"parity", 1, result_.nodes});
    if (odd.empty()) return false;
    for (const int32_t item : odd) {
      result_.parity.push_back(Item{item});
      result_.parity_total += instance_.items[item].need;
    }
    result_.items = result_.parity;
    last_node_ =
        result_.nodes +
        std::min<uint64_t>(tuning::kNodesAfterParity,
                           tuning::kEntriesAfterParity / (entries + 1));
    Shrink(result_.items);
    if (result_.stop != Stop::kCancelled && IsUndecided(result_.stop))
      result_.stop = Stop::kLimit;
    result_.statistics.ForgetAnswers();
    if (!IsUndecided(result_.stop))
      result_.statistics.Add({.name = "parity", .answers = 1});
    return true;
  }

  void Shrink(std::vector<Item>& items) {
    Rotation rotation(instance_, watchdog_);
    std::vector<bool> essential(instance_.num_items());
    for (size_t step = (items.size() + 1) / 2;;) {
      std::vector<Item> fewer;
      std::vector<Item> left_out;
      for (const Item item : items)
        (essential[IndexOf(item)] || left_out.size() == step ? fewer : left_out)
            .push_back(item);
      if (left_out.empty()) return;
      // A search that needs no node does not look at the limits.
      result_.stop = watchdog_.Check(0).value_or(Stop::kExhausted);
      if (IsUndecided(result_.stop)) return;
      const std::optional<Solution> chosen = Satisfy(fewer);
      if (IsUndecided(result_.stop)) return;
      if (chosen) {
        if (left_out.size() == 1) essential[IndexOf(left_out[0])] = true;
        rotation.MarkEssential(items, *chosen, essential);
      } else {
        items = std::move(fewer);
      }
      step = chosen ? (left_out.size() + 1) / 2 : 2 * left_out.size();
    }
  }

  // Options that give these items their needs, and overfill none.
  std::optional<Solution> Satisfy(const std::vector<Item>& needed) {
    for (ItemBounds& item : waived_.items) item = {0, item.room, item.room > 1};
    for (const Item item : needed)
      waived_.items[IndexOf(item)] = instance_.items[IndexOf(item)];
    // An option that serves no need can only be in the way.
    Assumptions useful;
    for (OptionId option = 0; option < instance_.num_options(); ++option) {
      if (std::ranges::none_of(instance_.option(option), [this](Entry entry) {
            return waived_.items[IndexOf(entry.item)].need > 0;
          }))
        useful.forbidden.push_back(option);
    }
    residual_.Reduce(waived_, useful);
    const Instance& left = residual_.instance();
    Limits limits = watchdog_.Remaining(result_.nodes);
    if (last_node_)
      limits.max_nodes = std::min(
          limits.max_nodes, *last_node_ - std::min(*last_node_, result_.nodes));
    const FewSolutions few = FindFew(
        left, searchers_.Start(left, options_.engine), 1, options_.engine,
        base::Watchdog(limits), options_.use_symmetry, /*relax_early=*/true);
    result_.nodes += few.nodes;
    result_.statistics.ForgetAnswers();
    result_.statistics.Add(few.statistics);
    result_.stop = IsUndecided(few.stop) ? few.stop : Stop::kExhausted;
    if (options_.on_progress) options_.on_progress(result_.nodes);
    if (few.solutions.empty()) return std::nullopt;
    Solution chosen;
    residual_.Complete(few.solutions[0], chosen);
    return chosen;
  }

  const Instance& instance_;
  const SearchOptions& options_;
  const base::Watchdog& watchdog_;
  Instance waived_;
  Residual residual_;
  Searchers searchers_;
  ConflictResult result_;
  std::optional<uint64_t> last_node_;  // Of the search for fewer items.
};

}  // namespace

ConflictResult FindConflictOf(const Problem& problem,
                              const SearchOptions& options) {
  const base::Watchdog watchdog(options.limits);
  Residual residual;
  if (!residual.Reduce(ProblemData::Of(problem).instance,
                       AssumptionsOf(problem, options)))
    return {.statistics = ByForcedMoves()};
  ConflictResult result =
      ConflictSearch(residual.instance(), options, watchdog).Run();
  for (Item& item : result.items) item = residual.OriginalItem(IndexOf(item));
  for (Item& item : result.parity) item = residual.OriginalItem(IndexOf(item));
  return result;
}

}  // namespace gavotte::dlx::internal

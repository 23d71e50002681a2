#include "dlx/internal/search/conflict.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/search/portfolio.h"
#include "dlx/internal/search/root.h"

namespace gavotte::dlx::internal {
namespace {

class ConflictSearch {
 public:
  ConflictSearch(const Problem& problem, const SearchOptions& options)
      : whole_(ProblemData::Of(problem).instance),
        options_(options),
        watchdog_(options.limits),
        assumptions_(AssumptionsOf(problem, options)),
        waived_(whole_) {}

  ConflictResult Run() && {
    std::vector<Item>& items = result_.items;
    for (int32_t item = 0; item < whole_.num_items(); ++item) {
      if (whole_.items[item].need > 0) items.push_back(Item{item});
    }
    if (!IsRefuted(items)) {
      result_.solvable = !IsUndecided(result_.stop);
      items.clear();
    }
    // The items before `kept` are each needed for the conflict.
    size_t step = items.size() / 2;
    for (size_t kept = 0; kept < items.size() && !IsUndecided(result_.stop);) {
      step = std::clamp<size_t>(step, 1, items.size() - kept);
      std::vector<Item> fewer = items;
      const auto first = fewer.begin() + static_cast<ptrdiff_t>(kept);
      fewer.erase(first, first + static_cast<ptrdiff_t>(step));
      if (IsRefuted(fewer)) {
        items = std::move(fewer);
        step *= 2;
      } else {
        kept += step == 1 ? 1 : 0;
        step /= 2;
      }
    }
    return std::move(result_);
  }

 private:
  // Whether it is proved that these items cannot all have their needs.
  bool IsRefuted(std::span<const Item> needed) {
    for (ItemBounds& item : waived_.items)
      item = {0, item.room, item.primary && item.room != 1};
    for (const Item item : needed)
      waived_.items[IndexOf(item)] = whole_.items[IndexOf(item)];
    // An option that serves no need can only be in the way.
    Assumptions assumptions = assumptions_;
    if (!residual_.Reduce(waived_, assumptions)) return true;
    const Instance& left = residual_.instance();
    for (OptionId option = 0; option < left.num_options(); ++option) {
      if (std::ranges::none_of(left.option(option), [&](Entry entry) {
            return left.items[IndexOf(entry.item)].need > 0;
          }))
        assumptions.forbidden.push_back(residual_.original_options()[option]);
    }
    residual_.Reduce(waived_, assumptions);
    const FewSolutions few = FindFew(
        left, searchers_.Start(left, options_.engine), 1, options_.engine,
        base::Watchdog(watchdog_.Remaining(result_.nodes)));
    result_.nodes += few.nodes;
    if (options_.on_progress) options_.on_progress(result_.nodes);
    // A search that needs no node does not look at the limits.
    const bool refuted = few.stop == Stop::kExhausted && few.solutions.empty();
    result_.stop = IsUndecided(few.stop)
                       ? few.stop
                       : watchdog_.Check(0).value_or(Stop::kExhausted);
    return refuted;
  }

  const Instance& whole_;
  const SearchOptions& options_;
  const base::Watchdog watchdog_;
  const Assumptions assumptions_;
  Instance waived_;
  Residual residual_;
  Searchers searchers_;
  ConflictResult result_;
};

}  // namespace

ConflictResult FindConflictOf(const Problem& problem,
                              const SearchOptions& options) {
  return ConflictSearch(problem, options).Run();
}

}  // namespace gavotte::dlx::internal

#include "dlx/internal/optimise/cheapest.h"

#include <algorithm>
#include <atomic>
#include <set>

#include "dlx/base/watchdog.h"
#include "dlx/internal/engines/searcher.h"
#include "dlx/internal/optimise/pricing.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

using Costed = std::pair<int64_t, Solution>;

// Threads find solutions in no fixed order, yet the result must be fixed. If
// few tie for the last place, all are found, and the first by their options
// win. If many do, a second search in a fixed order picks among them.
class CheapestSearch {
 public:
  CheapestSearch(const Instance& instance, std::span<const int64_t> costs,
                 size_t wanted, const DriverSettings& settings)
      : costs_(costs),
        wanted_(wanted),
        settings_(settings),
        watchdog_(settings.limits),
        pricing_(Price(instance, costs, watchdog_)) {}

  Cheapest Run() {
    Deepen();
    if (!IsUndecided(stop_) && HasTooManyTies()) PickAmongTies();
    return {{best_.begin(), best_.end()},
            IsUndecided(stop_) ? stop_ : Stop::kExhausted,
            nodes_};
  }

 private:
  // Searches under a growing cap on the penalties, which avoids the costly
  // solutions that plain branch and bound meets first. Shorter searches of the
  // plain instance, without a cap, take turns with it. They find a fallback for
  // a time-out, and win where the costs prune little.
  void Deepen() {
    const std::vector<int64_t>& penalties = pricing_.tight.instance.penalties;
    const auto first = std::upper_bound(penalties.begin(), penalties.end(), 0);
    int64_t cap =
        first == penalties.end()
            ? kAnyPenalty
            : first[(penalties.end() - first) / tuning::kFirstCapQuantile] / 2 +
                  1;
    uint64_t last_nodes = 0;
    int slow_growth = 0;
    for (uint64_t turn = FirstTurn();; turn *= tuning::kCheapestTurnGrowth) {
      if (Search(pricing_.plain, kAnyPenalty,
                 turn / tuning::kUncappedTurnShare) != Stop::kLimit)
        return;
      for (const uint64_t end = nodes_ + turn; nodes_ < end;) {
        const uint64_t before = nodes_;
        if (Search(pricing_.tight, cap, turn) == Stop::kLimit) break;
        if (IsUndecided(stop_) || Needed() <= cap) return;
        slow_growth =
            nodes_ - before < 2 * last_nodes + tuning::kNegligibleNodes
                ? slow_growth + 1
                : 0;
        last_nodes = nodes_ - before;
        // A cap so high that growing might overflow is as good as none.
        cap = cap > kAnyPenalty / 32
                  ? kAnyPenalty
                  : cap +
                        (cap / tuning::kCapGrowthDivisor
                         << std::min(slow_growth, tuning::kMostCapDoublings)) +
                        1;
      }
    }
  }

  uint64_t FirstTurn() const {
    return tuning::FirstCheapestTurn(pricing_.plain.instance.entries.size());
  }

  // Returns `kLimit` if its turn ran out.
  Stop Search(const PricedInstance& priced, int64_t cap, uint64_t turn) {
    std::atomic<int64_t> allowance = std::min(cap, Needed());
    return Drive(priced, allowance, turn, /*in_order=*/false,
                 [&](const Solution& found) {
                   Keep(Translate(priced, found));
                   allowance = std::min(cap, Needed());
                   return true;
                 });
  }

  void PickAmongTies() {
    const int64_t last_cost = best_.rbegin()->first;
    const std::atomic<int64_t> allowance = pricing_.AllowanceFor(last_cost);
    for (uint64_t turn = FirstTurn(); !IsUndecided(stop_);
         turn *= tuning::kCheapestTurnGrowth) {
      for (const PricedInstance* priced : {&pricing_.tight, &pricing_.plain}) {
        std::set<Costed> picked(best_.begin(),
                                best_.lower_bound({last_cost, {}}));
        Drive(*priced, allowance, turn, /*in_order=*/true,
              [&](const Solution& found) {
                if (Costed costed = Translate(*priced, found);
                    costed.first == last_cost)
                  picked.insert(std::move(costed));
                return picked.size() < wanted_;
              });
        if (picked.size() < wanted_) continue;
        best_ = std::move(picked);
        return;
      }
    }
  }

  Stop Drive(const PricedInstance& priced,
             const std::atomic<int64_t>& allowance, uint64_t turn,
             bool in_order, std::function<bool(const Solution&)> on_solution) {
    DriverSettings settings = settings_;
    settings.limits = watchdog_.Remaining(nodes_);
    settings.rough_nodes = turn;
    settings.allowance = &allowance;
    settings.in_order = in_order;
    if (in_order) settings.threads = 1;  // So that a turn always ends alike.
    settings.on_solution = std::move(on_solution);
    if (settings.on_progress)
      settings.on_progress = [this](uint64_t nodes) {
        settings_.on_progress(nodes_ + nodes);
      };
    // Leaving out what is too dear anyway makes the engines' sets narrower.
    Assumptions affordable;
    const std::vector<int64_t>& penalties = priced.instance.penalties;
    for (auto option = static_cast<OptionId>(penalties.size()) - 1;
         option >= 0 && penalties[option] > allowance; --option) {
      affordable.forbidden.push_back(option);
    }
    const DriverResult result =
        internal::Drive(priced.instance, {std::move(affordable)}, settings);
    nodes_ += result.nodes;
    return stop_ = result.stop;
  }

  Costed Translate(const PricedInstance& priced, const Solution& found) const {
    Costed costed;
    for (const OptionId option : found) {
      if (priced.original[option] < 0) continue;
      costed.second.push_back(priced.original[option]);
      costed.first += costs_[costed.second.back()];
    }
    std::sort(costed.second.begin(), costed.second.end());
    return costed;
  }

  void Keep(Costed costed) {
    if (!best_.insert(std::move(costed)).second || best_.size() <= wanted_)
      return;
    Costed extra = std::move(best_.extract(std::prev(best_.end())).value());
    if (!ties_.empty() && ties_.begin()->first > best_.rbegin()->first)
      ties_.clear();
    if (extra.first == best_.rbegin()->first && !HasTooManyTies())
      ties_.insert(std::move(extra));
  }

  bool HasTooManyTies() const { return ties_.size() >= tuning::kTiesKept; }

  // The allowance that still admits every solution of interest.
  int64_t Needed() const {
    if (best_.size() < wanted_) return kAnyPenalty;
    return pricing_.AllowanceFor(best_.rbegin()->first -
                                 (HasTooManyTies() ? 1 : 0));
  }

  const std::span<const int64_t> costs_;
  const size_t wanted_;
  const DriverSettings& settings_;
  const base::Watchdog watchdog_;
  const Pricing pricing_;
  std::set<Costed> best_;
  std::set<Costed> ties_;  // Others that cost as much as the last of the best.
  Stop stop_ = Stop::kExhausted;
  uint64_t nodes_ = 0;
};

}  // namespace

Cheapest FindCheapestOf(const Instance& instance,
                        std::span<const int64_t> costs, size_t wanted,
                        const DriverSettings& settings) {
  return CheapestSearch(instance, costs, wanted, settings).Run();
}

}  // namespace gavotte::dlx::internal

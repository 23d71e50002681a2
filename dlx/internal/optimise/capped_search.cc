#include "dlx/internal/optimise/capped_search.h"

#include <algorithm>
#include <set>
#include <utility>

#include "dlx/internal/engines/searcher.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

int64_t FirstCap(const std::vector<int64_t>& penalties) {
  const auto first = std::upper_bound(penalties.begin(), penalties.end(), 0);
  if (first == penalties.end()) return kAnyPenalty;
  return first[(penalties.end() - first) / tuning::kFirstCapQuantile] / 2 + 1;
}

Solution Translate(const PricedInstance& priced, const Solution& found) {
  Solution solution;
  for (const OptionId option : found) {
    if (priced.original[option] >= 0)
      solution.push_back(priced.original[option]);
  }
  return solution;
}

}  // namespace

CappedSearch::CappedSearch(const Instance& instance, Incumbents& incumbents,
                           size_t most_pricing_rounds,
                           const base::Watchdog& watchdog)
    : incumbents_(incumbents),
      pricing_(
          Price(instance, incumbents.costs(), most_pricing_rounds, watchdog)),
      cap_(FirstCap(pricing_.tight.instance.penalties)) {}

void CappedSearch::Begin(const DriverSettings& settings) {
  settings_ = settings;
  watchdog_ = base::Watchdog(settings.limits);
  first_node_ = nodes_;
}

// The cap avoids the costly solutions that plain branch and bound meets first.
// A short search of the plain instance, without a cap, comes before it. That
// wins where the costs prune little.
Stop CappedSearch::Advance(uint64_t turn, const DriverSettings& settings) {
  Begin(settings);

  if (const Stop stop = Search(pricing_.plain, kAnyPenalty,
                               turn / tuning::kUncappedTurnShare);
      stop != Stop::kLimit)
    return stop;
  for (const uint64_t end = work_ + turn; work_ < end;) {
    const uint64_t before = nodes_;
    if (const Stop stop = Search(pricing_.tight, cap_, turn);
        stop != Stop::kExhausted || Needed() <= cap_)
      return stop;
    proved_penalty_ = cap_ + 1;
    slow_growth_ =
        nodes_ - before < 2 * nodes_under_last_cap_ + tuning::kNegligibleNodes
            ? slow_growth_ + 1
            : 0;
    nodes_under_last_cap_ = nodes_ - before;
    // A cap so high that growing might overflow is as good as none.
    cap_ = cap_ > kAnyPenalty / 32
               ? kAnyPenalty
               : cap_ +
                     (cap_ / tuning::kCapGrowthDivisor
                      << std::min(slow_growth_, tuning::kMostCapDoublings)) +
                     1;
  }
  return Stop::kLimit;
}

// Returns `kLimit` if its turn ran out.
Stop CappedSearch::Search(const PricedInstance& priced, int64_t cap,
                          uint64_t turn) {
  std::atomic<int64_t> allowance = std::min(cap, Needed());
  return Drive(priced, allowance, turn, /*in_order=*/false,
               [&](const Solution& found) {
                 incumbents_.Offer(Translate(priced, found));
                 allowance = std::min(cap, Needed());
                 return true;
               });
}

Stop CappedSearch::PickAmongTies(uint64_t first_turn,
                                 const DriverSettings& settings) {
  if (!incumbents_.HasManyTies()) return Stop::kExhausted;
  Begin(settings);
  const std::set<Incumbents::Costed>& best = incumbents_.best();
  const int64_t last_cost = best.rbegin()->first;
  const std::atomic<int64_t> allowance = pricing_.AllowanceFor(last_cost);
  for (uint64_t turn = first_turn;; turn *= tuning::kCheapestTurnGrowth) {
    for (const PricedInstance* priced : {&pricing_.tight, &pricing_.plain}) {
      std::set<Incumbents::Costed> picked(best.begin(),
                                          best.lower_bound({last_cost, {}}));
      const Stop stop = Drive(
          *priced, allowance, turn, /*in_order=*/true,
          [&](const Solution& found) {
            if (auto costed = incumbents_.WithCost(Translate(*priced, found));
                costed.first == last_cost)
              picked.insert(std::move(costed));
            return picked.size() < incumbents_.wanted();
          });
      if (IsUndecided(stop)) return stop;
      if (picked.size() < incumbents_.wanted()) continue;
      incumbents_.Replace(std::move(picked));
      return Stop::kExhausted;
    }
  }
}

Stop CappedSearch::Drive(const PricedInstance& priced,
                         const std::atomic<int64_t>& allowance, uint64_t turn,
                         bool in_order,
                         std::function<bool(const Solution&)> on_solution) {
  DriverSettings settings = settings_;
  settings.limits = watchdog_.Remaining(nodes_ - first_node_);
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
  const uint64_t work_per_node =
      1 + (penalties.size() - affordable.forbidden.size()) /
              tuning::kOptionsPerCappedWork;
  // The searches in order take no turn in the race, so their length is in plain
  // nodes.
  settings.rough_nodes = in_order ? turn : turn / work_per_node;
  Jobs jobs(std::move(affordable));
  const DriverResult result = Driver(priced.instance, jobs).Advance(settings);
  nodes_ += result.nodes;
  work_ += result.nodes * work_per_node;
  return result.stop;
}

// The allowance that still admits every solution of interest.
int64_t CappedSearch::Needed() const {
  const int64_t most = incumbents_.MostToImprove();
  if (most == kAnyCost) return kAnyPenalty;
  const bool seeks_ties = incumbents_.best().size() == incumbents_.wanted() &&
                          !incumbents_.HasManyTies();
  return pricing_.AllowanceFor(seeks_ties ? most + 1 : most);
}

}  // namespace gavotte::dlx::internal

#include "dlx/internal/search/probing.h"

#include <algorithm>

#include "dlx/base/random.h"
#include "dlx/internal/search/forced_moves.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

Propagation Propagate(const Instance& instance) {
  ProbeLinks links;
  links.Reset(instance);
  const auto find_starved = [&] {
    for (int32_t item = 0; item < instance.num_items(); ++item) {
      if (links.degree(item) <= 0) return item;
    }
    return -1;
  };
  // An item that lacks options before any move is the best one to report.
  if (const int32_t item = find_starved(); item >= 0)
    return {.starved_item = item};
  bool alive = true;
  uint64_t steps = 0;
  NextBranching(links, alive, steps);
  return {{links.chosen().begin(), links.chosen().end()},
          alive ? -1 : find_starved()};
}

ProbeMeans Probe(const Instance& instance, uint64_t probes, uint64_t seed,
                 const base::Watchdog& watchdog) {
  const uint64_t most_work =
      tuning::kEntriesPerProbe * std::min<uint64_t>(probes, UINT32_MAX);
  ProbeLinks links;
  base::Random random(seed);
  ProbeMeans sums;
  long double heaviest = 0;
  for (uint64_t work = 0, nodes = 0;
       sums.probes == 0 || (sums.probes < probes && work < most_work);
       ++sums.probes, work += instance.entries.size()) {
    if (sums.probes > 0)
      sums.stop = watchdog.Check(nodes).value_or(Stop::kExhausted);
    if (sums.stop != Stop::kExhausted) break;
    links.Reset(instance);
    bool alive = true;
    for (long double weight = 1;;) {
      uint64_t steps = 0;
      const int32_t item = NextBranching(links, alive, steps);
      sums.nodes += weight * steps;
      nodes += steps + 1;
      if (item < 0) {
        sums.solutions += alive ? weight : 0;
        if (weight > heaviest)
          sums.heaviest_walk.assign(links.chosen().begin(),
                                    links.chosen().end());
        heaviest = std::max(heaviest, weight);
        break;
      }
      ProbeLinks::Branching branching = links.Branch(item);
      weight = std::min(weight * branching.untried, 1e4000L);
      sums.nodes += weight;
      for (int turn = random.Below(branching.untried); turn >= 0; --turn)
        links.Advance(branching);
      alive = links.Take(branching);
    }
  }
  sums.nodes /= sums.probes;
  sums.solutions /= sums.probes;
  return sums;
}

}  // namespace gavotte::dlx::internal

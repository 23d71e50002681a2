#include "dlx/internal/methods/cheapest_task.h"

#include <algorithm>
#include <atomic>

#include "dlx/base/threads.h"

namespace gavotte::dlx::internal {

std::optional<int64_t> CheapestTask::BestCost() const {
  if (incumbents.best().empty()) return std::nullopt;
  return incumbents.best().begin()->first;
}

int64_t CheapestTask::LowerBound() const {
  int64_t bound = least;
  if (tree) bound = std::max(bound, tree->LeastCost());
  if (capped) bound = std::max(bound, capped->LeastCost());
  return std::min({bound, most, BestCost().value_or(kAnyCost)});
}

void CheapestTask::Report(uint64_t nodes) const {
  if (on_bounds) on_bounds(LowerBound(), BestCost());
  if (settings.on_progress) settings.on_progress(nodes);
}

std::vector<PartAnswer> CheapestTask::Solve(
    std::span<const PartQuestion> parts) {
  std::vector<PartAnswer> answers(parts.size(), {.is_settled = false});
  const uint64_t budget = Allow(kNoLimit);
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t part = next++; part < parts.size(); part = next++) {
      // Each has its own share of a node budget.
      const Limits limits =
          Remaining(budget == kNoLimit ? kNoLimit : budget / parts.size());
      if (!watchdog().IsOutOfTime())
        answers[part] = solve_part(*this, parts[part], limits);
    }
  };
  base::RunOnThreads(std::min(settings.threads, static_cast<int>(parts.size())),
                     work, [&] { next = parts.size(); });
  for (const PartAnswer& answer : answers) {
    Charge(Allow(answer.nodes + 1));
    if (answer.best) incumbents.OfferIfBetter(*answer.best);
  }
  Report(nodes());
  return answers;
}

}  // namespace gavotte::dlx::internal

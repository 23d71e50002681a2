#include "dlx/internal/optimise/incumbents.h"

#include <algorithm>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

int64_t Incumbents::CostOf(const Solution& solution) const {
  int64_t cost = 0;
  for (const OptionId option : solution) cost += costs_[option];
  return cost;
}

Incumbents::Costed Incumbents::WithCost(Solution solution) const {
  std::sort(solution.begin(), solution.end());
  const int64_t cost = CostOf(solution);
  return {cost, std::move(solution)};
}

void Incumbents::Offer(Solution solution) {
  Costed costed = WithCost(std::move(solution));
  if (costed.first > most_ || !best_.insert(std::move(costed)).second ||
      best_.size() <= wanted_)
    return;
  Costed extra = std::move(best_.extract(std::prev(best_.end())).value());
  if (!ties_.empty() && ties_.begin()->first > best_.rbegin()->first)
    ties_.clear();
  if (extra.first == best_.rbegin()->first && !HasManyTies())
    ties_.insert(std::move(extra));
}

bool Incumbents::HasManyTies() const {
  return ties_.size() >= tuning::kTiesKept;
}

}  // namespace gavotte::dlx::internal

// The cheapest solutions so far, which all searches for them share.

#ifndef DLX_INTERNAL_OPTIMISE_INCUMBENTS_H_
#define DLX_INTERNAL_OPTIMISE_INCUMBENTS_H_

#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <utility>

#include "dlx/problem.h"

namespace gavotte::dlx::internal {

inline constexpr int64_t kAnyCost = INT64_MAX;

class Incumbents {
 public:
  using Costed = std::pair<int64_t, Solution>;

  // A solution that costs more than `most` is of no interest.
  Incumbents(std::span<const int64_t> costs, size_t wanted,
             int64_t most = kAnyCost)
      : costs_(costs), wanted_(wanted), most_(most) {}

  int64_t CostOf(const Solution& solution) const;
  // Sorts the options, and adds up their costs.
  Costed WithCost(Solution solution) const;
  // Among equally cheap solutions, the first by their options stay.
  void Offer(Solution solution);
  // This passes over a tie for the last place.
  void OfferIfBetter(const Solution& solution) {
    if (CostOf(solution) <= MostToImprove()) Offer(solution);
  }
  void Replace(std::set<Costed> best) { best_ = std::move(best); }

  std::span<const int64_t> costs() const { return costs_; }
  size_t wanted() const { return wanted_; }
  const std::set<Costed>& best() const { return best_; }

  // The greatest cost at which a further solution would be an improvement.
  int64_t MostToImprove() const {
    return best_.size() < wanted_ ? most_ : best_.rbegin()->first - 1;
  }
  // Whether many others are known that cost as much as the last of the best.
  bool HasManyTies() const;

 private:
  std::span<const int64_t> costs_;
  size_t wanted_;
  int64_t most_;
  std::set<Costed> best_;
  std::set<Costed> ties_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_INCUMBENTS_H_

#include "dlx/internal/engines/weighted/beliefs.h"

#include <algorithm>
#include <array>
#include <limits>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// These keep the product of an option's rivalries within a float.
constexpr float kLeastBid = 1e-4F;
constexpr float kLargestBid = 1e4F;
constexpr int kLongestOption = 6;

}  // namespace

bool Beliefs::Fit(const Instance& instance) {
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    if (instance.option(option).size() > kLongestOption) return false;
  }
  return !instance.has_colours && !HasMultiplicities(instance);
}

// Neighbouring options tend to share an item. Apart, they need not wait for
// each other's arithmetic.
Beliefs::Beliefs(const Instance& instance, base::Random& random)
    : instance_(instance),
      order_(random.Permutation(instance.num_options())),
      bids_(instance.entries.size(), 1),
      is_live_(instance.num_options()) {
  for (const ItemBounds item : instance.items)
    reserve_.push_back(item.need == 0 ? 1 : 0);
}

void Beliefs::Gather(Position& position) {
  position.MarkLive(is_live_);
  live_.resize(order_.size());
  size_t size = 0;
  for (const OptionId option : order_) {
    live_[size] = option;
    size += is_live_[option];
  }
  live_.resize(size);
  totals_ = reserve_;
  for (const OptionId option : live_) {
    const float* bid = &bids_[instance_.option_start[option]];
    for (const Entry& entry : instance_.option(option))
      totals_[IndexOf(entry.item)] += *bid++;
  }
}

OptionId Beliefs::Likeliest(Position& position,
                            std::span<const float> weights) {
  Gather(position);
  OptionId best = live_.front();
  float least = std::numeric_limits<float>::max();
  for (const OptionId option : live_) {
    const std::span<const Entry> entries = instance_.option(option);
    float* const bids = &bids_[instance_.option_start[option]];
    std::array<float, kLongestOption> rivalry;
    float odds_against = 1;
    float weight = 0;
    for (size_t i = 0; i < entries.size(); ++i) {
      const size_t item = IndexOf(entries[i].item);
      rivalry[i] =
          std::max(totals_[item] - tuning::kOwnBidIgnored * bids[i], kLeastBid);
      odds_against *= rivalry[i];
      weight += item < weights.size() ? weights[item] : 0;
    }
    const float odds = 1 / odds_against;
    for (size_t i = 0; i < entries.size(); ++i) {
      // Going only half the way keeps the bids from swinging.
      const float step =
          (std::min(rivalry[i] * odds, kLargestBid) - bids[i]) / 2;
      bids[i] += step;
      totals_[IndexOf(entries[i].item)] += step;
    }
    const float doubt = tuning::kLeastDoubt + 1 / (1 + odds);
    if (doubt * doubt >= least * weight) continue;
    least = doubt * doubt / weight;
    best = option;
  }
  return best;
}

}  // namespace gavotte::dlx::internal

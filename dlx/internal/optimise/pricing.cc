#include "dlx/internal/optimise/pricing.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "dlx/internal/engines/searcher.h"
#include "dlx/internal/optimise/scaling.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Costs are scaled to this many bits. Cutting a penalty only weakens the bound,
// and keeps any sum of them within 63 bits.
constexpr int kCostBits = 30;
constexpr int64_t kMostPenalty = int64_t{1} << 34;

// The bounds that prices rest on. Options may share a coloured item freely.
std::vector<ItemBounds> PricedBounds(const Instance& instance) {
  std::vector<int32_t> sizes(instance.num_items());
  std::vector<ItemBounds> bounds = instance.items;
  for (const Entry& entry : instance.entries) {
    ++sizes[IndexOf(entry.item)];
    if (entry.colour != Colour::kNone) bounds[IndexOf(entry.item)].room = 0;
  }
  for (size_t item = 0; item < bounds.size(); ++item) {
    bounds[item].room =
        std::max(bounds[item].need, std::min(bounds[item].room, sizes[item]));
  }
  return bounds;
}

// Maximises the Lagrangian bound by the volume algorithm (Barahona and Anbil,
// 2000): it steps along an average of subgradients, from the best prices so
// far.
class PriceSearch {
 public:
  PriceSearch(const Instance& instance, const std::vector<ItemBounds>& bounds,
              const std::vector<int64_t>& costs)
      : instance_(instance),
        bounds_(bounds),
        costs_(costs),
        best_(bounds.size()),
        uses_(bounds.size()) {}

  std::vector<int64_t> Run(size_t most_rounds, const base::Watchdog& watchdog) {
    const size_t rounds = std::min(
        most_rounds,
        std::max(tuning::kPricingEntries / (instance_.entries.size() + 1),
                 tuning::kFewestPricingRounds));
    const auto [least, most] =
        std::minmax_element(costs_.begin(), costs_.end());
    double step = costs_.empty()
                      ? 0
                      : static_cast<double>(std::max(*most, -*least)) *
                            tuning::kFirstPriceStep;
    // At this rate, failures can run the step down within the rounds.
    const double decay = 1 - 20.0 / static_cast<double>(rounds + 60);
    double best_bound = Evaluate(best_);
    std::vector<double> usual_uses = uses_;
    std::vector<double> trial(best_.size());
    for (size_t round = 0; round < rounds && step > tuning::kLeastPriceStep &&
                           !watchdog.IsOutOfTime();
         ++round) {
      double steepest = 1e-9;
      for (size_t item = 0; item < trial.size(); ++item) {
        trial[item] = Slope(item, usual_uses[item]);
        steepest = std::max(steepest, std::abs(trial[item]));
      }
      for (size_t item = 0; item < trial.size(); ++item) {
        const double price = best_[item] + step * trial[item] / steepest;
        // The bound has a corner at 0, unless the item's use is exact.
        const bool crosses =
            bounds_[item].need != bounds_[item].room && price * best_[item] < 0;
        trial[item] =
            crosses ? 0
                    : std::clamp<double>(price, -kMostPenalty, kMostPenalty);
      }
      const double bound = Evaluate(trial);
      for (size_t item = 0; item < trial.size(); ++item)
        usual_uses[item] +=
            (uses_[item] - usual_uses[item]) / tuning::kSubgradientsAveraged;
      step *= bound > best_bound ? tuning::kPriceStepGrowth : decay;
      if (bound > best_bound) {
        best_bound = bound;
        best_ = trial;
      }
    }
    std::vector<int64_t> prices(best_.size());
    std::transform(best_.begin(), best_.end(), prices.begin(),
                   [](double price) { return std::llround(price); });
    return prices;
  }

 private:
  double Slope(size_t item, double uses) const {
    const ItemBounds& bounds = bounds_[item];
    if (bounds.room == 0) return 0;
    if (best_[item] != 0)
      return (best_[item] > 0 ? bounds.need : bounds.room) - uses;
    return std::clamp<double>(uses, bounds.need, bounds.room) - uses;
  }

  // Returns the bound at these prices. Also counts how often each item is used
  // by the options that cost less than their items' prices.
  double Evaluate(const std::vector<double>& prices) {
    double bound = 0;
    for (size_t item = 0; item < prices.size(); ++item) {
      bound += prices[item] *
               (prices[item] > 0 ? bounds_[item].need : bounds_[item].room);
      uses_[item] = 0;
    }
    for (OptionId option = 0; option < instance_.num_options(); ++option) {
      auto excess = static_cast<double>(costs_[option]);
      for (const Entry& entry : instance_.option(option))
        excess -= prices[IndexOf(entry.item)];
      if (excess >= 0) continue;
      bound += excess;
      for (const Entry& entry : instance_.option(option))
        ++uses_[IndexOf(entry.item)];
    }
    return bound;
  }

  const Instance& instance_;
  const std::vector<ItemBounds>& bounds_;
  const std::vector<int64_t>& costs_;
  std::vector<double> best_;
  std::vector<double> uses_;
};

// Collects options in any order, and sorts them by penalty.
class PricedBuilder {
 public:
  explicit PricedBuilder(const Instance& instance) {
    draft_.items = instance.items;
    draft_.has_colours = instance.has_colours;
  }

  // Penalties cannot be negative. So an option with a negative excess becomes
  // free, and a further option, which stands for leaving it out, bears the
  // penalty.
  void AddOption(OptionId option, std::span<const Entry> entries,
                 int64_t excess) {
    draft_.entries.insert(draft_.entries.end(), entries.begin(), entries.end());
    if (excess >= 0) return Close(option, excess);
    const Item decided = AddItem({1, 1, true});
    draft_.entries.emplace_back(decided);
    Close(option, 0);
    AddSlack({decided}, -excess);
  }

  // Makes the item's use exact, with options that fill it up in a fixed order.
  void ChargeSlack(Item item, ItemBounds bounds, int64_t price) {
    const int slack = bounds.room - bounds.need;
    if (price == 0 || slack == 0 || slack > tuning::kMostChargedSlack) return;
    draft_.items[IndexOf(item)] = {bounds.room, bounds.room, true};
    if (slack == 1 && price < 0) return AddSlack({item}, -price);
    Item after_fill = AddItem({0, 1, false});
    for (int unit = 0; unit < slack; ++unit) {
      const Item decided = AddItem({1, 1, true});
      const Item before_fill =
          std::exchange(after_fill, AddItem({0, 1, false}));
      AddSlack({decided, item, before_fill}, std::max<int64_t>(-price, 0));
      AddSlack({decided, after_fill}, std::max<int64_t>(price, 0));
    }
  }

  void Finish(PricedInstance& priced) {
    std::vector<OptionId> order(original_.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](OptionId a, OptionId b) {
      return std::pair(draft_.penalties[a], a) <
             std::pair(draft_.penalties[b], b);
    });
    Instance& sorted = priced.instance;
    sorted.items = draft_.items;
    sorted.has_colours = draft_.has_colours;
    for (const OptionId option : order) {
      sorted.entries.insert(sorted.entries.end(), draft_.option(option).begin(),
                            draft_.option(option).end());
      sorted.CloseOption();
      sorted.penalties.push_back(draft_.penalties[option]);
      priced.original.push_back(original_[option]);
    }
  }

 private:
  Item AddItem(ItemBounds bounds) {
    draft_.items.push_back(bounds);
    return Item{draft_.num_items() - 1};
  }
  void AddSlack(std::initializer_list<Entry> entries, int64_t penalty) {
    draft_.entries.insert(draft_.entries.end(), entries);
    Close(-1, penalty);
  }
  void Close(OptionId original, int64_t penalty) {
    draft_.CloseOption();
    draft_.penalties.push_back(std::min(penalty, kMostPenalty));
    original_.push_back(original);
  }

  Instance draft_;
  std::vector<OptionId> original_;
};

// Moves prices, never to the bound's loss, so that few excesses are negative
// and every item that is needed once has an option without any.
void SettlePrices(const Instance& instance,
                  const std::vector<ItemBounds>& bounds,
                  std::vector<int64_t>& prices,
                  std::vector<int64_t>& excesses) {
  std::vector<std::vector<OptionId>> options_of(prices.size());
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    for (const Entry& entry : instance.option(option)) {
      options_of[IndexOf(entry.item)].push_back(option);
      excesses[option] -= prices[IndexOf(entry.item)];
    }
  }
  for (const bool raise : {false, true}) {
    for (size_t item = 0; item < prices.size(); ++item) {
      if (bounds[item].room != 1 || options_of[item].empty() ||
          (raise && bounds[item].need != 1))
        continue;
      int64_t least = raise ? kMostPenalty : 0;
      for (const OptionId option : options_of[item])
        least = std::min(least, excesses[option]);
      prices[item] += least;
      for (const OptionId option : options_of[item]) excesses[option] -= least;
    }
  }
}

}  // namespace

int64_t Pricing::AllowanceFor(int64_t cost) const {
  return static_cast<int64_t>(
      std::clamp<__int128>(Scaled(cost, shift) - bound, -1, kAnyPenalty));
}

int64_t Pricing::LeastCostOf(int64_t penalty) const {
  return LeastCostFor(bound + penalty, shift);
}

Pricing Price(const Instance& instance, std::span<const int64_t> costs,
              size_t most_rounds, const base::Watchdog& watchdog) {
  uint64_t magnitudes = 0;
  for (const int64_t cost : costs) magnitudes |= std::abs(cost);
  Pricing priced{.shift =
                     kCostBits - static_cast<int>(std::bit_width(magnitudes))};
  std::vector<int64_t> excesses;
  excesses.reserve(costs.size());
  for (const int64_t cost : costs)
    excesses.push_back(static_cast<int64_t>(Scaled(cost, priced.shift)));

  const std::vector<ItemBounds> bounds = PricedBounds(instance);
  std::vector<int64_t> prices =
      PriceSearch(instance, bounds, excesses).Run(most_rounds, watchdog);
  SettlePrices(instance, bounds, prices, excesses);

  PricedBuilder plain(instance);
  PricedBuilder tight(instance);
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    plain.AddOption(option, instance.option(option),
                    std::max<int64_t>(excesses[option], 0));
    tight.AddOption(option, instance.option(option), excesses[option]);
    priced.bound += std::min<int64_t>(excesses[option], 0);
  }
  for (int32_t item = 0; item < instance.num_items(); ++item) {
    tight.ChargeSlack(Item{item}, bounds[item], prices[item]);
    priced.bound += __int128{prices[item]} *
                    (prices[item] > 0 ? bounds[item].need : bounds[item].room);
  }
  plain.Finish(priced.plain);
  tight.Finish(priced.tight);
  return priced;
}

}  // namespace gavotte::dlx::internal

#include "dlx/internal/optimise/block_relaxation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "dlx/internal/optimise/scaling.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// The largest cost has so many bits in a bound, and so many fewer in the
// master.
constexpr int kPathBits = 30;
constexpr int kBitsBelowMaster = 20;
constexpr __int128 kNoWay = __int128{1} << 100;

int ShiftForPaths(std::span<const int64_t> costs) {
  uint64_t magnitudes = 1;
  for (const int64_t cost : costs) magnitudes |= std::abs(cost);
  return kPathBits - static_cast<int>(std::bit_width(magnitudes));
}

std::vector<double> CostsForMaster(std::span<const int64_t> costs, int shift,
                                   int32_t num_choices) {
  std::vector<double> scaled(num_choices);
  for (size_t option = 0; option < costs.size(); ++option)
    scaled[option] = std::ldexp(
        static_cast<double>(Scaled(costs[option], shift)), -kBitsBelowMaster);
  return scaled;
}

}  // namespace

BlockRelaxation::BlockRelaxation(const Instance& instance,
                                 const Decomposition& decomposition,
                                 std::span<const int64_t> costs,
                                 int32_t num_choices)
    : instance_(instance),
      decomposition_(decomposition),
      costs_(costs),
      shift_(ShiftForPaths(costs)),
      master_costs_(CostsForMaster(costs, shift_, num_choices)),
      master_(instance, decomposition, master_costs_),
      weights_(num_choices) {}

BlockRelaxation::State BlockRelaxation::Begin(BlockNode& node, int64_t most) {
  master_.Impose(node.decisions);
  best_bound_ = -kNoWay;
  TryPrices(node, node.prices, /*has_duals=*/false);
  return node.least_cost > most ? State::kHopeless : State::kUnderWay;
}

// The master's prices swing widely, so the first try lies between them and the
// best (Wentges, 1997).
BlockRelaxation::State BlockRelaxation::Improve(
    BlockNode& node, int64_t most, const base::Watchdog& watchdog) {
  ++rounds_;
  if (!master_.Solve(watchdog))
    return watchdog.IsOutOfTime() ? State::kUnderWay : State::kSolved;
  const auto is_tight = [&] {
    constexpr double kTolerance = 1e-4;
    return std::ldexp(master_.objective() - kTolerance,
                      kBitsBelowMaster - shift_) <=
           static_cast<double>(node.least_cost);
  };
  // No path then adds up to `kBarred`.
  const double most_price =
      std::ldexp(1, 57) / static_cast<double>(instance_.entries.size() + 1);
  bool has_grown = false;
  for (const double inertia : {tuning::kPriceInertia, 0.0}) {
    if (has_grown || node.least_cost > most || is_tight()) break;
    std::vector<int64_t> prices = node.prices;
    for (size_t link = 0; link < prices.size(); ++link) {
      const double dual = std::ldexp(master_.duals()[link], kBitsBelowMaster);
      const double price =
          inertia * static_cast<double>(prices[link]) + (1 - inertia) * dual;
      const bool has_cap = instance_.items[decomposition_.links[link]].room <
                           instance_.num_options();
      prices[link] = std::isnan(price)
                         ? 0
                         : std::llround(std::clamp(
                               price, has_cap ? -most_price : 0, most_price));
    }
    has_grown = TryPrices(node, prices, /*has_duals=*/true);
  }
  if (node.least_cost > most) return State::kHopeless;
  return has_grown ? State::kUnderWay : State::kSolved;
}

__int128 BlockRelaxation::Weigh(const BlockNode& node,
                                std::span<const int64_t> prices) {
  for (int32_t choice = 0; choice < std::ssize(weights_); ++choice) {
    int64_t& weight = weights_[choice] =
        node.decisions[choice] == Decision::kDropped ? kBarred : 0;
    if (weight != 0 || choice >= instance_.num_options()) continue;
    weight = static_cast<int64_t>(Scaled(costs_[choice], shift_));
    for (const Entry entry : instance_.option(choice)) {
      if (const int32_t link = decomposition_.link_of[IndexOf(entry.item)];
          link >= 0)
        weight -= prices[link];
    }
  }
  work_ += instance_.entries.size() / tuning::kArcsPerNode;
  __int128 bound = 0;
  for (size_t link = 0; link < prices.size(); ++link) {
    const ItemBounds bounds = instance_.items[decomposition_.links[link]];
    bound +=
        __int128{prices[link]} * (prices[link] > 0 ? bounds.need : bounds.room);
  }
  for (const OptionId option : decomposition_.free_options) {
    if (weights_[option] < 0 || node.decisions[option] == Decision::kTaken)
      bound += weights_[option];
  }
  return bound;
}

bool BlockRelaxation::TryPrices(BlockNode& node,
                                const std::vector<int64_t>& prices,
                                bool has_duals) {
  constexpr double kLeastGain = 1e-5;
  __int128 bound = Weigh(node, prices);
  std::vector<Master::Way> ways;
  for (int32_t block = 0; const BlockDiagram& diagram : node.diagrams) {
    const int64_t length = diagram.Measure(weights_, lengths_);
    work_ += diagram.num_arcs() / tuning::kArcsPerNode;
    if (IsBarred(length)) {
      node.least_cost = INT64_MAX;
      return false;
    }
    bound += length;
    Master::Way way{block++, diagram.ShortestPath(weights_, lengths_)};
    if (!has_duals || ReducedCost(way) < -kLeastGain)
      ways.push_back(std::move(way));
  }
  if (bound > best_bound_) {
    best_bound_ = bound;
    node.prices = prices;
    node.least_cost = std::max(node.least_cost, LeastCostFor(bound, shift_));
  }
  const bool has_grown = !ways.empty();
  master_.Add(std::move(ways));
  return has_grown;
}

double BlockRelaxation::ReducedCost(const Master::Way& way) const {
  double cost = -master_.duals()[decomposition_.links.size() + way.block];
  for (const int32_t choice : way.choices) {
    if (choice >= instance_.num_options()) continue;
    cost += master_costs_[choice];
    for (const Entry entry : instance_.option(choice)) {
      if (const int32_t link = decomposition_.link_of[IndexOf(entry.item)];
          link >= 0)
        cost -= master_.duals()[link];
    }
  }
  return cost;
}

bool BlockRelaxation::Prune(BlockNode& node, int64_t most) {
  __int128 bound = Weigh(node, node.prices);
  std::vector<std::vector<int64_t>> lengths(node.diagrams.size());
  for (size_t block = 0; block < lengths.size(); ++block) {
    const int64_t length =
        node.diagrams[block].Measure(weights_, lengths[block]);
    work_ += 4 * node.diagrams[block].num_arcs() / tuning::kArcsPerNode;
    if (IsBarred(length)) return false;
    bound += length;
  }
  const __int128 slack = Scaled(most, shift_) - bound;
  if (slack < 0) return false;
  for (size_t block = 0; block < lengths.size(); ++block)
    node.diagrams[block] = node.diagrams[block].Within(
        static_cast<int64_t>(std::min<__int128>(slack, kBarred)), weights_,
        lengths[block]);
  for (const OptionId option : decomposition_.free_options) {
    if (node.decisions[option] == Decision::kOpen &&
        std::abs(weights_[option]) > slack)
      node.decisions[option] =
          weights_[option] > 0 ? Decision::kDropped : Decision::kTaken;
  }
  return true;
}

}  // namespace gavotte::dlx::internal

#include "dlx/internal/optimise/branch_and_price.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>

#include "dlx/internal/optimise/subproblem.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

constexpr double kDoubt = 1e-4;

constexpr auto kWaitsLonger = [](const auto& a, const auto& b) {
  return std::pair(a.least_cost, b.branch) > std::pair(b.least_cost, a.branch);
};

int32_t CountChoices(const Instance& instance,
                     const Decomposition& decomposition) {
  size_t choices = instance.num_options();
  for (const std::vector<Alternatives>& steps : decomposition.blocks)
    choices += steps.size();
  return static_cast<int32_t>(choices);
}

}  // namespace

BranchAndPrice::BranchAndPrice(const Instance& instance,
                               const Decomposition& decomposition,
                               std::vector<BlockDiagram> diagrams,
                               Incumbents& incumbents, int64_t most,
                               const base::Watchdog& watchdog)
    : instance_(instance),
      decomposition_(decomposition),
      incumbents_(incumbents),
      most_(most),
      watchdog_(watchdog),
      step_of_(instance.num_options(), -1),
      earlier_twin_(instance.num_options(), -1),
      later_twin_(instance.num_options(), -1),
      root_{std::vector<Decision>(CountChoices(instance, decomposition)),
            std::move(diagrams),
            std::vector<int64_t>(decomposition.links.size())},
      relaxation_(instance, decomposition, incumbents.costs(),
                  CountChoices(instance, decomposition)) {
  for (const std::vector<Alternatives>& block : decomposition.blocks) {
    for (Alternatives step : block) {
      for (const OptionId option : step)
        step_of_[option] = static_cast<int32_t>(steps_.size());
      step.push_back(instance.num_options() +
                     static_cast<int32_t>(steps_.size()));
      steps_.push_back(std::move(step));
    }
  }
  std::map<std::pair<int64_t, std::vector<Item>>, OptionId> last_alike;
  for (const OptionId option : decomposition.free_options) {
    std::vector<Item> items;
    for (const Entry entry : instance.option(option))
      items.push_back(entry.item);
    auto [last, is_first] = last_alike.try_emplace(
        {incumbents.costs()[option], std::move(items)}, option);
    if (is_first || incumbents.wanted() > 1) continue;
    earlier_twin_[option] = std::exchange(last->second, option);
    later_twin_[earlier_twin_[option]] = option;
  }
  heap_.push_back({INT64_MIN, -1});
}

bool BranchAndPrice::Advance(uint64_t work, uint64_t max_nodes) {
  const uint64_t first_work = relaxation_.work();
  const uint64_t first_node = nodes();
  while (current_ || !heap_.empty()) {
    if (LeastCost() > MostCost()) return true;
    if (relaxation_.work() - first_work >= work ||
        nodes() - first_node >= max_nodes || watchdog_.IsOutOfTime())
      return false;
    const uint64_t before = relaxation_.work();
    current_ ? Visit() : TakeNext();
    if (is_diving_) diving_work_ += relaxation_.work() - before;
  }
  return true;
}

int64_t BranchAndPrice::LeastCost() const {
  return std::min(current_ && !is_diving_ ? current_->least_cost : kAnyCost,
                  heap_.empty() ? kAnyCost : heap_[0].least_cost);
}

int64_t BranchAndPrice::MostCost() const {
  return std::min(most_, incumbents_.MostToImprove());
}

void BranchAndPrice::TakeNext() {
  if (has_solved_root_ &&
      std::exchange(root_pruned_for_, MostCost()) != MostCost() &&
      !relaxation_.Prune(root_, MostCost())) {
    heap_.clear();
    return;
  }
  current_ = root_;
  is_diving_ =
      has_solved_root_ &&
      static_cast<double>(diving_work_) <
          tuning::kDivingShare * static_cast<double>(relaxation_.work());
  if (is_diving_) {
    BeginDive();
  } else {
    std::ranges::pop_heap(heap_, kWaitsLonger);
    current_->least_cost = heap_.back().least_cost;
    if (!heap_.back().prices.empty())
      current_->prices = std::move(heap_.back().prices);
    branch_ = heap_.back().branch;
    heap_.pop_back();
    for (int64_t branch = branch_; branch >= 0;
         branch = branches_[branch].parent)
      Decide(branches_[branch].option, branches_[branch].is_taken, *current_);
  }
  Enter();
}

void BranchAndPrice::Enter() {
  ++visits_;
  if (current_->least_cost > MostCost() ||
      !relaxation_.Prune(*current_, MostCost()) ||
      relaxation_.Begin(*current_, MostCost()) ==
          BlockRelaxation::State::kHopeless)
    current_.reset();
}

// A decision against an earlier one leaves the node without a solution.
void BranchAndPrice::Decide(OptionId option, bool is_taken,
                            BlockNode& node) const {
  const auto set = [&node](int32_t choice, Decision decision) {
    if (node.decisions[choice] != Decision::kOpen &&
        node.decisions[choice] != decision)
      node.least_cost = INT64_MAX;
    node.decisions[choice] = decision;
  };
  if (is_taken && step_of_[option] >= 0) {
    for (const int32_t choice : steps_[step_of_[option]]) {
      if (choice != option) set(choice, Decision::kDropped);
    }
  }
  for (OptionId twin = option; twin >= 0;
       twin = (is_taken ? earlier_twin_ : later_twin_)[twin])
    set(twin, is_taken ? Decision::kTaken : Decision::kDropped);
}

void BranchAndPrice::Visit() {
  const BlockRelaxation::State state =
      relaxation_.Improve(*current_, MostCost(), watchdog_);
  if (state == BlockRelaxation::State::kUnderWay) return;
  if (state == BlockRelaxation::State::kHopeless) return current_.reset();
  const std::vector<double> shares = relaxation_.master().Shares();
  OfferRounded(shares);
  if (current_->least_cost > MostCost()) return current_.reset();
  if (!std::exchange(has_solved_root_, true)) {
    root_ = *std::exchange(current_, std::nullopt);
    heap_.push_back({root_.least_cost, -1});
    return;
  }
  is_diving_ ? Dive() : Split(shares);
}

void BranchAndPrice::OfferRounded(const std::vector<double>& shares) {
  Solution rounded;
  for (OptionId option = 0; option < instance_.num_options(); ++option) {
    if (shares[option] > 0.5) rounded.push_back(option);
  }

  if (IsSolution(instance_, rounded)) incumbents_.Offer(std::move(rounded));
}

// The open option whose share is most in doubt, weighed by its cost. If none
// is, some open one, or else -1.
OptionId BranchAndPrice::ChooseOption(std::vector<double> shares) const {
  // Twins pour their shares into the first of them.
  for (OptionId option = instance_.num_options() - 1; option >= 0; --option) {
    if (earlier_twin_[option] >= 0)
      shares[earlier_twin_[option]] += std::exchange(shares[option], 0);
  }
  std::pair<double, OptionId> best = {-1, -1};
  for (OptionId option = 0; option < instance_.num_options(); ++option) {
    const double share = std::clamp(shares[option], 0.0, 1.0);
    if (later_twin_[option] >= 0)
      shares[later_twin_[option]] = shares[option] - share;
    if (current_->decisions[option] != Decision::kOpen) continue;
    const double cost =
        std::abs(static_cast<double>(incumbents_.costs()[option])) + 1;
    const double doubt = share * (1 - share);
    best =
        std::max(best, {doubt > kDoubt ? 1 + doubt * cost : share / 2, option});
  }
  return best.second;
}

void BranchAndPrice::Split(const std::vector<double>& shares) {
  const OptionId option = ChooseOption(shares);
  if (option < 0) {
    // All is decided, whatever the master has made of it.
    std::vector<double> taken(shares.size());
    for (size_t i = 0; i < taken.size(); ++i)
      taken[i] = current_->decisions[i] == Decision::kTaken ? 1 : 0;
    OfferRounded(taken);
    return current_.reset();
  }
  const bool is_taken = step_of_[option] >= 0;
  heap_.push_back({current_->least_cost, std::ssize(branches_)});
  if (sizeof(int64_t) * heap_.size() * current_->prices.size() <=
      tuning::kMostWaitingBytes)
    heap_.back().prices = current_->prices;
  std::ranges::push_heap(heap_, kWaitsLonger);
  branches_.push_back({branch_, option, !is_taken});
  branches_.push_back({branch_, option, is_taken});
  branch_ = std::ssize(branches_) - 1;
  Decide(option, is_taken, *current_);
  Enter();
}

// After the first, a dive keeps a part of the best solution: some of the
// blocks, or the same stretch of each.
void BranchAndPrice::BeginDive() {
  if (dives_++ == 0 || incumbents_.best().empty()) return;

  std::vector<bool> is_chosen(instance_.num_options());
  for (const OptionId option : incumbents_.best().begin()->second)
    is_chosen[option] = true;
  const auto fraction = [this] {
    return std::ldexp(random_.Below(1 << 16), -16);
  };
  const double kept = tuning::kMostKeptInDive * fraction();
  const bool by_block = random_.OneIn(2);
  const double start = fraction();
  for (const std::vector<Alternatives>& steps : decomposition_.blocks) {
    const bool keeps_block = fraction() < kept;
    for (size_t step = 0; step < steps.size(); ++step) {
      const double place =
          start + static_cast<double>(step) / static_cast<double>(steps.size());
      if (by_block ? !keeps_block : std::fmod(place, 1) >= kept) continue;
      for (const OptionId option : steps[step]) {
        if (is_chosen[option]) Decide(option, true, *current_);
      }
    }
  }
}

// Fixes the way of which the master takes most, short of all.
void BranchAndPrice::Dive() {
  const Master::Way* best = nullptr;
  for (const Master::Way& way : relaxation_.master().ways()) {
    if (way.share > kDoubt && way.share < 1 - kDoubt &&
        (best == nullptr || way.share > best->share))
      best = &way;
  }
  if (best == nullptr) return current_.reset();
  bool has_changed = false;
  for (const int32_t choice : best->choices) {
    const bool is_option = choice < instance_.num_options();
    for (const int32_t other :
         steps_[is_option ? step_of_[choice]
                          : choice - instance_.num_options()]) {
      if (other != choice)
        has_changed |= std::exchange(current_->decisions[other],
                                     Decision::kDropped) != Decision::kDropped;
    }
  }
  has_changed ? Enter() : current_.reset();
}

}  // namespace gavotte::dlx::internal

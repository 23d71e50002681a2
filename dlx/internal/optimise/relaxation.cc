#include "dlx/internal/optimise/relaxation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numeric>

#include "dlx/internal/optimise/scaling.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// The largest cost has so many bits in the bound, and at most so many before
// the point in the programme, whose tolerances are absolute.
constexpr int kBoundBits = 44;
constexpr int kProgrammeBits = 20;
// The programme takes less than this for nothing.
constexpr double kNegligible = 1e-6;

// Roughly how many nodes of the engines take as long as a pivot, so that turns
// can be fair without a clock.
constexpr uint64_t WorkPerPivot(size_t rows, size_t columns) {
  return (rows + columns / 4 + 100) / 2;
}

}  // namespace

int64_t Bound::LeastCost() const {
  return infeasible ? INT64_MAX : LeastCostFor(value, shift);
}

bool Bound::RulesOut(OptionId option, int64_t most) const {
  return value + reduced_costs[option] > Scaled(most, shift);
}

Relaxation::Relaxation(const Instance& rows, std::span<const int64_t> costs,
                       const base::Watchdog& watchdog)
    : rows_(rows),
      costs_(costs),
      watchdog_(watchdog),
      limits_(rows.items),
      place_(costs.size(), -1),
      prices_(rows.num_items()) {
  uint64_t magnitudes = 1;
  size_t longest = 0;
  for (OptionId option = 0; option < rows.num_options(); ++option) {
    magnitudes |= std::abs(costs[option]);
    longest = std::max(longest, rows.option(option).size());
  }
  const auto bits = static_cast<int>(std::bit_width(magnitudes));
  bound_.shift = kBoundBits - bits;
  bound_.reduced_costs.resize(costs.size());
  unit_ = std::ldexp(1, kBoundBits - std::min(bits, kProgrammeBits));
  most_price_ = std::ldexp(1, 62) / static_cast<double>(longest + 1);
  artificial_cost_ =
      std::ldexp(tuning::kFirstArtificialCost, kBoundBits) / unit_;
  dearest_artificial_ =
      std::ldexp(tuning::kLastArtificialCost, kBoundBits) / unit_;

  const std::vector<int32_t> sizes = SizesOfItems(rows);
  std::vector<Simplex::Range> ranges;
  std::vector<Entry> needed;
  for (int32_t item = 0; item < rows.num_items(); ++item) {
    constexpr double kInfinity = std::numeric_limits<double>::max();
    const auto [need, room, primary] = limits_[item];
    is_uncapped_.push_back(need < room && room >= sizes[item]);
    ranges.push_back(
        {need > 0 ? need : -kInfinity, is_uncapped_[item] ? kInfinity : room});
    // Clp crashes on an empty matrix, so the first item always has a column.
    if (need > 0 || item == 0) needed.emplace_back(Item{item});
  }
  simplex_ = Simplex::Create(ranges);
  std::vector<Simplex::Column> artificials;
  artificials.reserve(needed.size());
  for (const Entry& entry : needed) {
    artificials.push_back({{&entry, 1},
                           artificial_cost_,
                           {0, 2.0 * limits_[IndexOf(entry.item)].need}});
  }
  simplex_->AddColumns(artificials);
  num_artificial_ = static_cast<int>(needed.size());
  ChooseWorkingSet();
}

// Prices each item at the least that any option charges for it, which gives a
// first bound. Then each item brings the few options that exceed theirs least.
void Relaxation::ChooseWorkingSet() {
  Subproblem whole{.open = std::vector<OptionId>(costs_.size())};
  std::iota(whole.open.begin(), whole.open.end(), 0);
  std::vector<double> duals(limits_.size(), artificial_cost_);
  const auto needed_by = [this](OptionId option) {
    return std::ranges::count_if(rows_.option(option), [this](Entry entry) {
      return limits_[IndexOf(entry.item)].need > 0;
    });
  };
  for (const OptionId option : whole.open) {
    const double each =
        static_cast<double>(Scaled(costs_[option], bound_.shift)) / unit_ /
        static_cast<double>(std::max<int64_t>(needed_by(option), 1));
    for (const Entry& entry : rows_.option(option))
      duals[IndexOf(entry.item)] = std::min(duals[IndexOf(entry.item)], each);
  }
  for (size_t item = 0; item < duals.size(); ++item) {
    if (limits_[item].need == 0) duals[item] = 0;
  }
  Evaluate(whole, duals);
  if (costs_.size() <= tuning::kOptionsPerRowWithoutSifting * limits_.size())
    return Add(whole.open);

  std::vector<std::pair<float, OptionId>> order;
  order.reserve(whole.open.size());
  for (const OptionId option : whole.open) {
    order.emplace_back(static_cast<float>(bound_.reduced_costs[option]) /
                           static_cast<float>(rows_.option(option).size() + 1),
                       option);
  }
  std::sort(order.begin(), order.end());
  std::vector<int64_t> wanted;
  wanted.reserve(limits_.size());
  for (const ItemBounds item : limits_)
    wanted.push_back(int64_t{tuning::kFirstOptionsPerRow} * item.need);
  std::vector<OptionId> chosen;
  for (const auto& [excess, option] : order) {
    if (std::ranges::none_of(rows_.option(option), [&](Entry entry) {
          return wanted[IndexOf(entry.item)] > 0;
        }))
      continue;
    chosen.push_back(option);
    for (const Entry& entry : rows_.option(option))
      --wanted[IndexOf(entry.item)];
  }
  Add(chosen);
}

void Relaxation::Add(std::span<const OptionId> options) {
  std::vector<Simplex::Column> columns;
  for (const OptionId option : options) {
    if (place_[option] >= 0) continue;
    place_[option] = static_cast<int32_t>(working_.size());
    working_.push_back(option);
    columns.push_back(
        {rows_.option(option),
         static_cast<double>(Scaled(costs_[option], bound_.shift)) / unit_,
         {0, 1}});
  }
  if (!columns.empty()) simplex_->AddColumns(columns);
}

void Relaxation::Retire(const std::function<bool(OptionId)>& is_dead) {
  std::vector<int> columns;
  std::vector<OptionId> kept;
  for (const OptionId option : working_) {
    if (is_dead(option)) {
      columns.push_back(num_artificial_ + std::exchange(place_[option], -1));
    } else {
      place_[option] = static_cast<int32_t>(kept.size());
      kept.push_back(option);
    }
  }
  working_ = std::move(kept);
  if (!columns.empty()) simplex_->DeleteColumns(columns);
}

Subproblem Relaxation::WithinWorkingSet(Subproblem subproblem) const {
  std::erase_if(subproblem.open,
                [this](OptionId option) { return place_[option] < 0; });
  return subproblem;
}

void Relaxation::Impose(const Subproblem& subproblem) {
  Add(subproblem.taken);
  std::vector<Simplex::Range> ranges(working_.size());
  for (const OptionId option : subproblem.taken)
    ranges[place_[option]] = {1, 1};
  for (const OptionId option : subproblem.open) {
    if (place_[option] >= 0) ranges[place_[option]] = {0, 1};
  }
  for (int i = 0; i < std::ssize(ranges); ++i)
    simplex_->SetRange(num_artificial_ + i, ranges[i]);
}

Simplex::Outcome Relaxation::Pivot(Simplex::Method method,
                                   uint64_t max_pivots) {
  const uint64_t before = pivots_;
  const Simplex::Outcome outcome =
      simplex_->Solve(method, max_pivots, watchdog_, pivots_);
  work_ += (pivots_ - before + tuning::kPivotsPerSetUp) *
           WorkPerPivot(limits_.size(), working_.size());
  return outcome;
}

bool Relaxation::Solve(const Subproblem& subproblem, int64_t most,
                       uint64_t max_pivots) {
  const uint64_t start = pivots_;
  Impose(subproblem);
  shares_.clear();
  for (auto method = Simplex::Method::kDual;;
       method = Simplex::Method::kPrimal) {
    const Simplex::Outcome outcome =
        Pivot(method, max_pivots - std::min(max_pivots, pivots_ - start));
    Evaluate(subproblem, simplex_->duals());
    if (bound_.infeasible || bound_.LeastCost() > most ||
        outcome == Simplex::Outcome::kFailed)
      return true;
    if (outcome == Simplex::Outcome::kPaused) return false;
    if (!AddPromising(subproblem) && !RaiseArtificialCosts()) break;
  }
  objective_ = simplex_->objective();
  const std::span<const double> values =
      simplex_->values().subspan(num_artificial_);
  for (const OptionId option : subproblem.open) {
    if (place_[option] >= 0 && values[place_[option]] > kNegligible)
      shares_.push_back({option, values[place_[option]]});
  }
  return true;
}

// The bound is the least that the Lagrangian can be. If it is positive even
// with all costs at 0, there is no solution (Farkas's lemma).
void Relaxation::Evaluate(const Subproblem& subproblem,
                          std::span<const double> duals) {
  __int128 of_items = 0;
  for (size_t item = 0; item < prices_.size(); ++item) {
    const double price = std::isnan(duals[item]) ? 0 : duals[item] * unit_;
    prices_[item] = std::llround(
        std::clamp(price, is_uncapped_[item] ? 0 : -most_price_, most_price_));
    of_items += __int128{prices_[item]} *
                (prices_[item] > 0 ? limits_[item].need : limits_[item].room);
  }
  __int128 value = of_items;
  __int128 without_costs = of_items;
  const auto worth_of = [this](OptionId option) {
    int64_t worth = 0;
    for (const Entry& entry : rows_.option(option))
      worth += prices_[IndexOf(entry.item)];
    return worth;
  };
  for (const OptionId option : subproblem.taken) {
    const int64_t worth = worth_of(option);
    value += Scaled(costs_[option], bound_.shift) - worth;
    without_costs -= worth;
  }
  for (const OptionId option : subproblem.open) {
    const int64_t worth = worth_of(option);
    const int64_t reduced =
        static_cast<int64_t>(Scaled(costs_[option], bound_.shift)) - worth;
    bound_.reduced_costs[option] = reduced;
    value += std::min<int64_t>(reduced, 0);
    without_costs -= std::max<int64_t>(worth, 0);
  }
  bound_.value = value;
  bound_.infeasible = without_costs > 0;
  work_ += subproblem.open.size() / tuning::kOptionsPricedPerNode;
}

bool Relaxation::AddPromising(const Subproblem& subproblem) {
  const auto threshold = static_cast<int64_t>(-kNegligible * unit_);
  std::vector<OptionId> options;
  for (const OptionId option : subproblem.open) {
    if (place_[option] < 0 && bound_.reduced_costs[option] < threshold)
      options.push_back(option);
  }
  const size_t count = std::min<size_t>(
      options.size(), limits_.size() + tuning::kExtraOptionsAdded);
  std::ranges::partial_sort(
      options, options.begin() + static_cast<ptrdiff_t>(count), {},
      [this](OptionId option) {
        return std::pair(bound_.reduced_costs[option] /
                             (std::ssize(rows_.option(option)) + 1),
                         option);
      });
  Add(std::span(options).first(count));
  return count > 0;
}

// An artificial column that is still in use may just be too cheap.
bool Relaxation::RaiseArtificialCosts() {
  const std::span<const double> values =
      simplex_->values().first(num_artificial_);
  if (artificial_cost_ >= dearest_artificial_ ||
      std::ranges::all_of(values,
                          [](double value) { return value <= kNegligible; }))
    return false;
  artificial_cost_ *= tuning::kArtificialCostGrowth;
  for (int column = 0; column < num_artificial_; ++column)
    simplex_->SetCost(column, artificial_cost_);
  return true;
}

uint64_t Relaxation::PivotsFor(uint64_t work) const {
  return work / WorkPerPivot(limits_.size(), working_.size());
}

double Relaxation::Rise(const Subproblem& part, uint64_t max_pivots) {
  const std::vector before(simplex_->basis().begin(), simplex_->basis().end());
  Impose(part);
  Pivot(Simplex::Method::kDual, max_pivots);
  simplex_->SetBasis(before);
  return simplex_->objective() - objective_;
}

Relaxation::Basis Relaxation::basis() const {
  const std::span<const Simplex::Status> all = simplex_->basis();
  Basis basis{.others = {all.begin(), all.begin() + num_artificial_}};
  basis.others.insert(basis.others.end(), all.end() - std::ssize(limits_),
                      all.end());
  for (size_t i = 0; i < working_.size(); ++i) {
    if (const Simplex::Status status = all[num_artificial_ + i];
        Simplex::Matters(status))
      basis.options.emplace_back(working_[i], status);
  }
  return basis;
}

// If a basic option has been retired, Clp fills the gap.
void Relaxation::Restore(const Basis& basis) {
  std::vector<Simplex::Status> all = basis.others;
  all.insert(all.begin() + num_artificial_, working_.size(), Simplex::kAtLeast);
  for (const auto& [option, status] : basis.options) {
    if (place_[option] >= 0) all[num_artificial_ + place_[option]] = status;
  }
  simplex_->SetBasis(all);
}

}  // namespace gavotte::dlx::internal

#include "sudoku/engines/propagation/derived_sums.h"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <set>
#include <utility>

#include "sudoku/engines/propagation/domains.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::propagation {
namespace {

using internal::Linear;

// A sum with a weight for every cell.
class Equation {
 public:
  explicit Equation(const internal::Model& model)
      : weights_(model.num_cells()) {}

  void Add(const Linear& sum, int times) {
    for (const auto& [cell, weight] : sum.terms)
      weights_[cell] += times * weight;
    total_ += times * sum.total;
  }

  // How much adding it would lighten the equation.
  int GainOf(const Linear& sum, int times) const {
    int gain = 0;
    for (const auto& [cell, weight] : sum.terms)
      gain +=
          std::abs(weights_[cell]) - std::abs(weights_[cell] + times * weight);
    return gain;
  }

  // The terms of the sum that taking it away would cancel.
  int OverlapWith(const Linear& sum) const {
    return static_cast<int>(
        std::ranges::count_if(sum.terms, [this](const Linear::Term& term) {
          return weights_[term.cell] == term.weight;
        }));
  }

  int total() const { return total_; }

  Linear ToLinear() const {
    Linear sum{.total = total_};
    for (Cell cell = 0; cell < std::ssize(weights_); ++cell) {
      if (weights_[cell] != 0) sum.terms.push_back({cell, weights_[cell]});
    }
    if (sum.terms.empty() || sum.terms[0].weight > 0) return sum;
    for (Linear::Term& term : sum.terms) term.weight = -term.weight;
    sum.total = -sum.total;
    return sum;
  }

 private:
  std::vector<int> weights_;
  int total_ = 0;
};

class Deriver {
 public:
  explicit Deriver(const internal::Model& model)
      : model_(model), own_(model.linears()) {
    for (const internal::Distinct& distinct : model.distincts()) {
      if (distinct.sum == 0) continue;
      Linear& sum = own_.emplace_back(
          Linear{internal::TermsOf(distinct.cells), distinct.sum});
      std::sort(sum.terms.begin(), sum.terms.end());
    }
    // Rules may have narrowed a line or box that is short to as many digits.
    std::vector<House> groups = model.board().lines();
    if (model.board().has_regions())
      std::ranges::copy(model.board().regions(), std::back_inserter(groups));
    std::erase_if(groups, [&](const House& group) {
      return std::ssize(group.cells) == model.num_digits();
    });
    groups.insert(groups.begin(), model.houses().begin(), model.houses().end());
    for (const House& group : groups) AddIfFull(group);
    all_ = own_;
    known_.insert(own_.begin(), own_.end());
  }

  std::vector<Linear> Derive() && {
    if (own_.empty() || own_.size() > tuning::kMostSumsToDeriveFrom)
      return std::move(all_);
    for (const Linear& house : houses_) {
      Equation region(model_);
      region.Add(house, 1);
      DeriveFrom(region);
    }
    // Runs of rows, and of columns.

    const int run = model_.num_digits();
    for (int first = 0; first < std::ssize(kinds_); ++first) {
      if (kinds_[first] >= House::Kind::kBox) continue;
      Equation region(model_);
      for (int last = first; last < std::ssize(kinds_) && last < first + run &&
                             kinds_[last] == kinds_[first];
           ++last) {
        region.Add(houses_[last], 1);
        if (last > first) DeriveFrom(region);
      }
    }
    DeriveFromBoxes();
    DeriveFromCrowds();
    return std::move(all_);
  }

 private:
  void AddIfFull(const House& group) {
    DigitSet digits = 0;
    Linear sum;
    for (const Cell cell : group.cells) digits |= model_.allowed(cell);
    if (std::ssize(group.cells) == model_.num_digits())
      digits = AllDigits(model_.num_digits());
    if (CountOf(digits) != std::ssize(group.cells)) return;
    for (; digits != 0; digits &= digits - 1) sum.total += LeastOf(digits);
    sum.terms = internal::TermsOf(group.cells);
    houses_.push_back(sum);
    kinds_.push_back(group.kind);
    if (group.kind == House::Kind::kBox || group.kind == House::Kind::kRegion)
      boxes_.push_back(sum);
  }

  // Every two boxes, and every three if there are few.
  void DeriveFromBoxes() {
    const auto derive = [&](std::initializer_list<size_t> boxes) {
      Equation region(model_);
      for (const size_t box : boxes) region.Add(boxes_[box], 1);
      DeriveFrom(region);
    };
    for (size_t a = 0; a < boxes_.size(); ++a) {
      for (size_t b = 0; b < a; ++b) {
        derive({a, b});
        for (size_t c = 0; c < b && boxes_.size() <= 9; ++c) derive({a, b, c});
      }
    }
  }

  // Long sums that pass through the same boxes compete for the same digits, so
  // their total may have less slack than any of them. From each, this adds the
  // sum that leaves the least slack, again and again, and keeps the tightest.
  void DeriveFromCrowds() {
    std::vector<const Linear*> long_sums;
    for (const Linear& sum : model_.linears()) {
      if (sum.terms.size() > tuning::kMostDerivedTerms &&
          std::ranges::all_of(sum.terms, [](const Linear::Term& term) {
            return term.weight == 1;
          }))
        long_sums.push_back(&sum);
    }
    if (long_sums.size() > tuning::kMostSumsToCrowd || boxes_.empty()) return;
    for (const Linear* seed : long_sums) {
      Equation crowd(model_);
      crowd.Add(*seed, 1);
      std::optional<Linear> tightest;
      double terms = static_cast<double>(seed->terms.size());
      for (double to_beat = tuning::kCrowdSlackShare * SlackOf(crowd) / terms;
           ;) {
        const Linear* best = nullptr;
        int least_slack = INT_MAX;
        for (const Linear* sum : long_sums) {
          if (crowd.OverlapWith(*sum) > 0) continue;
          crowd.Add(*sum, 1);
          if (const int slack = SlackOf(crowd); slack < least_slack) {
            least_slack = slack;
            best = sum;
          }
          crowd.Add(*sum, -1);
        }
        if (best == nullptr) break;
        crowd.Add(*best, 1);
        terms += static_cast<double>(best->terms.size());
        if (least_slack / terms >= to_beat) continue;
        to_beat = least_slack / terms;
        tightest = crowd.ToLinear();
      }
      if (tightest && tightest->terms.size() <= internal::kMostTerms &&
          known_.insert(*tightest).second)
        all_.push_back(*std::move(tightest));
    }
  }

  // How far the total lies from the nearer extreme that the boxes allow.
  int SlackOf(const Equation& crowd) const {
    int least = 0;
    int most = 0;
    for (const Linear& box : boxes_) {
      const int count = crowd.OverlapWith(box);
      least += internal::LeastSum(count);
      most += internal::GreatestSum(count, model_.num_digits());
    }
    return std::min(crowd.total() - least, most - crowd.total());
  }

  void DeriveFrom(const Equation& region) {
    Equation innies = region;
    Equation outies = region;
    Equation lightest = region;
    for (const Linear& sum : own_) {
      if (innies.OverlapWith(sum) == std::ssize(sum.terms)) innies.Add(sum, -1);
      if (outies.OverlapWith(sum) > 0) outies.Add(sum, -1);
      for (const int times : {-1, 1}) {
        if (lightest.GainOf(sum, times) > 0) lightest.Add(sum, times);
      }
    }
    for (const Equation* equation : {&innies, &outies, &lightest})
      Offer(equation->ToLinear());
  }

  void Offer(Linear sum) {
    const auto is_peer_of_all = [&](const Linear::Term& a) {
      return a.weight == 1 &&
             std::ranges::all_of(sum.terms, [&](const Linear::Term& b) {
               return a.cell == b.cell || model_.ArePeers(a.cell, b.cell);
             });
    };
    const bool is_cage = std::ssize(sum.terms) < model_.num_digits() &&
                         std::ranges::all_of(sum.terms, is_peer_of_all);
    if (sum.terms.empty()) {
      // The totals contradict each other, and so does this.
      if (sum.total != 0) all_.push_back({{{0, 1}}, 0});
    } else if ((is_cage || sum.terms.size() <= tuning::kMostDerivedTerms) &&
               known_.insert(sum).second) {
      all_.push_back(std::move(sum));
    }
  }

  const internal::Model& model_;
  std::vector<Linear> own_;
  std::vector<Linear> houses_;
  std::vector<House::Kind> kinds_;  // Of those.
  std::vector<Linear> boxes_;
  std::vector<Linear> all_;
  std::set<Linear> known_;
};

}  // namespace

std::vector<Linear> AllSumsOf(const internal::Model& model) {
  return Deriver(model).Derive();
}

}  // namespace gavotte::sudoku::propagation

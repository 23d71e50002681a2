#include "sudoku/constraints/derived_sums.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <set>
#include <utility>

#include "sudoku/constraints/sums.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::internal {
namespace {

// A sum with a weight for every cell.
class Equation {
 public:
  explicit Equation(const Model& model) : weights_(model.num_cells()) {}

  void Add(const Linear& sum, int times) {
    for (const auto& [cell, weight] : sum.terms) {
      num_terms_ -= weights_[cell] != 0 ? 1 : 0;
      weights_[cell] += times * weight;
      num_terms_ += weights_[cell] != 0 ? 1 : 0;
    }
    total_ += times * sum.total;
  }

  // The same, and it remembers the sum's rule.
  void Use(const Linear& sum, int times) {
    Add(sum, times);
    origins_.push_back(sum.origin);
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

  size_t num_terms() const { return num_terms_; }
  int total() const { return total_; }
  const std::vector<int>& origins() const { return origins_; }

  Linear ToLinear() const {
    Linear sum{.total = total_};
    sum.terms.reserve(num_terms_);
    for (Cell cell = 0; sum.terms.size() < num_terms_; ++cell) {
      if (weights_[cell] != 0) sum.terms.push_back({cell, weights_[cell]});
    }
    if (sum.terms.empty() || sum.terms[0].weight > 0) return sum;
    for (Linear::Term& term : sum.terms) term.weight = -term.weight;
    sum.total = -sum.total;
    return sum;
  }

 private:
  std::vector<int> weights_;
  size_t num_terms_ = 0;
  int total_ = 0;
  std::vector<int> origins_;
};

class Deriver {
 public:
  Deriver(const Model& model, const Grid& known)
      : model_(model),
        own_(OwnSumsOf(model)),
        innies_(model),
        outies_(model),
        lightest_(model) {
    for (const House& house : model.houses()) AddIfFull(house);
    // Rules may have narrowed a line or box that is short to as many digits.
    const auto add_short = [&](const std::vector<House>& groups) {
      for (const House& group : groups) {
        if (std::ssize(group.cells) != model.num_digits()) AddIfFull(group);
      }
    };
    add_short(model.board().lines());
    if (model.board().has_regions()) add_short(model.board().regions());
    for (std::vector<Linear>* sums : {&own_, &houses_}) {
      for (Linear& sum : *sums) {
        std::erase_if(sum.terms, [&](const Linear::Term& term) {
          if (term.cell >= std::ssize(known)) return false;
          sum.total -= term.weight * known[term.cell];
          return known[term.cell] != 0;
        });
      }
    }
    std::erase_if(own_, [](const Linear& sum) { return sum.terms.empty(); });
    seen_.insert(own_.begin(), own_.end());
  }

  // Those from fewer houses come first.
  std::vector<DerivedSum> Derive(int most_houses) && {
    if (own_.empty() || own_.size() > tuning::kMostSumsToDeriveFrom) return {};
    for (int count = 1; count <= std::min(most_houses, model_.num_digits());
         ++count) {
      DeriveFromRuns(count);
      if (count == 2 || (count == 3 && boxes_.size() <= 9))
        DeriveFromBoxes(count, static_cast<int>(boxes_.size()));
    }
    DeriveFromCrowds();
    return std::move(derived_);
  }

 private:
  void AddIfFull(const House& group) {
    DigitSet digits = 0;
    Linear sum;
    for (const Cell cell : group.cells) digits |= model_.allowed(cell);
    if (std::ssize(group.cells) == model_.num_digits())
      digits = AllDigits(model_.num_digits());
    if (std::popcount(digits) != std::ssize(group.cells)) return;
    for (; digits != 0; digits &= digits - 1)
      sum.total += std::countr_zero(digits) + 1;
    sum.terms = TermsOf(group.cells);
    if (group.kind == House::Kind::kBox || group.kind == House::Kind::kRegion)
      boxes_.push_back(static_cast<int>(houses_.size()));
    houses_.push_back(std::move(sum));
    kinds_.push_back(group.kind);
  }

  // Any one house, or so many rows or columns side by side.
  void DeriveFromRuns(int count) {
    for (int first = 0; first + count <= std::ssize(kinds_); ++first) {
      if (count > 1 && (kinds_[first] >= House::Kind::kBox ||
                        kinds_[first + count - 1] != kinds_[first]))
        continue;
      for (int i = 0; i < count; ++i) chosen_.push_back(first + i);
      DeriveFromChosen();
      chosen_.clear();
    }
  }

  // Chooses so many more of the boxes before `end`.
  void DeriveFromBoxes(int count, int end) {
    if (count == 0) return DeriveFromChosen();
    for (int box = 0; box < end; ++box) {
      chosen_.push_back(boxes_[box]);
      DeriveFromBoxes(count - 1, box);
      chosen_.pop_back();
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
      crowd.Use(*seed, 1);
      std::optional<DerivedSum> tightest;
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
        crowd.Use(*best, 1);
        terms += static_cast<double>(best->terms.size());
        if (least_slack / terms >= to_beat) continue;
        to_beat = least_slack / terms;
        tightest = {crowd.ToLinear(), {}, crowd.origins()};
      }
      if (tightest && tightest->sum.terms.size() <= kMostTerms &&
          seen_.insert(tightest->sum).second)
        derived_.push_back(*std::move(tightest));
    }
  }

  // How far the total lies from the nearer extreme that the boxes allow.
  int SlackOf(const Equation& crowd) const {
    int least = 0;
    int most = 0;
    for (const int box : boxes_) {
      const int count = crowd.OverlapWith(houses_[box]);
      least += LeastSum(count);
      most += GreatestSum(count, model_.num_digits());
    }
    return std::min(crowd.total() - least, most - crowd.total());
  }

  void DeriveFromChosen() {
    Equation region(model_);
    for (const int house : chosen_) region.Add(houses_[house], 1);
    innies_ = outies_ = lightest_ = region;
    for (const Linear& sum : own_) {
      if (innies_.OverlapWith(sum) == std::ssize(sum.terms))
        innies_.Use(sum, -1);
      if (outies_.OverlapWith(sum) > 0) outies_.Use(sum, -1);
      for (const int times : {-1, 1}) {
        if (lightest_.GainOf(sum, times) > 0) lightest_.Use(sum, times);
      }
    }
    for (const Equation* equation : {&innies_, &outies_, &lightest_})
      Offer(*equation);
  }

  void Offer(const Equation& equation) {
    const bool is_short = equation.num_terms() <= tuning::kMostDerivedTerms;
    if (!is_short &&
        equation.num_terms() >= static_cast<size_t>(model_.num_digits()))
      return;
    Linear sum = equation.ToLinear();
    const auto is_peer_of_all = [&](const Linear::Term& a) {
      return a.weight == 1 &&
             std::ranges::all_of(sum.terms, [&](const Linear::Term& b) {
               return a.cell == b.cell || model_.ArePeers(a.cell, b.cell);
             });
    };
    if (sum.terms.empty()) {
      // The totals contradict each other, and so does this.
      if (sum.total != 0) derived_.push_back({{{{0, 1}}, 0}});
    } else if ((is_short || std::ranges::all_of(sum.terms, is_peer_of_all)) &&
               seen_.insert(sum).second) {
      derived_.push_back({std::move(sum), chosen_, equation.origins()});
    }
  }

  const Model& model_;
  std::vector<Linear> own_;
  std::vector<Linear> houses_;
  std::vector<House::Kind> kinds_;  // Of those.
  std::vector<int> boxes_;          // Positions among them.
  std::vector<int> chosen_;         // Likewise.
  // These are members only so that their memory is reused.
  Equation innies_;
  Equation outies_;
  Equation lightest_;
  std::vector<DerivedSum> derived_;
  std::set<Linear> seen_;
};

}  // namespace

std::vector<Linear> OwnSumsOf(const Model& model) {
  std::vector<Linear> sums = model.linears();
  for (const Distinct& distinct : model.distincts()) {
    if (distinct.sum == 0) continue;
    Linear& sum = sums.emplace_back(
        Linear{TermsOf(distinct.cells), distinct.sum, distinct.origin});
    std::sort(sum.terms.begin(), sum.terms.end());
  }
  return sums;
}

std::vector<DerivedSum> DeriveSums(const Model& model, const Grid& known,
                                   int most_houses) {
  return Deriver(model, known).Derive(most_houses);
}

}  // namespace gavotte::sudoku::internal

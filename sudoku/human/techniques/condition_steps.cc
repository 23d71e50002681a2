#include "sudoku/human/techniques/condition_steps.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace gavotte::sudoku::human {
namespace {

constexpr Rating kRatingPerHouse = 2;

// What a step adds to its technique's rating, for the cells and the
// combinations that a person must keep in mind. Cells cost little if they have
// just one combination, and each doubling of those costs more for more cells.
Rating EffortOf(int cells, int combinations) {
  constexpr int kManyCombinations = 16;
  const int doublings = std::bit_width(static_cast<unsigned>(
      std::clamp(combinations, 1, kManyCombinations) - 1));
  return 3 * std::min(cells - 1, 3) +
         3 * (std::min(cells, 6) - 1) * doublings / 2;
}

// What it adds to find a house sum in the first place.
Rating EffortToDerive(const Premise& premise) {
  if (premise.derived == nullptr) return 0;
  const auto houses = static_cast<int>(premise.derived->houses.size());
  const bool is_one_cell = premise.condition->cells().size() == 1;
  const bool is_cage = !premise.condition->sets().empty();
  return (houses == 0 ? 8 : kRatingPerHouse * std::min(houses - 1, 4)) +
         (is_one_cell ? 0
          : is_cage   ? 3
                      : 7);
}

int CountOpenCells(const Condition& condition, const Position& position) {
  return static_cast<int>(std::ranges::count_if(
      condition.cells(),
      [&](Cell cell) { return position.candidates(cell) != 0; }));
}

// Takes the easiest step among some premises.
class Survey {
 public:
  Survey(const Position& position, Rating most)
      : position_(position), most_(most) {}

  void Consider(const Premise& premise, bool narrowing, bool requiring) {
    const Condition& condition = *premise.condition;
    open_ = CountOpenCells(condition, position_);
    const Rating start = EffortToDerive(premise);
    if (open_ == 0 ||
        start + EffortOf(condition.is_pairwise() ? 1 : open_, 1) > most_)
      return;
    const Analysis& found =
        position_.conditions().Analyse(condition, position_.digits());
    if (!found.is_possible) return;
    if (narrowing) Narrow(premise, found, start);
    if (requiring)
      Require(premise, found, start + (narrowing ? kHarderToRequire : 0));
  }

  Found Best() && { return std::move(best_); }

 private:
  static constexpr Rating kHarderToRequire = 3;

  bool Changes(const Condition& condition, const DigitSets& left) const {
    return !std::ranges::equal(condition.cells(), left, {}, [&](Cell cell) {
      return position_.digits()[cell];
    });
  }

  static std::vector<DigitSet> SetsOf(const Condition& condition,
                                      const Analysis& found) {
    std::vector<DigitSet> sets;
    DigitSet usable = 0;
    for (const DigitSet digits : found.left) usable |= digits;
    for (const DigitSet set : condition.sets()) {
      if ((set & ~usable) == 0 && MayForm(set, found.left)) sets.push_back(set);
    }
    return sets;
  }

  // With every way to fill it in mind.
  Rating FullEffort(const Condition& condition, const Analysis& found) const {
    return EffortOf(open_,
                    condition.sets().empty()
                        ? found.cases
                        : static_cast<int>(SetsOf(condition, found).size()));
  }

  // Nothing if there is an easier one.
  Step* Keep(const Premise& premise, const Analysis& found, Rating rating) {
    if (rating > most_) return nullptr;
    most_ = rating - 1;
    best_ = StepFrom(premise, position_);
    best_->rating = rating;
    best_->combinations = SetsOf(*premise.condition, found);
    return &*best_;
  }

  void Narrow(const Premise& premise, const Analysis& found, Rating start) {
    const Condition& condition = *premise.condition;
    const std::span<const Cell> cells = condition.cells();
    const auto is_placed = [&](size_t i) {
      return open_ == 1 && position_.candidates(cells[i]) != 0 &&
             IsSingle(found.left[i]);
    };
    for (size_t i = 0; i < cells.size(); ++i) {
      if (!is_placed(i)) continue;
      if (Step* const step = Keep(premise, found, start))
        step->place = {{cells[i], LowestDigit(found.left[i])}};
      return;
    }
    if (!Changes(condition, found.left)) return;
    // Bounds and pairs are followed without listing any combination.
    const bool is_plain =
        condition.sets().empty() && Changes(condition, found.plain);
    const Rating effort = !is_plain ? FullEffort(condition, found)
                          : condition.is_pairwise()
                              ? EffortOf(std::min(open_, 3), 1)
                              : EffortOf(open_, open_ > 3 ? 2 : 1);
    Step* const step = Keep(premise, found, start + effort);
    if (step == nullptr) return;
    const DigitSets& left = is_plain ? found.plain : found.left;
    step->left.assign(left.begin(), left.end());
    for (size_t i = 0; i < cells.size(); ++i)
      position_.Strike(cells[i], ~step->left[i], *step);
  }

  void Require(const Premise& premise, const Analysis& found, Rating start) {
    const Condition& condition = *premise.condition;
    for (size_t i = 0; i < found.required.size(); ++i) {
      if (found.required[i] == 0) continue;
      const Condition::View& view = condition.views()[i];
      DigitSet digits = 0;
      for (const Cell cell : view.onlookers)
        digits |= position_.candidates(cell) & found.required[i];
      Step* const step =
          digits == 0
              ? nullptr
              : Keep(premise, found, start + FullEffort(condition, found));
      if (step == nullptr) continue;
      step->form = Form::kRequiredDigit;
      step->digits = digits;
      step->other_cells =
          PlacesInView(condition, view, digits, position_.digits());
      for (const Condition::View& other : condition.views()) {
        if ((view.seen & ~other.seen) != 0) continue;
        for (const Cell cell : other.onlookers)
          position_.Strike(cell, digits, *step);
      }
    }
  }

  const Position& position_;
  Rating most_;
  int open_ = 0;  // The blanks of the premise at hand.
  Found best_;
};

Found FindAmong(const std::vector<Premise>& premises, bool narrowing,
                bool requiring, const Position& position,
                const Bounds& bounds) {
  Survey survey(position, bounds.most);
  for (const Premise& premise : premises) {
    if (bounds.watchdog.Check(0)) return std::nullopt;
    survey.Consider(premise, narrowing, requiring);
  }
  return std::move(survey).Best();
}

}  // namespace

Step StepFrom(const Premise& premise, const Position& position) {
  const Condition& condition = *premise.condition;
  Step step{.cells = {condition.cells().begin(), condition.cells().end()}};
  if (premise.derived == nullptr) {
    if (condition.origin() != internal::kFromBoard)
      step.rules = {condition.origin()};
    return step;
  }
  const auto& [sum, houses, origins] = *premise.derived;
  step.houses = houses;
  step.rules = origins;
  std::ranges::sort(step.houses);
  std::ranges::sort(step.rules);
  step.rules.erase(std::unique(step.rules.begin(), step.rules.end()),
                   step.rules.end());
  step.total = sum.total;
  for (const auto& [cell, weight] : sum.terms) {
    step.weights.push_back(weight);
    step.total += weight * position.rules().board().ValueOf(0);
  }
  return step;
}

int LengthOfStepBy(const Premise& premise, const Position& position) {
  const Condition& condition = *premise.condition;
  const int open =
      condition.is_pairwise() ? 2 : CountOpenCells(condition, position);
  return 1 + (EffortToDerive(premise) + 3 * std::clamp(open - 3, 0, 3)) / 5;
}

std::vector<Cell> PlacesInView(const Condition& condition,
                               const Condition::View& view, DigitSet digits,
                               std::span<const DigitSet> candidates) {
  std::vector<Cell> cells;
  for (uint64_t seen = view.seen; seen != 0; seen &= seen - 1) {
    const Cell cell = condition.cells()[std::countr_zero(seen)];
    if ((candidates[cell] & digits) != 0) cells.push_back(cell);
  }
  return cells;
}

Found FindOneRule(const Position& position, const Bounds& bounds) {
  return FindAmong(position.conditions().own(), /*narrowing=*/true,
                   /*requiring=*/false, position, bounds);
}

Found FindRequiredDigit(const Position& position, const Bounds& bounds) {
  return FindAmong(position.conditions().own(), /*narrowing=*/false,
                   /*requiring=*/true, position, bounds);
}

Found FindHouseSum(const Position& position, const Bounds& bounds) {
  const int most_houses = bounds.most >= 4 * kRatingPerHouse
                              ? kMaxSize
                              : 1 + bounds.most / kRatingPerHouse;
  return FindAmong(
      position.conditions().HouseSums(position.grid(), most_houses),
      /*narrowing=*/true, /*requiring=*/true, position, bounds);
}

}  // namespace gavotte::sudoku::human

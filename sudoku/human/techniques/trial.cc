#include "sudoku/human/techniques/trial.h"

#include <algorithm>
#include <climits>
#include <functional>
#include <utility>

#include "sudoku/human/techniques/condition_steps.h"

namespace gavotte::sudoku::human {

Trial::Trial(const Position& position)
    : position_(position),
      premises_(position.conditions().own()),
      premises_of_(position.num_cells()),
      harmless_(position.num_cells()),
      causes_(static_cast<size_t>(position.num_cells()) * position.size()),
      scratch_(position.num_cells()) {
  for (const Premise& sum :
       position.conditions().HouseSums(position.grid(), kMaxSize))
    premises_.push_back(sum);
  for (int premise = 0; premise < std::ssize(premises_); ++premise) {
    for (const Cell cell : premises_[premise].condition->cells())
      premises_of_[cell].push_back(premise);
    lengths_.push_back(LengthOfStepBy(premises_[premise], position));
  }
}

std::optional<int> Trial::Refute(Candidate supposed, int most) {
  if ((harmless_[supposed.cell] & DigitBit(supposed.digit)) != 0)
    return std::nullopt;
  digits_ = position_.digits();
  is_placed_.assign(digits_.size(), 0);
  is_due_.assign(digits_.size() + position_.num_houses() + premises_.size(), 0);
  inferences_.clear();
  errands_.clear();
  depth_ = 0;
  failure_.reset();
  Begin({Kind::kSupposed, supposed.cell, supposed.digit});
  Place(supposed.cell, supposed.digit);
  while (!failure_) {
    if (errands_.empty()) {
      for (Cell cell = 0; cell < position_.num_cells(); ++cell)
        harmless_[cell] |= is_placed_[cell] != 0 ? digits_[cell] : 0;
      return std::nullopt;
    }
    if (errands_[0].depth > most) return std::nullopt;
    std::ranges::pop_heap(errands_, std::greater<>());
    const Errand errand = errands_.back();
    errands_.pop_back();
    depth_ = errand.depth;
    Visit(errand.number);
  }

  needed_.assign(digits_.size(), 0);
  inferences_.push_back(*failure_);
  inferences_.back().is_needed = true;
  int length = 0;
  for (int index = static_cast<int>(inferences_.size()) - 1; index > 0;
       --index) {
    const Inference& inference = inferences_[index];
    if (!inference.is_needed) continue;
    if (inference.kind != Kind::kSeen)
      length += IsByPremise(inference.kind) ? lengths_[inference.subject] : 1;
    if (length > most) return std::nullopt;
    NeedReasonsOf(index);
  }
  return length;
}

void Trial::Remove(Cell cell, DigitSet digits) {
  digits &= digits_[cell];
  if (digits == 0 || failure_) return;
  digits_[cell] ^= digits;
  for (const int digit : DigitsIn(digits))
    CauseOf(cell, digit) = static_cast<int>(inferences_.size()) - 1;
  if (digits_[cell] == 0) failure_ = Inference{Kind::kNoDigit, cell};
  if (IsSingle(digits_[cell])) Wake(cell);
  const int cells = position_.num_cells();
  for (const Position::Seat seat : position_.seats(cell))
    Wake(cells + seat.house);
  for (const int premise : premises_of_[cell])
    Wake(cells + position_.num_houses() + premise, lengths_[premise]);
}

void Trial::Place(Cell cell, int digit) {
  is_placed_[cell] = 1;
  Remove(cell, ~DigitBit(digit));
  for (const Cell peer : position_.peers(cell)) Remove(peer, DigitBit(digit));
}

void Trial::Wake(int number, int length) {
  if (is_due_[number] != 0) return;
  is_due_[number] = 1;
  errands_.push_back({depth_ + length, number});
  std::ranges::push_heap(errands_, std::greater<>());
}

void Trial::Visit(int number) {
  is_due_[number] = 0;
  const int house = number - position_.num_cells();
  if (house >= position_.num_houses())
    return VisitPremise(house - position_.num_houses());
  if (house >= 0) return VisitHouse(house);
  if (is_placed_[number] != 0) return;
  Begin({Kind::kNakedSingle, number, LowestDigit(digits_[number])});
  Place(number, inferences_.back().digit);
}

void Trial::VisitHouse(int house) {
  const std::vector<Cell>& cells = position_.house(house).cells;
  const auto digits_at = [&](int index, PlaceSet places) {
    DigitSet digits = 0;
    for (const int place : PlacesIn(places & position_.blanks(index)))
      digits |= digits_[position_.CellAt(index, place)];
    return digits;
  };
  DigitSet once = 0;
  DigitSet twice = 0;
  DigitSet settled = 0;
  for (const Cell cell : cells) {
    twice |= once & digits_[cell];
    once |= digits_[cell];
    settled |= IsSingle(digits_[cell]) ? digits_[cell] : 0;
  }
  if (once != AllDigits(position_.size())) {
    failure_ = Inference{Kind::kNoPlace, house, LowestDigit(~once)};
    return;
  }
  // Placing one wakes the house for any others.
  if (const DigitSet singles = once & ~twice & ~settled; singles != 0) {
    const int digit = LowestDigit(singles);
    const Cell cell = *std::ranges::find_if(cells, [&](Cell each) {
      return (digits_[each] & DigitBit(digit)) != 0;
    });
    Begin({Kind::kHiddenSingle, house, digit, cell});
    return Place(cell, digit);
  }
  for (const auto& [other, here, there] : position_.overlaps(house)) {
    const DigitSet locked = ~settled & once & ~digits_at(house, ~here);
    if (locked == 0) continue;
    for (const int digit : DigitsIn(locked & digits_at(other, ~there))) {
      Begin({Kind::kLocked, house, digit, other});
      for (const int place : PlacesIn(position_.blanks(other) & ~there))
        Remove(position_.CellAt(other, place), DigitBit(digit));
    }
  }
}

void Trial::VisitPremise(int premise) {
  const Condition& condition = *premises_[premise].condition;
  const Analysis& found = position_.conditions().Analyse(condition, digits_);
  if (!found.is_possible) {
    failure_ = Inference{Kind::kNoFilling, premise};
    return;
  }
  const std::span<const Cell> cells = condition.cells();
  const auto narrowed = static_cast<int>(inferences_.size());
  Begin({Kind::kNarrowed, premise});
  for (size_t i = 0; i < cells.size(); ++i) Remove(cells[i], ~found.left[i]);
  for (size_t view = 0; view < found.required.size(); ++view) {
    if (found.required[view] == 0) continue;
    Begin({Kind::kRequired, premise, 0, static_cast<int>(view)});
    for (const Cell cell : condition.views()[view].onlookers)
      Remove(cell, found.required[view]);
  }
  for (const Cell cell : cells) {
    if (is_placed_[cell] != 0 || !IsSingle(digits_[cell]) ||
        Removed(cell, narrowed, narrowed + 1) == 0 ||
        Removed(cell, narrowed + 1, INT_MAX) != 0)
      continue;
    Begin({Kind::kSeen, cell, LowestDigit(digits_[cell])});
    Place(cell, inferences_.back().digit);
  }
}

DigitSet Trial::Removed(Cell cell, int begin, int end) const {
  DigitSet removed = 0;
  for (const int digit : DigitsIn(position_.digits()[cell] & ~digits_[cell])) {
    const int cause = causes_[cell * position_.size() + digit - 1];
    removed |= begin <= cause && cause < end ? DigitBit(digit) : 0;
  }
  return removed;
}

void Trial::Need(Cell cell, DigitSet digits) {
  needed_[cell] |= digits;
  for (const int digit : DigitsIn(digits))
    inferences_[CauseOf(cell, digit)].is_needed = true;
}

void Trial::NeedReasonsOf(int index) {
  const auto [kind, subject, digit, object, is_needed] = inferences_[index];
  if (IsByPremise(kind)) return NeedReasonsOfPremise(index);
  if (kind != Kind::kHiddenSingle && kind != Kind::kLocked &&
      kind != Kind::kNoPlace)
    return Need(subject, Removed(subject, 0, index));
  for (const Cell cell : position_.house(subject).cells) {
    if (kind != Kind::kLocked ||
        std::ranges::count(position_.house(object).cells, cell) == 0)
      Need(cell, Removed(cell, 0, index) & DigitBit(digit));
  }
}

// Of an inference that a view must hold some digits.
DigitSet Trial::NeededDigitsOf(int index) const {
  const Inference& inference = inferences_[index];
  DigitSet digits = 0;
  for (const Cell cell : premises_[inference.subject]
                             .condition->views()[inference.object]
                             .onlookers)
    digits |= needed_[cell] & Removed(cell, index, index + 1);
  return digits;
}

// Takes back the earlier inferences one by one, the latest first, and needs
// those without which this one does not follow.
void Trial::NeedReasonsOfPremise(int index) {
  const Inference inference = inferences_[index];
  const Condition& condition = *premises_[inference.subject].condition;
  const std::span<const Cell> cells = condition.cells();
  std::vector<DigitSet> struck;
  std::vector<int> reasons;
  for (const Cell cell : cells) {
    struck.push_back(needed_[cell] & Removed(cell, index, index + 1));
    const DigitSet earlier = Removed(cell, 0, index);
    scratch_[cell] = position_.digits()[cell] & ~earlier;
    for (const int digit : DigitsIn(earlier))
      reasons.push_back(CauseOf(cell, digit));
  }
  std::ranges::sort(reasons, std::greater<>());
  reasons.erase(std::unique(reasons.begin(), reasons.end()), reasons.end());
  const auto follows = [&] {
    const Analysis& found = position_.conditions().Analyse(condition, scratch_);
    if (!found.is_possible || inference.kind == Kind::kNoFilling)
      return !found.is_possible;
    if (inference.kind == Kind::kRequired)
      return (NeededDigitsOf(index) & ~found.required[inference.object]) == 0;
    return std::ranges::equal(struck, found.left, [](DigitSet a, DigitSet b) {
      return (a & b) == 0;
    });
  };
  for (const int reason : reasons) {
    for (const Cell cell : cells)
      scratch_[cell] |= Removed(cell, reason, reason + 1);
    if (follows()) continue;
    for (const Cell cell : cells) {
      const DigitSet removed = Removed(cell, reason, reason + 1);
      scratch_[cell] &= ~removed;
      Need(cell, removed);
    }
  }
}

std::vector<Step> Trial::Steps() const {
  std::vector<DigitSet> shown = position_.digits();
  std::vector<Step> steps;
  for (int index = 0; index < std::ssize(inferences_); ++index) {
    if (!inferences_[index].is_needed) continue;
    Step step = StepOf(index, shown);
    if (index > 0 && inferences_[index].kind != Kind::kSeen)
      steps.push_back(std::move(step));
  }
  steps.back().form = Form::kImpossible;
  return steps;
}

// `shown` are the candidates that a reader of the steps so far has left.
Step Trial::StepOf(int index, std::vector<DigitSet>& shown) const {
  const auto [kind, subject, digit, object, is_needed] = inferences_[index];
  std::vector<Candidate> eliminate;
  for (Cell cell = 0; cell < position_.num_cells(); ++cell) {
    const DigitSet removed = needed_[cell] & Removed(cell, index, index + 1);
    shown[cell] &= ~removed;
    for (const int each : DigitsIn(removed)) eliminate.push_back({cell, each});
  }
  const DigitSet digits = digit == 0 ? 0 : DigitBit(digit);
  switch (kind) {
    case Kind::kSupposed:
    case Kind::kSeen:
    case Kind::kNakedSingle:
      shown[subject] = digits;
      return {.technique = TechniqueNamed("naked single"),
              .place = {{subject, digit}},
              .digits = digits,
              .cells = {subject}};
    case Kind::kNoDigit:
      return {.technique = TechniqueNamed("naked single"), .cells = {subject}};
    case Kind::kHiddenSingle:
      shown[object] = digits;
      return {.technique = TechniqueNamed("hidden single"),
              .place = {{object, digit}},
              .digits = digits,
              .cells = {object},
              .houses = {subject}};
    case Kind::kNoPlace:
      return {.technique = TechniqueNamed("hidden single"),
              .digits = digits,
              .houses = {subject}};
    case Kind::kLocked: {
      std::vector<Cell> cells = position_.house(subject).cells;
      std::erase_if(cells,
                    [&](Cell cell) { return (shown[cell] & digits) == 0; });
      return {.technique = position_.IsLine(subject)
                               ? TechniqueNamed("claiming")
                               : TechniqueNamed("pointing"),
              .eliminate = std::move(eliminate),
              .digits = digits,
              .cells = std::move(cells),
              .houses = {subject},
              .other_houses = {object}};
    }
    case Kind::kNarrowed:
    case Kind::kRequired:
    case Kind::kNoFilling:
      break;
  }
  const Premise& premise = premises_[subject];
  Step step = StepFrom(premise, position_);
  step.technique = premise.derived != nullptr ? TechniqueNamed("house sum")
                   : kind == Kind::kRequired  ? TechniqueNamed("required digit")
                                              : TechniqueNamed("one rule");
  step.eliminate = std::move(eliminate);
  if (kind == Kind::kNarrowed) {
    for (const Cell cell : step.cells) step.left.push_back(shown[cell]);
  } else if (kind == Kind::kRequired) {
    step.form = Form::kRequiredDigit;
    step.digits = NeededDigitsOf(index);
    step.other_cells =
        PlacesInView(*premise.condition, premise.condition->views()[object],
                     step.digits, shown);
  }
  return step;
}

}  // namespace gavotte::sudoku::human

#include "sudoku/generate/clue_search.h"

#include <algorithm>
#include <climits>
#include <functional>
#include <iterator>
#include <utility>

#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {

std::optional<Generated> ClueSearch::ThinOnce(const std::vector<int>& order) {
  return Accept(Thin(Full(), order, /*floor=*/0));
}

std::optional<Generated> ClueSearch::Steer(std::vector<int> order,
                                           base::Random& random) {
  int aim = 0;
  if (recipe_.clues) {
    // Orbits of just that many cells go last, so that the number is not missed
    // for want of a small one.
    std::vector<bool> is_chosen(orbits_.size());
    for (const int orbit : orbits_.Choose(*recipe_.clues, random)) {
      is_chosen[orbit] = true;
      aim += static_cast<int>(orbits_[orbit].size());
    }
    const auto goes_first = [&](int orbit) { return is_chosen[orbit]; };
    std::vector<int> later;
    std::ranges::remove_copy_if(order, std::back_inserter(later), goes_first);
    std::erase_if(order, std::not_fn(goes_first));
    order.insert(order.end(), later.begin(), later.end());
  }
  Draft best = Thin(Full(), order, aim);
  for (int stalled = 0; Shortfall(best) > 0; ++stalled) {
    if (stalled >= tuning::kMostIdleTrades || judge_.IsOver())
      return std::nullopt;
    Draft traded = Trade(best, random);
    if (Shortfall(traded) < Shortfall(best)) stalled = 0;
    if (Shortfall(traded) <= Shortfall(best)) best = std::move(traded);
  }
  Pad(best, aim, random);
  if (recipe_.clues && best.num_clues < recipe_.clues->least)
    return std::nullopt;
  return Accept(std::move(best));
}

ClueSearch::Draft ClueSearch::Full() const {
  return {{recipe_.rules, solution_},
          static_cast<int>(recipe_.rules.board().cells().size())};
}

bool ClueSearch::Has(const Draft& draft, int orbit) const {
  return draft.puzzle.clues[orbits_[orbit][0]] != 0;
}

// The orbit must be in the other state.
void ClueSearch::Set(Draft& draft, int orbit, bool given) const {
  for (const Cell cell : orbits_[orbit]) {
    draft.puzzle.clues[cell] = given ? solution_[cell] : 0;
    draft.num_clues += given ? 1 : -1;
  }
}

// The orbits that are given, or those that are not.
std::vector<int> ClueSearch::Shuffled(const Draft& draft, bool given,
                                      base::Random& random) const {
  std::vector<int> orbits = random.Permutation(orbits_.size());
  std::erase_if(orbits, [&](int orbit) { return Has(draft, orbit) != given; });
  return orbits;
}

// 0 if all that it may lack is more clues. A clue too many weighs as much as a
// whole point of the rating.
int ClueSearch::Shortfall(const Draft& draft) const {
  if (!draft.judgement.is_within_reach()) return INT_MAX;
  const int excess =
      recipe_.clues ? std::max(draft.num_clues - recipe_.clues->most, 0) : 0;
  return draft.judgement.gap + 10 * excess;
}

// Whether it is proper, and if that is minded not too hard.
bool ClueSearch::IsSound(const Puzzle& puzzle, bool minds_grade) {
  return (judge_.GradingProves() ||
          judge_.Prove(puzzle, solution_).is_right()) &&
         (!minds_grade || judge_.Grade(puzzle, solution_).is_within_reach());
}

// Removes what it can of `order`, and leaves at least `floor` clues. From a
// full grid it takes many orbits at once while that works.
ClueSearch::Draft ClueSearch::Remove(Draft draft, std::vector<int> order,
                                     int floor, bool minds_grade) {
  size_t at_once = draft.puzzle.clues == solution_ ? order.size() / 4 + 1 : 1;
  const int most_failures = minds_grade ? tuning::kMostFailedRemovals : INT_MAX;
  for (int failures = 0;
       !order.empty() && failures < most_failures && !judge_.IsOver();) {
    at_once = std::min(at_once, order.size());
    Draft fewer = draft;
    for (size_t i = order.size() - at_once; i < order.size(); ++i)
      Set(fewer, order[i], /*given=*/false);
    const bool is_enough = fewer.num_clues >= floor;
    const bool works = is_enough && IsSound(fewer.puzzle, minds_grade);
    if (works) draft = std::move(fewer);
    if (works || at_once == 1) order.resize(order.size() - at_once);
    if (is_enough) failures = works ? 0 : failures + 1;
    if (!works) at_once = (at_once + 1) / 2;
  }
  draft.judgement = judge_.Grade(draft.puzzle, solution_);
  return draft;
}

// High grades are dear to rate and seldom exceeded, so for them it first tries
// without rating each removal.
ClueSearch::Draft ClueSearch::Thin(const Draft& draft,
                                   const std::vector<int>& order, int floor) {
  if (!judge_.GradingProves()) {
    Draft thin = Remove(draft, order, floor, /*minds_grade=*/false);
    if (thin.judgement.kind != Judgement::Kind::kTooHard) return thin;
  }
  return Remove(draft, order, floor, /*minds_grade=*/true);
}

// Adds two orbits, and removes all that it then can, the older ones first.
ClueSearch::Draft ClueSearch::Trade(Draft draft, base::Random& random) {
  const std::vector<int> older = Shuffled(draft, /*given=*/true, random);
  std::vector<int> order = Shuffled(draft, /*given=*/false, random);
  order.resize(std::min<size_t>(order.size(), 2));
  for (const int orbit : order) Set(draft, orbit, /*given=*/true);
  order.insert(order.end(), older.begin(), older.end());
  return Thin(draft, order, /*floor=*/0);
}

// Adds clues up to `ceiling`, but none that would spoil the grade.
void ClueSearch::Pad(Draft& draft, int ceiling, base::Random& random) {
  for (const int orbit : Shuffled(draft, /*given=*/false, random)) {
    if (draft.num_clues + std::ssize(orbits_[orbit]) > ceiling) continue;
    Draft more = draft;
    Set(more, orbit, /*given=*/true);
    more.judgement = judge_.Grade(more.puzzle, solution_);
    if (more.judgement.is_right()) draft = std::move(more);
  }
}

// The solver has the last word on whether it is proper.
std::optional<Generated> ClueSearch::Accept(Draft draft) {
  if (!draft.judgement.is_right() || judge_.IsOver() ||
      !judge_.Prove(draft.puzzle, solution_).is_right())
    return std::nullopt;
  return Generated{std::move(draft.puzzle), solution_,
                   std::move(draft.judgement.difficulty)};
}

}  // namespace gavotte::sudoku

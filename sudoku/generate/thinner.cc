#include "sudoku/generate/thinner.h"

#include <algorithm>

#include "sudoku/engines/searcher.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {

Thinner::Thinner(const Rules& rules, const Orbits& orbits,
                 const dlx::Limits& limits)
    : orbits_(orbits),
      classic_(orbits, limits),
      view_(rules),
      solver_({.max_solutions = 1, .limits = limits}),
      checker_({.limits = limits}) {}

void Thinner::Thin(std::span<Draft> drafts) {
  RemoveFirstAtOnce(drafts);
  if (!drafts.empty() && engines::SuitsKernel(drafts[0].puzzle.rules))
    classic_.Thin(drafts);
  std::vector<Trial> trials;
  for (Draft& draft : drafts) {
    if (!draft.order.empty())
      trials.push_back(
          {&draft, view_.SetsOf(draft.solution, draft.puzzle.clues)});
  }
  const bool by_exclusion = orbits_.are_single_cells();
  while (!trials.empty()) {
    std::erase_if(trials, [this](Trial& trial) { return !Propose(trial); });
    batch_.clear();
    for (const Trial& trial : trials) {
      auto& [random, puzzle, solution, order] = *trial.draft;
      batch_.push_back(&puzzle);
      if (!by_exclusion) continue;
      const Cell cell = orbits_[order.back()][0];
      puzzle.candidates.assign(solution.size(), AllDigits(puzzle.rules.size()));
      puzzle.candidates[cell] ^= DigitBit(solution[cell]);
    }
    CheckBatch(by_exclusion ? solver_ : checker_);
    for (size_t i = 0; Trial & trial : trials) {
      const Verdict verdict = results_[i++].verdict;
      trial.draft->puzzle.candidates.clear();
      Settle(trial, verdict != (by_exclusion ? Verdict::kUnsolvable
                                             : Verdict::kUnique));
      if (verdict != Verdict::kUndecided) continue;
      trial.draft->order.clear();
      trial.draft->solution.clear();
    }
  }
}

// If the first orbits can all go together, each could have gone in its turn.
void Thinner::RemoveFirstAtOnce(std::span<Draft> drafts) {
  const size_t count = orbits_.size() * tuning::kPercentRemovedAtOnce / 100;
  batch_.clear();
  for (Draft& draft : drafts) {
    batch_.push_back(draft.order.empty() ? nullptr : &draft.puzzle);
    if (draft.order.empty()) continue;
    for (const int orbit : std::span(draft.order).last(count)) {
      for (const Cell cell : orbits_[orbit]) draft.puzzle.clues[cell] = 0;
    }
  }
  CheckBatch(checker_);
  for (size_t i = 0; Draft & draft : drafts) {
    if (results_[i++].verdict == Verdict::kUnique) {
      draft.order.resize(draft.order.size() - count);
    } else {
      draft.puzzle.clues = draft.solution;
    }
  }
}

// Tries the next orbits, up to the first that needs a search. That one stays in
// `order`, with its cells blank. Returns false if there is none.
bool Thinner::Propose(Trial& trial) {
  using Finding = PlainView::Finding;
  Draft& draft = *trial.draft;
  while (!draft.order.empty()) {
    Finding finding = Finding::kForced;
    for (const Cell cell : orbits_[draft.order.back()]) {
      draft.puzzle.clues[cell] = 0;
      PlainView::Toggle(cell, trial.sets);
      finding = std::max(finding,
                         view_.LookAt(cell, draft.solution[cell], trial.sets));
    }
    if (finding == Finding::kUnknown) return true;
    Settle(trial, /*needed=*/finding == Finding::kFree);
  }
  return false;
}

void Thinner::Settle(Trial& trial, bool needed) const {
  Draft& draft = *trial.draft;
  if (needed) {
    for (const Cell cell : orbits_[draft.order.back()]) {
      draft.puzzle.clues[cell] = draft.solution[cell];
      PlainView::Toggle(cell, trial.sets);
    }
  }
  draft.order.pop_back();
}

void Thinner::CheckBatch(Checker& checker) {
  checker.CheckAll(batch_, results_);
  for (const CheckResult& result : results_) status_.Update(result.status);
}

}  // namespace gavotte::sudoku

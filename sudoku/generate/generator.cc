#include "sudoku/generate/generator.h"

#include <algorithm>
#include <utility>

#include "sudoku/audit/symmetry.h"
#include "sudoku/constraints/traits.h"
#include "sudoku/generate/filler.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

std::vector<std::vector<Cell>> OrbitsOf(int size, Symmetry symmetry) {
  std::vector<std::vector<Cell>> orbits;
  for (Cell first = 0; first < size * size; ++first) {
    std::vector<Cell> orbit = {first};
    while (ImageOf(orbit.back(), size, symmetry) != first)
      orbit.push_back(ImageOf(orbit.back(), size, symmetry));
    if (*std::min_element(orbit.begin(), orbit.end()) == first)
      orbits.push_back(std::move(orbit));
  }
  return orbits;
}

DigitSet DigitsSeenFrom(const Puzzle& puzzle, Cell cell) {
  DigitSet seen = 0;
  for (const Cell peer : puzzle.rules.peers(cell))
    seen |= DigitSet{1} << puzzle.clues[peer];
  return seen >> 1;
}

}  // namespace

Generator::Generator(const Recipe& recipe, const dlx::Limits& limits)
    : recipe_(recipe),
      limits_(limits),
      orbits_(OrbitsOf(recipe.rules.size(), recipe.symmetry)),
      // The first solution decides what a seed gives, so rules that exact cover
      // has always filled stay with it.
      filler_(
          {recipe.rules.options().more.empty() ? Engine::kSimd : Engine::kAuto,
           1, limits}),
      solver_({.max_solutions = 1, .limits = limits}),
      checker_({.limits = limits}),
      // Harder techniques would only rate puzzles that are rejected anyway.
      ladder_(human::TechniquesUpTo(recipe.most)) {}

std::vector<std::optional<Generated>> Generator::Attempt(uint64_t first,
                                                         size_t count) {
  std::vector<Draft> drafts;
  drafts.reserve(count);
  for (size_t i = 0; i < count; ++i) {
    drafts.push_back(
        {base::Random(base::Mix(recipe_.seed) + first + i), {recipe_.rules}});
  }
  FillGrids(drafts);
  RemoveClues(drafts);
  std::vector<std::optional<Generated>> made;
  made.reserve(count);
  for (Draft& draft : drafts) made.push_back(Judge(draft));
  return made;
}

void Generator::NoteErrors() {
  for (const CheckResult& result : results_) status_.Update(result.status);
}

// Scatters some digits and solves the rest, with fewer each time that fails.
void Generator::FillGrids(std::vector<Draft>& drafts) {
  const Rules& rules = recipe_.rules;
  for (int scattered = rules.num_cells() / tuning::kCellsPerSeedDigit;;
       scattered /= 2) {
    batch_.clear();
    for (Draft& draft : drafts) {
      batch_.push_back(draft.solution.empty() ? &draft.puzzle : nullptr);
      if (!draft.solution.empty()) continue;
      draft.puzzle.clues.assign(rules.num_cells(), 0);
      for (int i = 0; i < scattered; ++i) {
        const Cell cell = draft.random.Below(rules.num_cells());
        const int digit = 1 + draft.random.Below(rules.size());
        if ((DigitsSeenFrom(draft.puzzle, cell) & DigitBit(digit)) == 0)
          draft.puzzle.clues[cell] = digit;
      }
    }
    if (rules == Rules()) {
      FillClassicGrids(batch_, limits_, results_);
    } else {
      filler_.CheckAll(batch_, results_);
    }
    NoteErrors();
    for (size_t i = 0; i < drafts.size(); ++i) {
      if (batch_[i] != nullptr) drafts[i].solution = results_[i].solution;
    }
    if (scattered == 0) break;
  }
  for (Draft& draft : drafts) {
    // The search favours low digits. Relabelling evens that out, but keeps the
    // grid a solution only if no rule cares which digit is which.
    if (!internal::FindRuleBeyond(internal::RuleKind::kPeers, rules)) {
      const std::vector<int> labels = draft.random.Permutation(rules.size());
      for (uint8_t& digit : draft.solution) digit = labels[digit - 1] + 1;
    }
    draft.puzzle.clues = draft.solution;
    if (!draft.solution.empty())
      draft.order = draft.random.Permutation(static_cast<int>(orbits_.size()));
  }
}

// Removes the next orbits of clues. One whose digits are plainly forced by
// their peers needs no search, so it goes on to the first that does, and leaves
// that one in `order`. Returns false if there is none.
bool Generator::ProposeRemoval(Draft& draft) const {
  for (; !draft.order.empty(); draft.order.pop_back()) {
    bool plainly_forced = true;
    for (const Cell cell : orbits_[draft.order.back()]) {
      const DigitSet own = DigitBit(std::exchange(draft.puzzle.clues[cell], 0));
      plainly_forced &= (DigitsSeenFrom(draft.puzzle, cell) | own) ==
                        AllDigits(recipe_.rules.size());
    }
    if (!plainly_forced) return true;
  }
  return false;
}

void Generator::RemoveClues(std::vector<Draft>& drafts) {
  std::vector<Draft*> asking;
  do {
    asking.clear();
    batch_.clear();
    for (Draft& draft : drafts) {
      if (!ProposeRemoval(draft)) continue;
      asking.push_back(&draft);
      batch_.push_back(&draft.puzzle);
      if (recipe_.symmetry != Symmetry::kNone) continue;
      // Any solution with another digit there is a second one, and that is
      // quicker to look for than two.
      const Cell cell = draft.order.back();
      draft.puzzle.candidates.resize(draft.solution.size(),
                                     AllDigits(recipe_.rules.size()));
      draft.puzzle.candidates[cell] ^= DigitBit(draft.solution[cell]);
    }
    const bool by_exclusion = recipe_.symmetry == Symmetry::kNone;
    (by_exclusion ? solver_ : checker_).CheckAll(batch_, results_);
    NoteErrors();
    for (size_t i = 0; i < asking.size(); ++i) {
      Draft& draft = *asking[i];
      const bool needed =
          results_[i].verdict !=
          (by_exclusion ? Verdict::kUnsolvable : Verdict::kUnique);
      for (const Cell cell : orbits_[draft.order.back()]) {
        if (needed) draft.puzzle.clues[cell] = draft.solution[cell];
        if (by_exclusion)
          draft.puzzle.candidates[cell] = AllDigits(recipe_.rules.size());
      }
      draft.order.pop_back();
      if (results_[i].verdict != Verdict::kUndecided) continue;
      draft.order.clear();
      draft.solution.clear();
    }
  } while (!asking.empty());
}

std::optional<Generated> Generator::Judge(Draft& draft) {
  if (draft.solution.empty()) return std::nullopt;
  Generated made{{recipe_.rules, std::move(draft.puzzle.clues)},
                 std::move(draft.solution)};
  if (!recipe_.is_graded()) return made;
  const Difficulty& found = made.difficulty.emplace(
      ladder_
          .Solve(made.puzzle, made.solution,
                 {.timeout = limits_.timeout, .cancel = limits_.cancel})
          .difficulty);
  const bool suits =
      found.stop == dlx::Stop::kExhausted && found.rating >= recipe_.least &&
      found.rating <= recipe_.most && found.used.HasAll(recipe_.required);
  return suits ? std::optional(std::move(made)) : std::nullopt;
}

}  // namespace gavotte::sudoku

#include "sudoku/generate/generator.h"

#include <algorithm>
#include <utility>

#include "dlx/base/watchdog.h"
#include "sudoku/constraints/traits.h"
#include "sudoku/generate/cage_search.h"
#include "sudoku/generate/clue_search.h"
#include "sudoku/generate/filler.h"
#include "sudoku/generate/layouts.h"
#include "sudoku/generate/variants.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

// Puts random digits into random cells, but none that a peer has.
void Scatter(int tries, Draft& draft) {
  const Rules& rules = draft.puzzle.rules;
  const std::vector<Cell>& cells = rules.board().cells();
  Grid& clues = draft.puzzle.clues;
  clues.assign(rules.num_cells(), 0);
  for (int i = 0; i < tries; ++i) {
    const Cell cell = cells[draft.random.Below(static_cast<int>(cells.size()))];
    const int digit = 1 + draft.random.Below(rules.size());
    if (std::ranges::none_of(rules.peers(cell),
                             [&](Cell peer) { return clues[peer] == digit; }))
      clues[cell] = digit;
  }
}

// A minimal puzzle of such a size is always harder than that.
bool IsNeverMinimal(const Recipe& recipe) {
  const int size = recipe.rules.size();
  return (size >= 16 && GradeOf(recipe.most) == 0) ||
         (size >= 18 && GradeOf(recipe.most) == 1);
}

// These rules bind so tightly that a minimal puzzle is all but always expert or
// extreme.
bool IsSeldomMinimal(const Recipe& recipe) {
  const RuleOptions& options = recipe.rules.options();
  return recipe.rules.size() >= 9 && GradeOf(recipe.most) <= 2 &&
         (options.anti_knight || (options.anti_king && options.diagonals));
}

}  // namespace

Generator::Method Generator::MethodFor(const Recipe& recipe) {
  if (InventsCages(recipe.variant)) return Method::kCages;
  if (!recipe.pattern.empty()) return Method::kPattern;
  // On one grid where digits need only differ, an attempt is so cheap that
  // chance finds the grade. The method also decides what a seed gives.
  const bool is_plain =
      recipe.rules.board().is_square() &&
      !internal::FindRuleBeyond(internal::RuleKind::kPeers, recipe.rules);
  if (recipe.clues || (recipe.is_graded() && !is_plain)) return Method::kSteer;
  if (IsNeverMinimal(recipe)) return Method::kThin;
  return IsSeldomMinimal(recipe) ? Method::kSteer : Method::kMinimal;
}

Generator::Generator(const Recipe& recipe, const dlx::Limits& limits)
    : recipe_(recipe),
      limits_(limits),
      method_(MethodFor(recipe)),
      orbits_(recipe.rules.board(), recipe.symmetry),
      // The first solution decides what a seed gives, so rules that exact cover
      // has always filled stay with it.
      filler_({recipe.rules.options().more.empty() &&
                       recipe.rules.board().is_square()
                   ? Engine::kSimd
                   : Engine::kAuto,
               1, limits}),
      thinner_(recipe.rules, orbits_, limits),
      judge_(recipe_, limits),
      pattern_search_(limits) {}

std::vector<std::optional<Generated>> Generator::Attempt(uint64_t first,
                                                         size_t count) {
  if (recipe_.variant != Variant::kJigsaw) return AttemptOnRules(first, count);
  std::vector<std::optional<Generated>> made;
  made.reserve(count);
  for (size_t i = 0; i < count; ++i) made.push_back(AttemptJigsaw(first + i));
  return made;
}

std::optional<Generated> Generator::AttemptJigsaw(uint64_t number) {
  if (base::Watchdog(limits_).IsOutOfTime()) return std::nullopt;
  const int size = recipe_.rules.size();
  base::Random random(~base::Mix(recipe_.seed) + number);
  RuleOptions options = recipe_.rules.options();
  options.box_rows = options.box_columns = 0;
  options.regions = RandomRegions(recipe_.rules.board(), random);
  absl::StatusOr<Rules> rules = Rules::Create(size, options);
  if (!rules.ok()) return std::nullopt;
  Recipe recipe = recipe_;
  recipe.rules = *std::move(rules);
  dlx::Limits briefly = limits_;
  briefly.max_nodes = std::min(briefly.max_nodes, tuning::NodesPerLayout(size));
  Generator generator(recipe, limits_);
  generator.filler_.set_limits(briefly);
  std::optional<Generated> made =
      std::move(generator.AttemptOnRules(number, 1)[0]);
  status_.Update(generator.status());
  return made;
}

std::vector<std::optional<Generated>> Generator::AttemptOnRules(uint64_t first,
                                                                size_t count) {
  std::vector<Draft> drafts;
  drafts.reserve(count);
  for (size_t i = 0; i < count; ++i) {
    drafts.push_back(
        {base::Random(base::Mix(recipe_.seed) + first + i), {recipe_.rules}});
  }
  FillGrids(drafts);
  if (method_ == Method::kMinimal) thinner_.Thin(drafts);
  std::vector<std::optional<Generated>> made;
  made.reserve(count);
  for (Draft& draft : drafts) made.push_back(Finish(draft));
  status_.Update(thinner_.status());
  status_.Update(judge_.status());
  status_.Update(pattern_search_.status());
  return made;
}

// Scatters some digits and solves the rest, with fewer each time that fails.
void Generator::FillGrids(std::vector<Draft>& drafts) {
  const Rules& rules = recipe_.rules;
  std::vector<Draft*> unfilled;
  unfilled.reserve(drafts.size());
  for (Draft& draft : drafts) unfilled.push_back(&draft);
  for (int scattered = static_cast<int>(rules.board().cells().size()) /
                       tuning::kCellsPerSeedDigit;
       !unfilled.empty(); scattered /= 2) {
    batch_.clear();
    for (Draft* const draft : unfilled) {
      Scatter(scattered, *draft);
      batch_.push_back(&draft->puzzle);
    }
    if (rules == Rules()) {
      FillClassicGrids(batch_, limits_, results_);
    } else {
      filler_.CheckAll(batch_, results_);
    }
    for (size_t i = 0; i < unfilled.size(); ++i) {
      status_.Update(results_[i].status);
      unfilled[i]->solution = std::move(results_[i].solution);
    }
    if (scattered == 0) break;
    std::erase_if(unfilled,
                  [](const Draft* draft) { return !draft->solution.empty(); });
  }
  // The search favours low digits. Relabelling evens that out, but keeps the
  // grid a solution only if no rule cares which digit is which.
  const bool relabels =
      !internal::FindRuleBeyond(internal::RuleKind::kPeers, rules);
  for (Draft& draft : drafts) {
    if (relabels) {
      const std::vector<int> labels = draft.random.Permutation(rules.size());
      for (uint8_t& digit : draft.solution)
        digit = digit == 0 ? 0 : labels[digit - 1] + 1;
    }
    draft.puzzle.clues = draft.solution;
    if (!draft.solution.empty())
      draft.order = draft.random.Permutation(orbits_.size());
  }
}

std::optional<Generated> Generator::Finish(Draft& draft) {
  if (draft.solution.empty()) return std::nullopt;
  switch (method_) {
    case Method::kThin:
      return ClueSearch(recipe_, orbits_, draft.solution, judge_)
          .ThinOnce(draft.order);
    case Method::kSteer:
      return ClueSearch(recipe_, orbits_, draft.solution, judge_)
          .Steer(std::move(draft.order), draft.random);
    case Method::kCages:
      return CageSearch(recipe_, orbits_, draft.solution, judge_, draft.random)
          .Steer();
    case Method::kPattern:
      return KeepIfAdmitted(pattern_search_.FitPattern(
          draft.puzzle, recipe_.pattern, draft.random));
    case Method::kMinimal:
      break;
  }
  return KeepIfAdmitted(
      Generated{{recipe_.rules, std::move(draft.puzzle.clues)},
                std::move(draft.solution)});
}

std::optional<Generated> Generator::KeepIfAdmitted(
    std::optional<Generated> made) {
  if (!made) return std::nullopt;
  Judgement judgement = judge_.Grade(made->puzzle, made->solution);
  if (!judgement.is_right()) return std::nullopt;
  made->difficulty = std::move(judgement.difficulty);
  return made;
}

}  // namespace gavotte::sudoku

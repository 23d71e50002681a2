#include "sudoku/human/ladder.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "sudoku/human/techniques.h"

namespace gavotte::sudoku::human {
namespace {

using base::Watchdog;

struct Rung {
  std::string_view name;
  Rating rating;  // Of its easiest form.
  Found (*find)(const Position&, const Watchdog&);
};

template <auto kFind, auto... kArguments>
Found With(const Position& position, const Watchdog& /*watchdog*/) {
  return kFind(position, kArguments...);
}

template <Reasoning kReasoning>
Found Forcing(const Position& position, const Watchdog& watchdog) {
  return FindForcingChain(position, kReasoning, watchdog);
}

// In the order of `Technique`.
constexpr Rung kRungs[kNumTechniques] = {
    {"last cell", 10, With<FindLastCell>},
    {"hidden single", 12, With<FindHiddenSingle>},
    {"direct pointing", 17, With<FindLockedCandidates, true, Use::kDirect>},
    {"direct claiming", 19, With<FindLockedCandidates, false, Use::kDirect>},
    {"direct hidden pair", 20, With<FindHiddenSet, 2, Use::kDirect>},
    {"naked single", 23, With<FindNakedSingle>},
    {"direct hidden triple", 25, With<FindHiddenSet, 3, Use::kDirect>},
    {"pointing", 26, With<FindLockedCandidates, true, Use::kEliminating>},
    {"claiming", 28, With<FindLockedCandidates, false, Use::kEliminating>},
    {"naked pair", 30, With<FindNakedSet, 2>},
    {"X-Wing", 32, With<FindFish, 2>},
    {"hidden pair", 34, With<FindHiddenSet, 2, Use::kEliminating>},
    {"naked triple", 36, With<FindNakedSet, 3>},
    {"Swordfish", 38, With<FindFish, 3>},
    {"hidden triple", 40, With<FindHiddenSet, 3, Use::kEliminating>},
    {"XY-Wing", 42, With<FindWing, 2>},
    {"XYZ-Wing", 44, With<FindWing, 3>},
    {"unique loop", 45, With<FindUniqueLoop>},
    {"naked quad", 50, With<FindNakedSet, 4>},
    {"Jellyfish", 52, With<FindFish, 4>},
    {"hidden quad", 54, With<FindHiddenSet, 4, Use::kEliminating>},
    {"BUG", 56, With<FindBug>},
    {"aligned pair exclusion", 62, With<FindAlignedPair>},
    {"chain", 65, With<FindSimpleChain>},
    {"Nishio", 75, Forcing<Reasoning::kOneDigit>},
    {"multiple forcing chain", 80, Forcing<Reasoning::kStatic>},
    {"dynamic chain", 85, Forcing<Reasoning::kDynamic>},
    {"dynamic chain plus", 90, Forcing<Reasoning::kDynamicPlus>},
    {"guess", 95, nullptr}};

std::string Letters(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (absl::ascii_isalpha(c)) letters += absl::ascii_tolower(c);
  }
  if (letters.ends_with('s') && !letters.ends_with("ss") &&
      !letters.ends_with("us"))
    letters.pop_back();
  return letters;
}

}  // namespace

std::string_view TechniqueName(Technique technique) {
  return kRungs[static_cast<int>(technique)].name;
}

std::optional<Technique> FindTechnique(std::string_view name) {
  const std::string letters = Letters(name);
  if (letters == "uniquerectangle") return Technique::kUniqueLoop;
  if (letters == "pointingpair") return Technique::kPointing;
  if (letters == "forcingchain") return Technique::kChain;
  for (int i = 0; i < kNumTechniques; ++i) {
    if (letters == Letters(kRungs[i].name)) return static_cast<Technique>(i);
  }
  return std::nullopt;
}

bool AssumesUniqueness(Technique technique) {
  return technique == Technique::kUniqueLoop || technique == Technique::kBug;
}

absl::Status AddTechnique(std::string_view name, TechniqueSet& set) {
  if (const std::optional<Technique> technique = FindTechnique(name)) {
    set.set(static_cast<int>(*technique));
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("there is no technique ", text::Quote(name), "; they are ",
                   absl::StrJoin(TechniqueNames(TechniqueSet().set()), ", ")));
}

std::vector<std::string> TechniqueNames(const TechniqueSet& set) {
  std::vector<std::string> names;
  for (int i = 0; i < kNumTechniques; ++i) {
    if (set[i]) names.emplace_back(TechniqueName(static_cast<Technique>(i)));
  }
  return names;
}

TechniqueSet TechniquesUpTo(Rating rating) {
  TechniqueSet set;
  for (int i = 0; i < kNumTechniques; ++i) set[i] = kRungs[i].rating <= rating;
  return set;
}

int GradeOf(Rating rating) {
  constexpr Rating kHighest[] = {25, 38, 61, 80};
  return static_cast<int>(
      std::lower_bound(std::begin(kHighest), std::end(kHighest), rating) -
      std::begin(kHighest));
}

std::string_view GradeName(int grade) {
  constexpr std::string_view kNames[kNumGrades] = {"easy", "medium", "hard",
                                                   "expert", "extreme"};
  return kNames[grade];
}

std::optional<Step> FindStep(const Position& position, Technique technique,
                             const Watchdog& watchdog) {
  const Rung& rung = kRungs[static_cast<int>(technique)];
  // A swap of digits that suits every house may still break a rule on moves.
  const RuleOptions& rules = position.rules().options();
  if (AssumesUniqueness(technique) && (rules.anti_knight || rules.anti_king))
    return std::nullopt;
  Found step = rung.find(position, watchdog);
  if (step) {
    step->technique = technique;
    step->rating += rung.rating;
    std::sort(step->eliminate.begin(), step->eliminate.end());
  }
  return step;
}

Walkthrough Ladder::Solve(const Puzzle& puzzle, const Grid& solution,
                          const dlx::Limits& limits, size_t max_steps) {
  constexpr int kGuess = static_cast<int>(Technique::kGuess);
  const Watchdog watchdog(limits);
  Walkthrough walk;
  for (position_.Reset(puzzle); !position_.solved();
       position_.Apply(walk.steps.back())) {
    Found step;
    for (int i = 0; i < kGuess && !step && walk.steps.size() < max_steps; ++i) {
      if (allowed_[i])
        step = FindStep(position_, static_cast<Technique>(i), watchdog);
    }
    // After the search, since one that was cut short proves nothing.
    walk.stop = walk.steps.size() == max_steps
                    ? dlx::Stop::kLimit
                    : watchdog.Check(walk.steps.size()).value_or(walk.stop);
    if (walk.stop != dlx::Stop::kExhausted) break;
    walk.lower_bound |= !step;
    if (!step && !allowed_[kGuess]) {
      walk.rating = std::max(walk.rating, LeastRatingBeyond());
      break;
    }
    if (!step) step = Guess(solution);
    if (step->rating > walk.rating) {
      walk.rating = step->rating;
      walk.hardest = walk.steps.size();
    }
    walk.used.set(static_cast<int>(step->technique));
    walk.steps.push_back(*std::move(step));
  }
  return walk;
}

// The rating of the easiest technique that might have helped. A last cell or a
// direct step cannot, where the singles and eliminations behind it are allowed.
Walkthrough Ladder::SolveChecked(const Puzzle& puzzle, CheckResult& checked,
                                 const dlx::Limits& limits, size_t max_steps) {
  Walkthrough walk = Solve(puzzle, checked.solution, limits, max_steps);
  if (dlx::IsUndecided(walk.stop)) {
    checked.verdict = Verdict::kUndecided;
    checked.stop = walk.stop;
  }
  return walk;
}

Rating Ladder::LeastRatingBeyond() const {
  const auto has = [&](Technique technique) {
    return allowed_[static_cast<int>(technique)];
  };
  TechniqueSet covered = allowed_;
  const std::pair<Technique, Technique> implied[] = {
      {Technique::kLastCell, Technique::kHiddenSingle},
      {Technique::kDirectPointing, Technique::kPointing},
      {Technique::kDirectClaiming, Technique::kClaiming},
      {Technique::kDirectHiddenPair, Technique::kHiddenPair},
      {Technique::kDirectHiddenTriple, Technique::kHiddenTriple}};
  for (const auto& [easy, by] : implied) {
    if (has(by) && has(Technique::kHiddenSingle))
      covered.set(static_cast<int>(easy));
  }
  int first = 0;
  while (first < kNumTechniques - 1 && covered[first]) ++first;
  return kRungs[first].rating;
}

Step Ladder::Guess(const Grid& solution) const {
  Cell best = -1;
  for (Cell cell = 0; cell < position_.num_cells(); ++cell) {
    if (position_.grid()[cell] != 0) continue;
    if (best < 0 || CountOf(position_.candidates(cell)) <
                        CountOf(position_.candidates(best)))
      best = cell;
  }
  return {.rating = LeastRatingBeyond(),
          .place = {{best, solution[best]}},
          .digits = position_.candidates(best),
          .cells = {best}};
}

}  // namespace gavotte::sudoku::human

#include "sudoku/audit/repairer.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "dlx/base/memory.h"
#include "sudoku/audit/fewest_clues.h"
#include "sudoku/audit/symmetry.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

// A cell with one pencil mark is read as a clue. Changing such a clue must lift
// the mark too, or the mark would still force the old digit.
void SetClue(Puzzle& puzzle, Cell cell, int digit) {
  if (puzzle.clues[cell] != 0 && !puzzle.candidates.empty())
    puzzle.candidates[cell] = AllDigits(puzzle.rules.size());
  puzzle.clues[cell] = digit;
}

Puzzle WithClue(Puzzle puzzle, Cell cell, int digit) {
  SetClue(puzzle, cell, digit);
  return puzzle;
}

std::vector<Cell> ClueCells(const Puzzle& puzzle) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < puzzle.rules.num_cells(); ++cell) {
    if (puzzle.clues[cell] != 0) cells.push_back(cell);
  }
  return cells;
}

// Puts the likeliest fix first: one that gives the claimed solution, then one
// that leaves the clues more symmetric, then one that keeps more clues. A
// mistyped digit is a commoner fault than a stray clue.
void Rank(std::vector<Fix>& fixes, const Board& board, const Grid& claimed) {
  const auto merit = [&](const Fix& fix) {
    return std::tuple(fix.solution == claimed,
                      CountSymmetries(fix.clues, board),
                      -std::count(fix.clues.begin(), fix.clues.end(), 0));
  };
  // Keeps ties in order.
  std::multimap<decltype(merit(fixes[0])), Fix, std::greater<>> ranked;
  for (Fix& fix : fixes) {
    const auto key = merit(fix);
    ranked.emplace(key, std::move(fix));
  }
  fixes.clear();
  for (auto& entry : ranked) fixes.push_back(std::move(entry.second));
}

}  // namespace

Puzzle Mend(Puzzle puzzle, const Fix& fix) {
  for (const Change& change : ChangesOf(puzzle, fix))
    puzzle = WithClue(std::move(puzzle), change.cell, change.to);
  return puzzle;
}

std::vector<Change> ChangesOf(const Puzzle& puzzle, const Fix& fix) {
  std::vector<Change> changes;
  for (Cell cell = 0; cell < puzzle.rules.num_cells(); ++cell) {
    if (puzzle.clues[cell] != fix.clues[cell])
      changes.push_back({cell, puzzle.clues[cell], fix.clues[cell]});
  }
  return changes;
}

absl::StatusOr<Diagnosis> Diagnose(const Puzzle& puzzle, const Grid& claimed,
                                   const RepairOptions& options) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Diagnosis> {
    if (absl::Status status = Validate(puzzle); !status.ok()) return status;
    return Repairer(options).Diagnose(
        puzzle, Checker({options.engine, 2, options.limits}).Check(puzzle),
        claimed);
  });
}

absl::StatusOr<Redundancy> FindRedundantClues(const Puzzle& puzzle,
                                              const RepairOptions& options) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Redundancy> {
    if (absl::Status status = Validate(puzzle); !status.ok()) return status;
    const CheckResult checked =
        Checker({options.engine, 2, options.limits}).Check(puzzle);
    absl::StatusOr<std::vector<Redundancy>> found =
        Repairer(options).FindRedundantClues({{{puzzle, checked}}});
    if (!found.ok()) return found.status();
    return std::move(found->front());
  });
}

Repairer::Repairer(const RepairOptions& options)
    : limits_(options.limits),
      solver_({options.engine, 1, limits_}),
      checker_({options.engine, 2, limits_}),
      counter_({options.engine, tuning::kCountedPerClue, limits_}) {}

absl::StatusOr<Diagnosis> Repairer::Diagnose(const Puzzle& puzzle,
                                             const CheckResult& checked,
                                             const Grid& claimed) {
  Diagnosis diagnosis;
  Begin(checked);
  if (checked.verdict == Verdict::kUnsolvable) {
    // Every fix must touch every conflict, so one conflict lists the suspects.
    FindConflict(puzzle, diagnosis);
    diagnosis.fixes = TryEachDigit(puzzle, diagnosis.conflict);
  } else if (checked.verdict == Verdict::kMultiple) {
    diagnosis.open_cells = FindOpenCells(puzzle, checked);
    diagnosis.fixes = TryEachDigit(puzzle, diagnosis.open_cells);
    if (diagnosis.fixes.empty()) {
      diagnosis.fixes =
          AddSeveral(puzzle, diagnosis.open_cells,
                     IsSolution(puzzle, claimed) ? claimed : checked.solution);
    }
  }
  if (!status_.ok()) return status_;
  Rank(diagnosis.fixes, puzzle.rules.board(), claimed);
  diagnosis.proved = proved_;
  return diagnosis;
}

absl::StatusOr<std::vector<Redundancy>> Repairer::FindRedundantClues(
    std::span<const Checked> all) {
  Begin(all[0].result);
  std::vector<Redundancy> found(all.size());
  std::vector<std::pair<size_t, Cell>> origins;
  for (size_t index = 0; index < all.size(); ++index) {
    const auto& [puzzle, result] = all[index];
    status_.Update(result.status);
    found[index].proved = result.verdict != Verdict::kUndecided;
    for (Cell cell = 0;
         cell < std::ssize(puzzle.clues) && result.verdict == Verdict::kUnique;
         ++cell) {
      if (puzzle.clues[cell] == 0) continue;
      if (origins.size() == trials_.size()) trials_.emplace_back();
      SetClue(trials_[origins.size()] = puzzle, cell, 0);
      origins.emplace_back(index, cell);
    }
  }
  const std::span<const CheckResult> results =
      CheckAll(checker_, std::span(trials_).first(origins.size()));
  for (size_t trial = 0; trial < origins.size(); ++trial) {
    const auto [index, cell] = origins[trial];
    if (results[trial].verdict == Verdict::kUnique)
      found[index].cells.push_back(cell);
    found[index].proved &= results[trial].verdict != Verdict::kUndecided;
  }
  for (size_t index = 0; index < all.size(); ++index) {
    proved_ = true;
    found[index].rules =
        FindRedundantRules(all[index].puzzle, all[index].result);
    found[index].proved &= proved_;
  }
  if (!status_.ok()) return status_;
  return found;
}

// A rule is deleted and not lifted, since a negative rule may depend on it.
std::vector<Rule> Repairer::FindRedundantRules(const Puzzle& puzzle,
                                               const CheckResult& checked) {
  const std::vector<Rule>& all = internal::RuleSet::Of(puzzle.rules).rules();
  std::vector<Rule> redundant;
  for (int i = 0; i < std::ssize(all) && checked.verdict == Verdict::kUnique;
       ++i) {
    if (watchdog_.IsOutOfTime()) {
      proved_ = false;
      break;
    }
    std::vector<Rule> others = all;
    others.erase(others.begin() + i);
    RuleOptions options = puzzle.rules.options();
    internal::StoreRules(others, options);
    const absl::StatusOr<Rules> fewer =
        Rules::Create(puzzle.rules.size(), options);
    if (!fewer.ok()) continue;
    const CheckResult result = Check({*fewer, puzzle.clues, puzzle.candidates});
    if (result.verdict == Verdict::kUnique &&
        result.solution == checked.solution)
      redundant.push_back(all[i]);
  }
  return redundant;
}

void Repairer::Begin(const CheckResult& checked) {
  dlx::Limits rest = limits_;
  rest.timeout -= absl::Seconds(checked.seconds);
  watchdog_ = base::Watchdog(rest);
  proved_ = checked.verdict != Verdict::kUndecided;
  status_ = checked.status;
}

// In a batch each puzzle would have the whole of the time that is left.
std::span<CheckResult> Repairer::CheckAll(Checker& checker,
                                          std::span<const Puzzle> puzzles) {
  if (limits_.timeout == absl::InfiniteDuration()) {
    std::vector<const Puzzle*> pointers;
    pointers.reserve(puzzles.size());
    for (const Puzzle& puzzle : puzzles) pointers.push_back(&puzzle);
    checker.CheckAll(pointers, results_);
  } else {
    results_.clear();
    while (results_.size() < puzzles.size() && !watchdog_.IsOutOfTime()) {
      checker.set_limits(watchdog_.Remaining(0));
      results_.push_back(checker.Check(puzzles[results_.size()]));
    }
    results_.resize(puzzles.size());  // The rest are undecided.
  }
  for (const CheckResult& result : results_) {
    proved_ &= result.verdict != Verdict::kUndecided;
    status_.Update(result.status);
  }
  return results_;
}

CheckResult Repairer::Check(const Puzzle& puzzle) {
  return std::move(CheckAll(checker_, {&puzzle, 1})[0]);
}

bool Repairer::IsUnsolvable(const Puzzle& puzzle) {
  return CheckAll(solver_, {&puzzle, 1})[0].verdict == Verdict::kUnsolvable;
}

// Tries the rules from `begin` to `end` all at once, and else half by half. A
// conflict mostly needs few rules, so that takes far fewer checks than one
// each.
void Repairer::LiftNeedlessRules(const Rules& all, size_t begin, size_t end,
                                 Puzzle& core) {
  if (begin == end) return;
  if (watchdog_.IsOutOfTime()) {
    proved_ = false;
    return;
  }
  std::vector<bool> lifted = internal::RuleSet::Of(core.rules).lifted();
  for (size_t i = begin; i < end; ++i) lifted[i] = true;
  Puzzle without{internal::RuleSet::Lift(all, std::move(lifted)), core.clues,
                 core.candidates};
  if (IsUnsolvable(without)) {
    core = std::move(without);
  } else if (end - begin > 1) {
    LiftNeedlessRules(all, begin, (begin + end) / 2, core);
    LiftNeedlessRules(all, (begin + end) / 2, end, core);
  }
}

void Repairer::FindConflict(const Puzzle& puzzle, Diagnosis& diagnosis) {
  Puzzle core = puzzle;
  if (const auto clash = FindClash(puzzle)) {
    for (const Cell cell : ClueCells(puzzle)) {
      if (cell != clash->first && cell != clash->second)
        core = WithClue(std::move(core), cell, 0);
    }
  }
  for (const Cell cell : ClueCells(core)) {
    Puzzle without = WithClue(core, cell, 0);
    if (IsUnsolvable(without)) core = std::move(without);
  }
  diagnosis.conflict = ClueCells(core);
  const std::vector<Rule>& rules = internal::RuleSet::Of(puzzle.rules).rules();
  LiftNeedlessRules(puzzle.rules, 0, rules.size(), core);
  for (size_t i = 0; i < rules.size(); ++i) {
    if (!internal::RuleSet::Of(core.rules).lifted()[i])
      diagnosis.conflict_rules.push_back(rules[i]);
  }
}

std::vector<Cell> Repairer::FindOpenCells(const Puzzle& puzzle,
                                          const CheckResult& checked) {
  const Grid& first = checked.solution;
  std::vector<bool> differs(first.size());
  const auto compare = [&](const Grid& other) {
    for (size_t cell = 0; cell < other.size(); ++cell)
      differs[cell] = differs[cell] || other[cell] != first[cell];
  };
  compare(checked.other_solution);
  std::vector<Cell> open;
  for (const Cell cell : puzzle.rules.board().cells()) {
    if (puzzle.clues[cell] == 0 && !differs[cell]) {
      Puzzle otherwise = puzzle;
      otherwise.candidates.resize(first.size(), AllDigits(puzzle.rules.size()));
      otherwise.candidates[cell] &= ~DigitBit(first[cell]);
      compare(Check(otherwise).solution);
    }
    if (differs[cell]) open.push_back(cell);
  }
  return open;
}

std::vector<Fix> Repairer::TryEachDigit(const Puzzle& puzzle,
                                        const std::vector<Cell>& cells) {
  std::vector<Puzzle> trials;
  for (const Cell cell : cells) {
    if (watchdog_.IsOutOfTime()) {
      proved_ = false;
      break;
    }
    for (int digit = 0; digit <= puzzle.rules.size(); ++digit) {
      if (digit != puzzle.clues[cell])
        trials.push_back(WithClue(puzzle, cell, digit));
    }
  }
  const std::span<CheckResult> results = CheckAll(checker_, trials);
  std::vector<Fix> fixes;
  for (size_t i = 0; i < trials.size(); ++i) {
    if (results[i].verdict == Verdict::kUnique)
      fixes.push_back(
          {std::move(trials[i].clues), std::move(results[i].solution)});
  }
  return fixes;
}

std::vector<Fix> Repairer::AddSeveral(const Puzzle& puzzle,
                                      const std::vector<Cell>& open,
                                      const Grid& target) {
  int at_least = 2;
  std::vector<Fix> fixes;
  if (!watchdog_.IsOutOfTime())
    fixes = AddFewestClues(puzzle, target, watchdog_, at_least, proved_);
  proved_ &= !watchdog_.IsOutOfTime();
  if (!fixes.empty()) return fixes;
  fixes = AddGreedily(puzzle, open, target);
  const auto blanks = [](const Grid& grid) {
    return std::count(grid.begin(), grid.end(), 0);
  };
  proved_ &= !fixes.empty() &&
             blanks(puzzle.clues) - blanks(fixes[0].clues) <= at_least;
  return fixes;
}

// Adds the clue that leaves fewest solutions until one is left, and then takes
// back those that have become needless.
std::vector<Fix> Repairer::AddGreedily(const Puzzle& puzzle,
                                       const std::vector<Cell>& open,
                                       const Grid& target) {
  Puzzle fixed = puzzle;
  for (CheckResult now = Check(fixed); now.verdict != Verdict::kUnique;
       now = Check(fixed)) {
    if (now.verdict != Verdict::kMultiple) return {};
    std::vector<Puzzle> trials;
    for (Cell cell = 0;
         cell < puzzle.rules.num_cells() &&
         trials.size() < (puzzle.rules.size() > 9 ? 1 : tuning::kCluesCompared);
         ++cell) {
      if (now.solution[cell] != target[cell] ||
          now.other_solution[cell] != target[cell]) {
        trials.push_back(WithClue(fixed, cell, target[cell]));
      }
    }
    const std::span<const CheckResult> counts = CheckAll(counter_, trials);
    const auto fewer = [](const CheckResult& a, const CheckResult& b) {
      return a.count < b.count;
    };
    fixed = trials[std::min_element(counts.begin(), counts.end(), fewer) -
                   counts.begin()];
  }
  for (const Cell cell : open) {
    const uint8_t added = std::exchange(fixed.clues[cell], 0);
    if (added != 0 && Check(fixed).verdict != Verdict::kUnique)
      fixed.clues[cell] = added;
  }
  return {{fixed.clues, target}};
}

}  // namespace gavotte::sudoku

#include "sudoku/audit/candidate_finder.h"

#include <utility>

#include "dlx/base/memory.h"
#include "dlx/base/watchdog.h"

namespace gavotte::sudoku {

CandidateFinder::CandidateFinder(const CandidatesOptions& options)
    : limits_(options.limits), solver_({options.engine, 1, limits_}) {}

absl::StatusOr<Candidates> CandidateFinder::Find(Puzzle puzzle,
                                                 const CheckResult& checked) {
  if (!checked.status.ok()) return checked.status;
  if (checked.verdict == Verdict::kUndecided)
    return Candidates{.stop = checked.stop};
  std::vector<DigitSet> seen(puzzle.clues.size());
  const auto note = [&seen](const Grid& solution) {
    for (size_t cell = 0; cell < solution.size(); ++cell)
      seen[cell] |= DigitSet{1} << solution[cell] >> 1;
  };
  note(checked.solution);
  note(checked.other_solution);
  if (checked.verdict != Verdict::kMultiple) return Candidates{std::move(seen)};

  dlx::Limits rest = limits_;
  rest.timeout -= absl::Seconds(checked.seconds);
  const base::Watchdog watchdog(rest);
  puzzle.candidates.resize(seen.size(), AllDigits(puzzle.rules.size()));
  for (const Cell cell : puzzle.rules.board().cells()) {
    for (puzzle.candidates[cell] &= ~seen[cell]; puzzle.Allowed(cell) != 0;
         puzzle.candidates[cell] &= ~seen[cell]) {
      if (watchdog.IsOutOfTime())
        return Candidates{.stop =
                              watchdog.Check(0).value_or(dlx::Stop::kDeadline)};
      solver_.set_limits(watchdog.Remaining(0));
      const CheckResult result = solver_.Check(puzzle);
      if (!result.status.ok()) return result.status;
      if (result.verdict == Verdict::kUndecided)
        return Candidates{.stop = result.stop};
      if (result.verdict == Verdict::kUnsolvable) break;
      note(result.solution);
    }
    puzzle.candidates[cell] = seen[cell];
  }
  return Candidates{std::move(seen)};
}

absl::StatusOr<Candidates> FindCandidates(const Puzzle& puzzle,
                                          const CandidatesOptions& options) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Candidates> {
    if (absl::Status status = Validate(puzzle); !status.ok()) return status;
    return CandidateFinder(options).Find(
        puzzle, Checker({options.engine, 2, options.limits}).Check(puzzle));
  });
}

}  // namespace gavotte::sudoku

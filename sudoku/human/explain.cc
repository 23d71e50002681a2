#include "sudoku/explain.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "sudoku/checker.h"
#include "sudoku/human/ladder.h"

namespace gavotte::sudoku {
namespace {

// Fails unless the puzzle is proper, or a limit runs out.
absl::StatusOr<CheckResult> CheckProper(const Puzzle& puzzle,
                                        const RateOptions& options) {
  CheckResult checked = Checker({.limits = options.limits}).Check(puzzle);
  if (!checked.status.ok()) return checked.status;
  if (checked.verdict == Verdict::kUnique ||
      checked.verdict == Verdict::kUndecided)
    return checked;
  return absl::InvalidArgumentError(absl::StrCat(
      "the puzzle is not proper: ", text::Absl(VerdictName(checked.verdict))));
}

}  // namespace

absl::StatusOr<Walkthrough> Explain(const Puzzle& puzzle,
                                    const RateOptions& options,
                                    size_t max_steps) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Walkthrough> {
    const base::Watchdog watchdog(options.limits);
    const absl::StatusOr<CheckResult> checked = CheckProper(puzzle, options);
    if (!checked.ok()) return checked.status();
    if (checked->verdict == Verdict::kUndecided)
      return Walkthrough{.difficulty = {.stop = checked->stop}};
    return human::Ladder(options.techniques)
        .Solve(puzzle, checked->solution, watchdog.Remaining(0), max_steps);
  });
}

absl::StatusOr<Hint> HintFor(const Puzzle& puzzle, const Grid& current,
                             const RateOptions& options) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Hint> {
    if (absl::Status status = Validate({puzzle.rules, current}); !status.ok())
      return status;
    const base::Watchdog watchdog(options.limits);
    const absl::StatusOr<CheckResult> checked = CheckProper(puzzle, options);
    if (!checked.ok()) return checked.status();
    if (checked->verdict == Verdict::kUndecided)
      return Hint{.position = puzzle, .stop = checked->stop};
    return human::Ladder(options.techniques)
        .HintFor(puzzle, current, checked->solution, watchdog.Remaining(0));
  });
}

absl::StatusOr<Difficulty> Rate(const Puzzle& puzzle,
                                const RateOptions& options) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Difficulty> {
    const base::Watchdog watchdog(options.limits);
    const absl::StatusOr<CheckResult> checked = CheckProper(puzzle, options);
    if (!checked.ok()) return checked.status();
    if (checked->verdict == Verdict::kUndecided)
      return Difficulty{.stop = checked->stop};
    return human::Ladder(options.techniques)
        .Rate(puzzle, checked->solution, watchdog.Remaining(0));
  });
}

std::vector<Puzzle> ReplaySteps(const Puzzle& puzzle,
                                std::span<const Step> steps) {
  human::Position position;
  position.Reset(puzzle);
  std::vector<Puzzle> positions = {position.AsPuzzle()};
  for (const Step& step : steps) {
    position.Apply(step);
    positions.push_back(position.AsPuzzle());
  }
  return positions;
}

}  // namespace gavotte::sudoku

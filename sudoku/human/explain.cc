#include "sudoku/explain.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "sudoku/checker.h"
#include "sudoku/human/ladder.h"

namespace gavotte::sudoku {

absl::StatusOr<Walkthrough> Explain(const Puzzle& puzzle,
                                    const RateOptions& options,
                                    size_t max_steps) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Walkthrough> {
    const base::Watchdog watchdog(options.limits);
    const CheckResult checked =
        Checker({.limits = options.limits}).Check(puzzle);
    if (!checked.status.ok()) return checked.status;
    if (checked.verdict == Verdict::kUndecided)
      return Walkthrough{.difficulty = {.stop = checked.stop}};
    if (checked.verdict != Verdict::kUnique)
      return absl::InvalidArgumentError(
          absl::StrCat("the puzzle is not proper: ",
                       text::Absl(VerdictName(checked.verdict))));
    return human::Ladder(options.techniques)
        .Solve(puzzle, checked.solution, watchdog.Remaining(0), max_steps);
  });
}

absl::StatusOr<Difficulty> Rate(const Puzzle& puzzle,
                                const RateOptions& options) {
  absl::StatusOr<Walkthrough> walk = Explain(puzzle, options);
  if (!walk.ok()) return walk.status();
  return std::move(walk->difficulty);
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

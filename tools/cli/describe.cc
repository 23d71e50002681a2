#include "tools/cli/describe.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"
#include "tools/cli/common_flags.h"

namespace gavotte::cli {
namespace {

using sudoku::Verdict;

std::string DescribeAmbiguity(const sudoku::Record& record,
                              const sudoku::CheckResult& result) {
  const auto [first, second] =
      std::mismatch(result.solution.begin(), result.solution.end(),
                    result.other_solution.begin());
  const auto cell = static_cast<sudoku::Cell>(first - result.solution.begin());
  return absl::StrCat("more than one solution; ",
                      record.puzzle.rules.CellName(cell), " can be ",
                      record.symbols.symbol(std::min(*first, *second)), " or ",
                      record.symbols.symbol(std::max(*first, *second)));
}

std::string DescribeWrongClaim(const sudoku::Record& record,
                               const sudoku::CheckResult& result) {
  if (record.claimed.empty()) return "it is not a grid of the puzzle's size";
  if (result.verdict != Verdict::kUnique) return "it does not solve the puzzle";
  const auto [claimed, right] = std::mismatch(
      record.claimed.begin(), record.claimed.end(), result.solution.begin());
  const auto cell = static_cast<sudoku::Cell>(claimed - record.claimed.begin());
  return absl::StrCat(record.puzzle.rules.CellName(cell), " should be ",
                      record.symbols.symbol(*right), ", not ",
                      record.symbols.symbol(*claimed));
}

// Empty if the verdict is no fault.
std::string DescribeVerdict(const sudoku::Report& report) {
  const sudoku::CheckResult& result = report.result;
  if (report.record.malformed()) return text::Printable(report.record.error);
  if (result.verdict == Verdict::kMultiple)
    return DescribeAmbiguity(report.record, result);
  if (result.verdict != Verdict::kUnsolvable &&
      result.verdict != Verdict::kUndecided)
    return "";
  if (std::string reason = ReasonOf(report); !reason.empty()) return reason;
  return result.verdict == Verdict::kUnsolvable
             ? "no two clues clash, but no solution has them all"
             : "out of " + base::ExceededLimit(result.stop);
}

}  // namespace

std::string PlaceOf(const sudoku::Record& record) {
  std::string place =
      absl::StrCat(*record.file, ":", record.line, ": #", record.index);
  if (!record.id.empty()) absl::StrAppend(&place, " (", record.IdText(), ")");
  return text::Printable(place) + ": ";
}

std::string DescribeFaults(const sudoku::Report& report) {
  std::string lines;
  if (const std::string cause = DescribeVerdict(report); !cause.empty())
    lines = absl::StrCat(PlaceOf(report.record),
                         text::Absl(VerdictName(report.result.verdict)), ": ",
                         cause, "\n");
  if (HasWrongClaim(report))
    absl::StrAppend(&lines, PlaceOf(report.record), "wrong claimed solution: ",
                    DescribeWrongClaim(report.record, report.result), "\n");
  return lines;
}

std::string DescribeStats(const sudoku::CheckResult& result) {
  return absl::StrCat(" (", text::Plural(result.nodes, "node"), ", ",
                      FormatSeconds(result.seconds), ")");
}

std::string DescribeDifficulty(const sudoku::Difficulty& difficulty) {
  return absl::StrCat(
      difficulty.lower_bound ? "at least " : "",
      sudoku::FormatRating(difficulty.rating), " ",
      text::Absl(sudoku::GradeName(sudoku::GradeOf(difficulty.rating))),
      difficulty.hardest ? absl::StrCat(" (", difficulty.hardest_step, ")")
                         : "");
}

}  // namespace gavotte::cli

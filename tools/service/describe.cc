#include "tools/service/describe.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"

namespace gavotte::service {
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
             ? report.record.puzzle.rules.is_classic()
                   ? "no two clues clash, but no solution has them all"
                   : "no grid obeys all its clues and rules"
             : "out of " + base::ExceededLimit(result.stop);
}

std::string DescribeReading(const sudoku::InputSummary& input, bool briefly) {
  const std::vector<Named<sudoku::InputFormat>> formats =
      sudoku::ListInputFormats();
  const auto format = std::find_if(
      formats.begin(), formats.end(),
      [&](const auto& named) { return named.value == input.format; });
  std::string text = absl::StrCat("read as ", text::Absl(format->name));
  const auto add = [&](const char* part,
                       const std::vector<std::string>& names) {
    if (briefly && names.size() == 1 && names[0] == part) return;
    for (const std::string& name : names)
      absl::StrAppend(
          &text,
          &name == names.data() ? absl::StrCat(", ", part, " from ") : " and ",
          text::Quote(name));
  };
  add("puzzle", input.fields.puzzle);
  add("solution", input.fields.solution);
  add("rules", input.fields.rules);
  return text;
}

}  // namespace

std::string PlaceOf(const sudoku::Record& record) {
  std::string place = record.file ? absl::StrCat(*record.file, ":", record.line,
                                                 ": #", record.index)
                                  : absl::StrCat("#", record.index);
  if (!record.id.empty()) absl::StrAppend(&place, " (", record.IdText(), ")");
  return text::Printable(place) + ": ";
}

std::string DescribeFaults(const sudoku::Report& report,
                           const sudoku::Rewording& reword) {
  std::string lines;
  if (const std::string cause = DescribeVerdict(report); !cause.empty())
    lines = absl::StrCat(PlaceOf(report.record),
                         text::Absl(VerdictName(report.result.verdict)), ": ",
                         reword ? reword(cause) : cause, "\n");
  if (HasWrongClaim(report))
    absl::StrAppend(&lines, PlaceOf(report.record), "wrong claimed solution: ",
                    DescribeWrongClaim(report.record, report.result), "\n");
  return lines;
}

std::string FormatSeconds(double seconds) {
  if (seconds >= 100) return absl::StrFormat("%.0f s", seconds);
  if (seconds >= 0.9995) return absl::StrFormat("%.3g s", seconds);
  if (seconds >= 0.9995e-3) return absl::StrFormat("%.3g ms", seconds * 1e3);
  return absl::StrFormat("%.3g us", seconds * 1e6);
}

std::string DescribeWork(uint64_t nodes, const dlx::Statistics& statistics) {
  const std::string methods = absl::StrJoin(
      statistics.methods(), "; ",
      [](std::string* out, const dlx::MethodStatistics& method) {
        absl::StrAppend(out, text::Absl(method.name), " ",
                        text::Plural(method.nodes, "node"));
        if (method.answers > 0)
          absl::StrAppend(out, ", ", text::Plural(method.answers, "answer"));
      });
  return absl::StrCat(text::Plural(nodes, "node"),
                      methods.empty() ? "" : " (" + methods + ")");
}

std::string DescribeStats(const sudoku::CheckResult& result) {
  const std::string_view method = result.statistics.answered_by();
  return absl::StrCat(" (", text::Plural(result.nodes, "node"), ", ",
                      FormatSeconds(result.seconds),
                      method.empty() ? "" : ", by ", text::Absl(method), ")");
}

std::string DescribeDifficulty(const sudoku::Difficulty& difficulty) {
  return absl::StrCat(
      difficulty.lower_bound ? "at least " : "",
      sudoku::FormatRating(difficulty.rating), " ",
      text::Absl(sudoku::GradeName(sudoku::GradeOf(difficulty.rating))),
      difficulty.hardest ? absl::StrCat(" (", difficulty.hardest_step, ")")
                         : "",
      difficulty.is_variant ? " on the variant scale" : "");
}

std::string DescribeInputs(const std::vector<sudoku::InputSummary>& inputs,
                           bool briefly) {
  std::string lines;
  for (size_t first = 0, end = 0; first < inputs.size(); first = end) {
    const std::string reading = DescribeReading(inputs[first], briefly);
    while (end < inputs.size() &&
           DescribeReading(inputs[end], briefly) == reading)
      ++end;
    absl::StrAppend(&lines, text::Printable(inputs[first].name),
                    end - first > 1
                        ? " and " + text::Plural(end - first - 1, "more file")
                        : "",
                    ": ", reading, "\n");
  }
  return lines;
}

}  // namespace gavotte::service

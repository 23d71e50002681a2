// candidates: the digits that each cell takes in some solution.

#include <algorithm>
#include <bit>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

class CandidatesPresenter final : public Presenter {
 public:
  using Presenter::Presenter;

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    absl::StrAppend(&out, "\n", Heading(report), "\n");
    if (IsSolvable(report))
      out += DrawCandidates(report.record, report.record.puzzle);
  }

  // A cell that all solutions agree on gets a large digit.
  void WriteHtml(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    sudoku::Overlay overlay{.marks = report.record.puzzle.candidates};
    for (const sudoku::DigitSet digits : overlay.marks)
      overlay.filled.push_back(
          std::has_single_bit(digits) ? std::bit_width(digits) : 0);
    out += sudoku::HtmlCard(
        Heading(report), "",
        IsSolvable(report) ? GridSvg(report.record, overlay) : "");
  }

  void WriteLine(const Report& report, std::string& out) const override {
    if (report.result.verdict != sudoku::Verdict::kUndecided)
      return AppendRecordLine(report.record, out);
    out += "# undecided\n";
  }

 private:
  static bool IsSolvable(const Report& report) {
    return report.result.verdict == sudoku::Verdict::kUnique ||
           report.result.verdict == sudoku::Verdict::kMultiple;
  }

  std::string Heading(const Report& report) const {
    if (!IsSolvable(report)) {
      const std::string faults = Faults(report);
      return faults.substr(0, faults.find('\n'));
    }
    const auto open = std::ranges::count_if(
        report.record.puzzle.candidates,
        [](sudoku::DigitSet digits) { return !std::has_single_bit(digits); });
    return PlaceOf(report.record) +
           (open == 0 ? "unique"
                      : "multiple: " + text::Plural(open, "open cell"));
  }
};

Outcome MarkPuzzles(Session& session) {
  PuzzleRun run{.question = Question::kCandidates,
                .new_presenter = Presenting<CandidatesPresenter>(session),
                .judges = PuzzleRun::Judges::kOnlyLimits};
  MakePage("Candidates", session, run);
  return RunOnPuzzles(session, run);
}

}  // namespace

Task CandidatesTask() {
  return {.name = "candidates",
          .about = "Show the digits that each cell takes in some solution",
          .options = Gather(PuzzleOptions({"html"}), VerdictOptions()),
          .run = MarkPuzzles,
          .record = sudoku::RecordKind::kCandidates};
}

}  // namespace gavotte::service

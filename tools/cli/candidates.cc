// gavotte candidates

#include <algorithm>
#include <bit>
#include <memory>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

class CandidatesPresenter final : public Presenter {
 public:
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

  static std::string Heading(const Report& report) {
    if (!IsSolvable(report)) {
      const std::string faults = DescribeFaults(report);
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

}  // namespace

void DeclareCandidates(Command& root) {
  Command command = root.AddCommand(
      "candidates", "Show the digits that each cell takes in some solution",
      R"(Examples:
  gavotte candidates data/variants.json
  gavotte candidates draft.json --output draft.html)");
  const auto flags = std::make_shared<PuzzleFlags>();
  flags->Declare(command, {"html"});
  flags->DeclareSearch(command);
  command.OnRun([flags] {
    PuzzleRun run{
        .question = Question::kCandidates,
        .new_presenter = [] { return std::make_unique<CandidatesPresenter>(); },
        .fields = FieldsAround({Field::kVerdict}),
        .judges = PuzzleRun::Judges::kOnlyLimits};
    MakePage("Candidates", run);
    return RunOnPuzzles(*flags, run);
  });
}

}  // namespace gavotte::cli

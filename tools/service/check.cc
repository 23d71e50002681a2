// check: the verdict of each puzzle, and a line for each fault.

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

// Those that clash or are redundant, or where two solutions or a claim and the
// solution differ.
std::vector<sudoku::Cell> CellsAtFault(const Report& report) {
  if (const auto clash = FindClash(report.record.puzzle))
    return {clash->first, clash->second};
  const sudoku::CheckResult& found = report.result;
  const sudoku::Grid& other = found.count == 1 && report.record.has_claim
                                  ? report.record.claimed
                                  : found.other_solution;
  std::vector<sudoku::Cell> cells;
  if (report.redundancy != nullptr) cells = report.redundancy->cells;
  for (sudoku::Cell cell = 0; cell < std::ssize(other); ++cell) {
    if (other[cell] != found.solution[cell]) cells.push_back(cell);
  }
  return cells;
}

std::string DescribeRedundancy(const sudoku::Redundancy& redundancy,
                               const sudoku::Record& record) {
  std::string rules;
  for (const sudoku::Rule& rule : redundancy.rules)
    absl::StrAppend(&rules, PlaceOf(record),
                    "not minimal: it does not need the ",
                    text::Printable(NameRule(rule)), "\n");
  if (redundancy.cells.empty())
    return redundancy.proved || !rules.empty()
               ? rules
               : PlaceOf(record) + "not proved minimal within the limits\n";
  std::string line =
      PlaceOf(record) + "not minimal: any one of these clues can go:";
  for (const sudoku::Cell cell : redundancy.cells)
    absl::StrAppend(&line, " ", record.puzzle.rules.CellName(cell));
  return line + '\n' + rules;
}

class CheckPresenter final : public Presenter {
 public:
  using Presenter::Presenter;

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    std::string lines = Faults(report);
    if (report.redundancy != nullptr)
      lines += DescribeRedundancy(*report.redundancy, report.record);
    // Like a linter, it is silent on what is good, unless asked about it.
    if (lines.empty() && (request().stats || !request().only.empty()))
      lines = PlaceOf(report.record) + "unique\n";
    if (request().stats && !report.record.malformed())
      lines.insert(lines.find('\n'), DescribeStats(report.result));
    out += lines;
  }

  void WriteHtml(const Report& report, std::string& out,
                 std::string& remarks) const override {
    std::string lines;
    WriteText(report, lines, remarks);
    if (lines.empty()) return;
    const std::string place = PlaceOf(report.record);
    lines.pop_back();
    std::string picture;
    if (!report.record.malformed())
      picture = GridSvg(report.record, {.shaded = CellsAtFault(report)});
    out += sudoku::HtmlCard(
        place.substr(0, place.size() - 2),
        absl::StrReplaceAll(lines, {{place, ""}, {"\n", "; "}}), picture);
  }
};

Outcome CheckPuzzles(Session& session) {
  PuzzleRun run{.new_presenter = Presenting<CheckPresenter>(session)};
  if (session.request().minimal) {
    run.question = Question::kRedundantClues;
    run.record = sudoku::RecordKind::kMinimal;
  }
  MakePage("Puzzle check", session, run);
  return RunOnPuzzles(session, run);
}

}  // namespace

Task CheckTask() {
  return {
      .name = "check",
      .about = "Prove that each puzzle has exactly one solution",
      .options = Gather(
          PuzzleOptions({"html"}), VerdictOptions(),
          Switch("minimal", &Request::minimal,
                 "Also list the clues that a proper puzzle can do without")),
      .run = CheckPuzzles};
}

}  // namespace gavotte::service

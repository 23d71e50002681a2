// solve: the same search as a check, presented by its solutions.

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

class SolvePresenter final : public Presenter {
 public:
  using Presenter::Presenter;

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    remarks += Faults(report);
    if (report.record.layout != sudoku::Layout::kLine || request().show_puzzle)
      out += '\n';
    if (request().show_puzzle && !report.record.malformed()) {
      out += "Initial board:\n";
      sudoku::AppendGrid(report.record.puzzle.clues, report.record,
                         report.record.layout, out);
      if (report.result.count > 0) out += "Solved board:\n";
    }
    WriteSolution(report, report.record.layout, out);
  }

  void WriteLine(const Report& report, std::string& out) const override {
    WriteSolution(report, sudoku::Layout::kLine, out);
  }
  bool WritesPuzzles(bool /*is_lines*/) const override { return false; }

 private:
  void WriteSolution(const Report& report, sudoku::Layout layout,
                     std::string& out) const {
    const sudoku::CheckResult& found = report.result;
    if (found.count > 0)
      return sudoku::AppendGrid(found.solution, report.record, layout, out);
    absl::StrAppend(&out, "# ", text::Absl(VerdictName(found.verdict)), "\n");
  }
};

Outcome SolvePuzzles(Session& session) {
  return RunOnPuzzles(session,
                      {.max_solutions = session.request().first ? 1U : 2U,
                       .new_presenter = Presenting<SolvePresenter>(session)});
}

}  // namespace

Task SolveTask() {
  return {.name = "solve",
          .about = "Solve each puzzle, and say if it is not proper",
          .options = Gather(
              PuzzleOptions(), VerdictOptions(),
              Switch("first", &Request::first,
                     "Stop at the first solution, without proving it unique"),
              Switch("show_puzzle", &Request::show_puzzle,
                     "Print each puzzle before its solution (text)")),
          .run = SolvePuzzles};
}

}  // namespace gavotte::service

// gavotte solve

#include <memory>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

struct SolveFlags : PuzzleFlags {
  bool first = false;
  bool show_puzzle = false;
};

class SolvePresenter final : public Presenter {
 public:
  explicit SolvePresenter(const SolveFlags& flags) : flags_(flags) {}

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    remarks += DescribeFaults(report);
    if (report.record.layout != sudoku::Layout::kLine || flags_.show_puzzle)
      out += '\n';
    if (flags_.show_puzzle && !report.record.malformed()) {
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

  const SolveFlags& flags_;
};

}  // namespace

void DeclareSolve(Command& root) {
  Command command =
      root.AddCommand("solve", "Solve each puzzle, and say if it is not proper",
                      R"(Examples:
  gavotte solve data/medium.board --show-puzzle
  gavotte solve puzzles.json --output solved.json
  gavotte solve --first --format line < puzzles.txt)");
  const auto flags = std::make_shared<SolveFlags>();
  flags->Declare(command);
  flags->DeclareSearch(command);
  command.AddFlag("--first", flags->first,
                  "Stop at the first solution, without proving it unique");
  command.AddFlag("--show-puzzle", flags->show_puzzle,
                  "Print each puzzle before its solution (text)");
  command.OnRun([flags] {
    return RunOnPuzzles(
        *flags,
        {.max_solutions = flags->first ? 1U : 2U,
         .new_presenter =
             [&] { return std::make_unique<SolvePresenter>(*flags); },
         .fields = FieldsAround({Field::kVerdict, Field::kSolution,
                                 Field::kOtherSolution, Field::kClaimed})});
  });
}

}  // namespace gavotte::cli

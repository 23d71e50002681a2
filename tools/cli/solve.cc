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

class SolveTask final : public PuzzleTask {
 public:
  explicit SolveTask(const SolveFlags& flags)
      : PuzzleTask(flags.check_options(flags.first ? 1 : 2)), flags_(flags) {}

  void WriteText(size_t position, const io::Record& record, std::string& out,
                 std::string& remarks) const override {
    remarks += DescribeFaults(record, result(position));
    if (record.layout != io::Layout::kLine || flags_.show_puzzle) out += '\n';
    if (flags_.show_puzzle && !record.malformed()) {
      out += "Initial board:\n";
      io::AppendGrid(record.puzzle.clues, record, record.layout, out);
      if (result(position).count > 0) out += "Solved board:\n";
    }
    WriteSolution(position, record, record.layout, out);
  }

  void WriteLine(size_t position, const io::Record& record,
                 std::string& out) const override {
    WriteSolution(position, record, io::Layout::kLine, out);
  }

 private:
  void WriteSolution(size_t position, const io::Record& record,
                     io::Layout layout, std::string& out) const {
    const sudoku::CheckResult& found = result(position);
    if (found.count > 0)
      return io::AppendGrid(found.solution, record, layout, out);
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
    using io::Field;
    return RunOnPuzzles(
        *flags,
        {.new_task = [&] { return std::make_unique<SolveTask>(*flags); },
         .fields = FieldsAround({Field::kVerdict, Field::kSolution,
                                 Field::kOtherSolution, Field::kClaimed})});
  });
}

}  // namespace gavotte::cli

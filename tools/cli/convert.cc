// gavotte convert

#include <memory>

#include "absl/strings/str_cat.h"

#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "sudoku/write.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/cli/puzzle_run.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

using ModelWriter = std::string (*)(const sudoku::Puzzle&);

struct ConvertFlags : PuzzleFlags {
  ModelWriter to = nullptr;
};

class ConvertPresenter final : public Presenter {
 public:
  explicit ConvertPresenter(uint64_t& variants) : variants_(variants) {}

  void Sequence(std::span<Report> reports) override {
    for (const Report& report : reports) {
      if (!report.record.malformed() &&
          !report.record.puzzle.rules.is_classic())
        ++variants_;
    }
  }

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    const sudoku::Record& record = report.record;
    if (record.malformed()) {
      remarks += DescribeFaults(report);
      return;
    }
    out += '\n';
    if (!record.id.empty())
      absl::StrAppend(&out, "id: ", text::Printable(record.IdText()), "\n");
    out += record.puzzle.candidates.empty()
               ? sudoku::DrawGrid(record, record.puzzle.clues)
               : sudoku::DrawCandidates(record, record.puzzle);
    if (!report.result.solution.empty())
      absl::StrAppend(&out, "Solution:\n",
                      sudoku::DrawGrid(record, record.claimed));
  }

 private:
  uint64_t& variants_;
};

Exit WriteModel(const ConvertFlags& flags) {
  sudoku::Reader reader = flags.NewReader(flags.paths());
  const std::vector<sudoku::Record> records = reader.Read(1, &StopFlag());
  if (records.size() > 1 || !reader.Read(1, &StopFlag()).empty())
    return Fail("--to takes one puzzle, and there are several");
  if (WasInterrupted()) return Exit::kInterrupted;
  if (!reader.errors().empty()) return Fail(reader.errors().front());
  const sudoku::Record& record = records.front();
  if (record.malformed()) return Fail(sudoku::ReasonOf({record, {}}));
  Output output;
  if (absl::Status status = output.Open(flags.output.path(), flags.paths());
      !status.ok())
    return Fail(status);
  output.Write(flags.to(record.puzzle));
  return output.Close(Exit::kOk);
}

}  // namespace

void DeclareConvert(Command& root) {
  Command command = root.AddCommand(
      "convert", "Write the same puzzles in another form", R"(Examples:
  gavotte convert data/sample.json --format csv
  gavotte convert data/evil.board --to dlx | gavotte cover count)");
  const auto flags = std::make_shared<ConvertFlags>();
  flags->Declare(command);
  command.AddChoice<ModelWriter>("--to", flags->to,
                                 {{sudoku::KnuthModel, "dlx"},
                                  {sudoku::CnfModel, "cnf"},
                                  {sudoku::LpModel, "lp"}},
                                 "Write one puzzle's model instead");
  command.OnRun([flags] {
    if (flags->to != nullptr) return WriteModel(*flags);
    uint64_t variants = 0;
    const auto sum_up = [&](std::string& /*summary*/) {
      if (variants > 0 && !flags->record_format()) {
        Warn(absl::StrCat("warning: this form has no room for the rules of ",
                          text::Plural(variants, "puzzle"),
                          "; json, jsonl and csv keep them"));
      }
      return false;
    };
    return RunOnPuzzles(
        *flags,
        {.question = Question::kNone,
         .new_presenter =
             [&] { return std::make_unique<ConvertPresenter>(variants); },
         .fields = FieldsAround({Field::kSolution}),
         .judges = PuzzleRun::Judges::kNothing,
         .sum_up = sum_up});
  });
}

}  // namespace gavotte::cli

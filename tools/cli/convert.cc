// gavotte convert

#include <atomic>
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
  bool WritesPuzzles(bool /*is_lines*/) const override { return true; }

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    const sudoku::Record& record = report.record;
    if (record.malformed()) remarks += DescribeFaults(report);
    AppendRecordText(record, out);
    if (!record.malformed() && !report.result.solution.empty())
      absl::StrAppend(&out, "Solution:\n",
                      sudoku::DrawGrid(record, record.claimed));
  }
};

class LinkPresenter final : public Presenter {
 public:
  explicit LinkPresenter(std::atomic<bool>& failed) : failed_(failed) {}

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    // A comment keeps the lines in step with the records.
    if (report.record.malformed()) {
      remarks += DescribeFaults(report);
      return AppendRecordLine(report.record, out);
    }
    const absl::StatusOr<std::string> link = FpuzzlesLink(report.record);
    absl::StrAppend(&out, link.value_or("# does not fit"), "\n");
    if (link.ok()) return;
    failed_ = true;
    absl::StrAppend(&remarks, PlaceOf(report.record), link.status().message(),
                    "\n");
  }

 private:
  std::atomic<bool>& failed_;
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
  if (!record.unread.empty()) {
    // The model has only the rules that are data.
    sudoku::CheckResult result =
        sudoku::Checker({.limits = flags.search.limits()}).Check(record.puzzle);
    AllowForUnread(record, result);
    if (WasInterrupted()) return Exit::kInterrupted;
    if (result.verdict == sudoku::Verdict::kUndecided) {
      Warn(PlaceOf(record) + sudoku::ReasonOf({record, result}));
      return Exit::kUndecided;
    }
  }
  Output output;
  if (absl::Status status = output.Open(flags.output, flags.paths());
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
  gavotte convert data/variants.json --format fpuzzles
  gavotte convert data/evil.board --to dlx | gavotte cover count)");
  const auto flags = std::make_shared<ConvertFlags>();
  flags->Declare(command, {"fpuzzles"});
  command.AddChoice<ModelWriter>("--to", flags->to,
                                 {{sudoku::KnuthModel, "dlx"},
                                  {sudoku::CnfModel, "cnf"},
                                  {sudoku::LpModel, "lp"}},
                                 "Write one puzzle's model instead");
  command.OnRun([flags] {
    if (flags->to != nullptr) return WriteModel(*flags);
    std::atomic<bool> failed = false;
    const auto new_presenter = [&]() -> std::unique_ptr<Presenter> {
      if (flags->output.format() == "fpuzzles")
        return std::make_unique<LinkPresenter>(failed);
      return std::make_unique<ConvertPresenter>();
    };
    return RunOnPuzzles(*flags, {.question = Question::kNone,
                                 .new_presenter = new_presenter,
                                 .fields = FieldsAround({Field::kSolution}),
                                 .judges = PuzzleRun::Judges::kNothing,
                                 .misfits = &failed,
                                 .rewrites = true});
  });
}

}  // namespace gavotte::cli

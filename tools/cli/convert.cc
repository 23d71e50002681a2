// gavotte convert

#include <memory>

#include "absl/strings/str_cat.h"

#include "dlx/base/text.h"
#include "sudoku/io/drawing.h"
#include "sudoku/io/json_tape.h"
#include "sudoku/io/models.h"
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

class ConvertTask final : public PuzzleTask {
 public:
  explicit ConvertTask(uint64_t& variants)
      : PuzzleTask({}), variants_(variants) {}

  void Work(std::span<const io::Record> records) override {
    SkipChecking(records);
  }

  void Sequence(std::span<const io::Record> records) override {
    for (const io::Record& record : records) {
      if (!record.malformed() && !record.puzzle.rules.is_classic()) ++variants_;
    }
  }

  void WriteText(size_t position, const io::Record& record, std::string& out,
                 std::string& remarks) const override {
    if (record.malformed()) {
      remarks += DescribeFaults(record, result(position));
      return;
    }
    out += '\n';
    if (!record.id.empty())
      absl::StrAppend(&out, "id: ", text::Printable(io::PlainText(record.id)),
                      "\n");
    out += record.puzzle.candidates.empty()
               ? io::DrawGrid(record, record.puzzle.clues)
               : io::DrawCandidates(record, record.puzzle);
    if (!result(position).solution.empty())
      absl::StrAppend(&out, "Solution:\n",
                      io::DrawGrid(record, record.claimed));
  }

 private:
  uint64_t& variants_;
};

Exit WriteModel(const ConvertFlags& flags) {
  io::Reader reader(InputsOf(flags.paths()), flags.read);
  io::RecordBatch batch;
  io::RecordBatch more;
  reader.Read(1, batch, &StopFlag());
  if (batch.size() > 1 || reader.Read(1, more, &StopFlag()))
    return Fail("--to takes one puzzle, and there are several");
  if (WasInterrupted()) return Exit::kInterrupted;
  if (!reader.errors().empty()) return Fail(reader.errors().front());
  const io::Record& record = batch.records().front();
  if (record.malformed()) return Fail(io::ReasonOf(record, {}));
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
  command.AddChoice<ModelWriter>(
      "--to", flags->to,
      {{"dlx", io::KnuthModel}, {"cnf", io::CnfModel}, {"lp", io::LpModel}},
      "Write one puzzle's model instead");
  command.OnRun([flags] {
    if (flags->to != nullptr) return WriteModel(*flags);
    uint64_t variants = 0;
    const auto sum_up = [&](std::string& /*summary*/) {
      if (variants > 0 && !IsForPrograms(flags->format())) {
        Warn(absl::StrCat("warning: this form has no room for the rules of ",
                          text::Plural(variants, "puzzle"),
                          "; json, jsonl and csv keep them"));
      }
      return false;
    };
    return RunOnPuzzles(
        *flags,
        {.new_task = [&] { return std::make_unique<ConvertTask>(variants); },
         .fields = FieldsAround({io::Field::kSolution}),
         .judges = PuzzleRun::Judges::kNothing,
         .sum_up = sum_up});
  });
}

}  // namespace gavotte::cli

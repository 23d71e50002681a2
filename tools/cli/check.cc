// gavotte check

#include <memory>

#include "absl/strings/str_cat.h"
#include "dlx/internal/text.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

class CheckTask final : public PuzzleTask {
 public:
  explicit CheckTask(const PuzzleFlags& flags)
      : PuzzleTask(flags.check_options()), flags_(flags) {}

  void WriteText(size_t position, const io::Record& record, std::string& out,
                 std::string& /*remarks*/) const override {
    std::string lines = DescribeFaults(record, result(position));
    // Like a linter, it is silent on what is good, unless asked about it.
    if (lines.empty() && (flags_.search.stats() || !flags_.only.empty())) {
      lines = PlaceOf(record) + "unique\n";
    }
    if (flags_.search.stats() && !record.malformed()) {
      lines.insert(lines.find('\n'), DescribeStats(result(position)));
    }
    out += lines;
  }

 private:
  const PuzzleFlags& flags_;
};

}  // namespace

void DeclareCheck(Command& root) {
  Command command = root.AddCommand(
      "check", "Prove that each puzzle has exactly one solution",
      R"(Examples:
  gavotte check puzzles.json
  gavotte check puzzles.txt --only multiple,unsolvable --format jsonl
  gavotte check book.json --output report.csv --fields id,verdict,reason)");
  const auto flags = std::make_shared<PuzzleFlags>();
  flags->Declare(command);
  flags->DeclareSearch(command);
  command.OnRun([flags] {
    using io::Field;
    return RunOnPuzzles(
        *flags,
        {.new_task = [&] { return std::make_unique<CheckTask>(*flags); },
         .fields = FieldsAround({Field::kVerdict, Field::kSolution,
                                 Field::kOtherSolution, Field::kClaimed})});
  });
}

}  // namespace gavotte::cli

// gavotte count

#include <memory>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

struct CountFlags : PuzzleFlags {
  uint64_t limit = 1'000'000;
};

class CountTask final : public PuzzleTask {
 public:
  explicit CountTask(const CountFlags& flags)
      : PuzzleTask(flags.check_options(flags.limit)),
        stats_(flags.search.stats()) {}

  void WriteText(size_t position, const io::Record& record, std::string& out,
                 std::string& /*remarks*/) const override {
    const sudoku::CheckResult& found = result(position);
    if (record.malformed() || found.verdict == sudoku::Verdict::kUndecided) {
      out += DescribeFaults(record, found);
      return;
    }
    absl::StrAppend(&out, PlaceOf(record),
                    found.stop == dlx::Stop::kLimit ? "at least " : "",
                    text::Plural(found.count, "solution"),
                    stats_ ? DescribeStats(found) : "", "\n");
  }

 private:
  bool stats_;
};

}  // namespace

void DeclareCount(Command& root) {
  Command command =
      root.AddCommand("count", "Count each puzzle's solutions", R"(Examples:
  gavotte count data/faults.json
  echo ................ | gavotte count --limit 0)");
  const auto flags = std::make_shared<CountFlags>();
  flags->Declare(command);
  flags->DeclareSearch(command);
  command.AddNumber(
      "--limit", flags->limit, 0, dlx::kNoLimit,
      "Stop at this many solutions (default 1000000; 0 is no limit)");
  command.OnRun([flags] {
    using io::Field;
    return RunOnPuzzles(
        *flags,
        {.new_task = [&] { return std::make_unique<CountTask>(*flags); },
         .fields =
             FieldsAround({Field::kVerdict, Field::kCount, Field::kCapped}),
         .judges = PuzzleRun::Judges::kOnlyLimits});
  });
}

}  // namespace gavotte::cli

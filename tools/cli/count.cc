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

class CountPresenter final : public Presenter {
 public:
  explicit CountPresenter(const CountFlags& flags)
      : stats_(flags.search.stats()) {}

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    const sudoku::CheckResult& found = report.result;
    if (report.record.malformed() ||
        found.verdict == sudoku::Verdict::kUndecided) {
      out += DescribeFaults(report);
      return;
    }
    absl::StrAppend(&out, PlaceOf(report.record),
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
    return RunOnPuzzles(
        *flags, {.max_solutions = flags->limit,
                 .new_presenter =
                     [&] { return std::make_unique<CountPresenter>(*flags); },
                 .fields = FieldsAround(
                     {Field::kVerdict, Field::kCount, Field::kCapped}),
                 .judges = PuzzleRun::Judges::kOnlyLimits});
  });
}

}  // namespace gavotte::cli

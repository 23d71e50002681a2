// count: the number of solutions of each puzzle, up to a limit.

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

class CountPresenter final : public Presenter {
 public:
  using Presenter::Presenter;

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    const sudoku::CheckResult& found = report.result;
    if (report.record.malformed() ||
        found.verdict == sudoku::Verdict::kUndecided) {
      out += Faults(report);
      return;
    }
    absl::StrAppend(&out, PlaceOf(report.record),
                    found.stop == dlx::Stop::kLimit ? "at least " : "",
                    text::Plural(found.count, "solution"),
                    request().stats ? DescribeStats(found) : "", "\n");
  }
};

Outcome CountPuzzles(Session& session) {
  return RunOnPuzzles(
      session, {.max_solutions = session.request().limit.value_or(1'000'000),
                .new_presenter = Presenting<CountPresenter>(session),
                .judges = PuzzleRun::Judges::kOnlyLimits});
}

}  // namespace

Task CountTask() {
  return {
      .name = "count",
      .about = "Count each puzzle's solutions",
      .options = Gather(
          PuzzleOptions(), VerdictOptions(),
          Number(
              "limit", &Request::limit, 0, dlx::kNoLimit,
              "Stop at this many solutions (default 1000000; 0 is no limit)")),
      .run = CountPuzzles,
      .record = sudoku::RecordKind::kCount};
}

}  // namespace gavotte::service

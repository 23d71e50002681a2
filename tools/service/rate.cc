// rate: the difficulty of each puzzle, and a choice or order by it.

#include <algorithm>
#include <array>
#include <climits>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

using Histogram = std::array<uint64_t, sudoku::kNumGrades>;

class RatePresenter final : public Presenter {
 public:
  RatePresenter(const Session& session, Histogram& grades)
      : Presenter(session), grades_(grades) {}

  void Sequence(std::span<Report> reports) override {
    for (const Report& report : reports) {
      if (report.difficulty != nullptr)
        ++grades_[sudoku::GradeOf(report.difficulty->rating)];
    }
  }

  bool IsShown(const Report& report) const override {
    return !request().recipe.is_graded() ||
           (report.difficulty != nullptr &&
            request().recipe.Admits(*report.difficulty));
  }

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    out += Faults(report);
    if (report.difficulty == nullptr) return;
    absl::StrAppend(
        &out, PlaceOf(report.record), DescribeDifficulty(*report.difficulty),
        request().techniques.empty()
            ? ""
            : "; needs " + absl::StrJoin(report.difficulty->used.Names(), ", "),
        request().stats ? DescribeStats(report.result) : "", "\n");
  }

 private:
  Histogram& grades_;
};

void AppendHistogram(const Histogram& grades, std::string& summary) {
  constexpr uint64_t kLongestBar = 40;
  const uint64_t most = *std::max_element(grades.begin(), grades.end());
  for (int grade = 0; grade < sudoku::kNumGrades && most > 0; ++grade) {
    absl::StrAppendFormat(
        &summary, "\n  %-7s %8d %s", std::string(sudoku::GradeName(grade)),
        grades[grade],
        std::string((kLongestBar * grades[grade] + most - 1) / most, '#'));
  }
}

Outcome RatePuzzles(Session& session) {
  Histogram grades = {};
  const auto sum_up = [&](std::string& summary) {
    if (session.format() == "text") AppendHistogram(grades, summary);
    return false;
  };
  PuzzleRun run{.question = Question::kRate,
                .new_presenter = Presenting<RatePresenter>(session, grades),
                .sum_up = sum_up};
  if (session.request().sort) {
    run.sort_key = [](const Report& report) {
      return report.difficulty != nullptr ? report.difficulty->rating : INT_MAX;
    };
  }
  return RunOnPuzzles(session, run);
}

}  // namespace

Task RateTask() {
  return {.name = "rate",
          .about = "Rate each puzzle by its hardest step",
          .options =
              Gather(PuzzleOptions(), VerdictOptions(), TechniquesOption(),
                     Switch("sort", &Request::sort,
                            "Easiest first, and those without a rating last"),
                     DifficultyOptions()),
          .run = RatePuzzles,
          .record = sudoku::RecordKind::kRate};
}

}  // namespace gavotte::service

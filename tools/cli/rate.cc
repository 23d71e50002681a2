// gavotte rate

#include <algorithm>
#include <array>
#include <climits>
#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

struct RateFlags : PuzzleFlags {
  bool sort = false;
  sudoku::Recipe wanted;  // Only its difficulty counts.
};

using Histogram = std::array<uint64_t, sudoku::kNumGrades>;

class RatePresenter final : public Presenter {
 public:
  RatePresenter(const RateFlags& flags, Histogram& grades)
      : flags_(flags), grades_(grades) {}

  void Sequence(std::span<Report> reports) override {
    for (const Report& report : reports) {
      if (report.difficulty != nullptr)
        ++grades_[sudoku::GradeOf(report.difficulty->rating)];
    }
  }

  bool IsShown(const Report& report) const override {
    return !flags_.wanted.is_graded() ||
           (report.difficulty != nullptr &&
            flags_.wanted.Admits(*report.difficulty));
  }

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    out += DescribeFaults(report);
    if (report.difficulty == nullptr) return;
    absl::StrAppend(
        &out, PlaceOf(report.record), DescribeDifficulty(*report.difficulty),
        flags_.techniques.empty()
            ? ""
            : "; needs " + absl::StrJoin(report.difficulty->used.Names(), ", "),
        flags_.search.stats() ? DescribeStats(report.result) : "", "\n");
  }

 private:
  const RateFlags& flags_;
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

}  // namespace

void DeclareRate(Command& root) {
  Command command = root.AddCommand(
      "rate", "Rate each puzzle on the Sudoku Explainer scale", R"(Examples:
  gavotte rate data/sample.json
  gavotte rate puzzles.txt --format csv --fields puzzle,rating,grade
  gavotte rate puzzles.json --sort --rating 3-5 --output chosen.json)");
  const auto flags = std::make_shared<RateFlags>();
  flags->Declare(command);
  flags->DeclareSearch(command);
  flags->DeclareTechniques(command);
  command.AddFlag("--sort", flags->sort,
                  "Easiest first, and those without a rating last");
  AddDifficultyOptions(command, flags->wanted);
  command.OnRun([flags] {
    Histogram grades = {};
    const auto sum_up = [&](std::string& summary) {
      if (flags->output.format() == "text") AppendHistogram(grades, summary);
      return false;
    };
    PuzzleRun run{
        .question = Question::kRate,
        .new_presenter =
            [&] { return std::make_unique<RatePresenter>(*flags, grades); },
        .fields = FieldsAround(RatingFields()),
        .sum_up = sum_up};
    if (flags->sort) {
      run.sort_key = [](const Report& report) {
        return report.difficulty != nullptr ? report.difficulty->rating
                                            : INT_MAX;
      };
    }
    return RunOnPuzzles(*flags, run);
  });
}

}  // namespace gavotte::cli

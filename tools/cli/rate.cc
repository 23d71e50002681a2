// gavotte rate

#include <algorithm>
#include <array>
#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "tools/cli/commands.h"
#include "tools/cli/rating_task.h"

namespace gavotte::cli {
namespace {

using Histogram = std::array<uint64_t, human::kNumGrades>;

class RateTask final : public RatingTask {
 public:
  RateTask(const RatingFlags& flags, Histogram& grades)
      : RatingTask(flags, /*keep_steps=*/false),
        flags_(flags),
        grades_(grades) {}

  void Sequence(std::span<const io::Record> records) override {
    for (size_t i = 0; i < records.size(); ++i) {
      if (IsRated(i)) ++grades_[human::GradeOf(walk(i).rating)];
    }
  }

  void WriteText(size_t position, const io::Record& record, std::string& out,
                 std::string& /*remarks*/) const override {
    out += DescribeFaults(record, result(position));
    if (!IsRated(position)) return;
    absl::StrAppend(
        &out, PlaceOf(record), DescribeRating(position),
        flags_.techniques.any()
            ? "; needs " + absl::StrJoin(
                               human::TechniqueNames(walk(position).used), ", ")
            : "",
        flags_.search.stats() ? DescribeStats(result(position)) : "", "\n");
  }

 private:
  const RatingFlags& flags_;
  Histogram& grades_;
};

void AppendHistogram(const Histogram& grades, std::string& summary) {
  constexpr uint64_t kLongestBar = 40;
  const uint64_t most = *std::max_element(grades.begin(), grades.end());
  for (int grade = 0; grade < human::kNumGrades && most > 0; ++grade) {
    absl::StrAppendFormat(
        &summary, "\n  %-7s %8d %s", std::string(human::GradeName(grade)),
        grades[grade],
        std::string((kLongestBar * grades[grade] + most - 1) / most, '#'));
  }
}

}  // namespace

void DeclareRate(Command& root) {
  Command command = root.AddCommand(
      "rate", "Rate each puzzle on the Sudoku Explainer scale", R"(Examples:
  gavotte rate data/sample.json
  gavotte rate puzzles.txt --format csv --fields puzzle,rating,grade)");
  const auto flags = std::make_shared<RatingFlags>();
  flags->Declare(command);
  command.OnRun([flags] {
    Histogram grades = {};
    const auto sum_up = [&](std::string& summary) {
      if (flags->output.format() == "text") AppendHistogram(grades, summary);
      return false;
    };
    return RunOnPuzzles(
        *flags,
        {.new_task = [&] { return std::make_unique<RateTask>(*flags, grades); },
         .fields = FieldsAround(RatingFields()),
         .sum_up = sum_up});
  });
}

}  // namespace gavotte::cli

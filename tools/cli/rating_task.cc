#include "tools/cli/rating_task.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/human/wording.h"

namespace gavotte::cli {

void AddTechniquesOption(Command& command, const std::string& name,
                         human::TechniqueSet& set, const std::string& help) {
  command.AddOption(name, "LIST", help, [&set](const std::string& list) {
    for (const absl::string_view word : absl::StrSplit(list, ',')) {
      absl::Status status =
          human::AddTechnique({word.data(), word.size()}, set);
      if (!status.ok()) return status;
    }
    return absl::OkStatus();
  });
}

void RatingFlags::Declare(Command& command,
                          const std::vector<std::string>& more_formats) {
  PuzzleFlags::Declare(command, more_formats);
  DeclareSearch(command);
  AddTechniquesOption(command, "--techniques", techniques,
                      "Use only these, such as naked-single,pointing,guess");
}

std::vector<io::Field> RatingFields() {
  using io::Field;
  return {Field::kVerdict, Field::kClaimed,    Field::kRating,    Field::kGrade,
          Field::kHardest, Field::kLowerBound, Field::kTechniques};
}

RatingTask::RatingTask(const RatingFlags& flags, bool keep_steps,
                       size_t max_steps)
    : PuzzleTask(flags.check_options()),
      flags_(flags),
      keep_steps_(keep_steps),
      max_steps_(max_steps),
      ladder_(flags.techniques.any() ? flags.techniques : ~flags.techniques) {}

void RatingTask::Work(std::span<const io::Record> records) {
  PuzzleTask::Work(records);
  walks_.assign(records.size(), {});
  for (size_t i = 0; i < records.size(); ++i) {
    if (!IsProper(i)) continue;
    if (!human::KnowsRules(records[i].puzzle.rules)) {
      walks_[i].stop = dlx::Stop::kLimit;
      continue;
    }
    sudoku::CheckResult& checked = results_[i];
    const double start = base::SteadySeconds();
    human::Walkthrough& walk = walks_[i] = ladder_.SolveChecked(
        records[i].puzzle, checked, flags_.search.limits(), max_steps_);
    checked.seconds += base::SteadySeconds() - start;
    checked.nodes = walk.steps.size();
    if (!keep_steps_) walk.KeepOnlyHardest();
  }
}

std::string_view RatingTask::Refusal(size_t position,
                                     const io::Record& record) const {
  return IsProper(position) && !human::KnowsRules(record.puzzle.rules)
             ? human::kUnknownRule
             : "";
}

void RatingTask::AddExtras(size_t position, const io::Record& /*record*/,
                           io::Extras& extras) const {
  using io::Field;
  if (!IsRated(position)) return;
  const human::Walkthrough& found = walk(position);
  extras.emplace_back(Field::kRating, human::FormatRating(found.rating));
  extras.emplace_back(
      Field::kGrade,
      text::JsonString(human::GradeName(human::GradeOf(found.rating))));
  if (found.hardest)
    extras.emplace_back(
        Field::kHardest,
        text::JsonString(TechniqueName(found.steps[*found.hardest].technique)));
  if (found.lower_bound) extras.emplace_back(Field::kLowerBound, "true");
  const std::string names =
      absl::StrJoin(human::TechniqueNames(found.used), R"(",")");
  extras.emplace_back(Field::kTechniques,
                      names.empty() ? "[]" : absl::StrCat("[\"", names, "\"]"));
}

std::string RatingTask::DescribeRating(size_t position) const {
  const human::Walkthrough& found = walk(position);
  return absl::StrCat(
      found.lower_bound ? "at least " : "", human::FormatRating(found.rating),
      " ", text::Absl(human::GradeName(human::GradeOf(found.rating))),
      found.hardest
          ? absl::StrCat(" (", human::StepName(found.steps[*found.hardest]),
                         ")")
          : "");
}

}  // namespace gavotte::cli

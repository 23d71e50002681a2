// gavotte explain

#include <algorithm>
#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/explain.h"
#include "sudoku/render.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

struct ExplainFlags : PuzzleFlags {
  bool candidates = false;
  bool next = false;
};

// Indents all lines but the first, and breaks long ones between words.
void AppendIndented(std::string_view text, std::string& out) {
  constexpr size_t kWidth = 120;
  for (std::string_view indent; !text.empty(); indent = "    ") {
    size_t end = std::min(text.find('\n'), text.size());
    if (indent.size() + end > kWidth)
      end = std::min(end, text.rfind(' ', kWidth - indent.size()));
    out.append(indent).append(text.substr(0, end)).append("\n");
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

class ExplainPresenter final : public Presenter {
 public:
  explicit ExplainPresenter(const ExplainFlags& flags) : flags_(flags) {}

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    absl::StrAppend(&out, "\n", DescribeFaults(report));
    if (report.steps == nullptr) return;
    const sudoku::Record& record = report.record;
    const std::vector<sudoku::Step>& steps = *report.steps;
    absl::StrAppend(&out, Heading(report), "\n");
    if (!flags_.next && !flags_.candidates)
      out += DrawGrid(record, record.puzzle.clues);
    const std::vector<sudoku::Puzzle> positions =
        ReplaySteps(record.puzzle, steps);
    for (size_t i = 0; i < steps.size(); ++i) {
      const sudoku::Step& step = steps[i];
      if (flags_.candidates && (i == 0 || NeedsPencilMarks(step.technique)))
        out += DrawCandidates(record, positions[i]);
      AppendIndented(
          absl::StrCat(i + 1, ". [", StepName(step), ", ",
                       sudoku::FormatRating(step.rating), "] ",
                       Describe(step, record.puzzle.rules, record.symbols)),
          out);
    }
    if (flags_.next && !steps.empty()) return;
    const sudoku::Grid& last = positions.back().clues;
    if (std::count(last.begin(), last.end(), 0) > 0) {
      out += "None of the techniques allowed applies here.\n";
    } else if (flags_.next) {
      out += "The grid is complete.\n";
    }
    if (flags_.next) return;
    out += DrawGrid(record, last);
    if (!steps.empty())
      AppendIndented("Techniques needed: " +
                         absl::StrJoin(report.difficulty->used.Names(), ", "),
                     out);
  }

  void WriteHtml(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    const std::string faults = DescribeFaults(report);
    if (!faults.empty())
      out += sudoku::HtmlCard(faults.substr(0, faults.find('\n')), "", "");
    if (report.steps == nullptr) return;
    out += sudoku::HtmlCard(
        Heading(report),
        "Yellow cells are the pattern, and blue ones its houses. Green is "
        "placed, and red removed. In a chain, a blue mark holds and a yellow "
        "one fails. "
        "A solid blue arrow is a strong link, to a digit that must then hold; "
        "a dashed orange one is a weak link, to a digit that must then fail.",
        "");
    const sudoku::Record& record = report.record;
    const std::vector<sudoku::Puzzle> positions =
        ReplaySteps(record.puzzle, *report.steps);
    for (size_t i = 0; i < report.steps->size(); ++i) {
      const sudoku::Step& step = (*report.steps)[i];
      out +=
          sudoku::HtmlCard(absl::StrCat(i + 1, ". ", StepName(step), ", ",
                                        sudoku::FormatRating(step.rating)),
                           Describe(step, record.puzzle.rules, record.symbols),
                           GridSvg(record, {.filled = positions[i].clues,
                                            .marks = positions[i].candidates,
                                            .step = &step}));
    }
  }

 private:
  std::string Heading(const Report& report) const {
    return PlaceOf(report.record) +
           (flags_.next ? "next step" : DescribeDifficulty(*report.difficulty));
  }

  const ExplainFlags& flags_;
};

}  // namespace

void DeclareExplain(Command& root) {
  Command command = root.AddCommand(
      "explain", "Solve each puzzle as a person would, step by step",
      R"(Examples:
  gavotte explain data/evil.board --candidates
  gavotte explain data/medium.board --next)");
  const auto flags = std::make_shared<ExplainFlags>();
  flags->Declare(command, {"html"});
  flags->DeclareSearch(command);
  flags->DeclareTechniques(command);
  command.AddFlag(
      "--candidates", flags->candidates,
      "Draw the pencil marks before each step that needs them (text)");
  command.AddFlag("--next", flags->next, "Give only the next step, as a hint");
  command.OnRun([flags] {
    std::vector<Field> own = RatingFields();
    own.push_back(Field::kSteps);
    PuzzleRun run{
        .question = flags->next ? Question::kHint : Question::kExplain,
        .new_presenter =
            [&] { return std::make_unique<ExplainPresenter>(*flags); },
        .fields = FieldsAround(own)};
    MakePage("Step by step", run);
    return RunOnPuzzles(*flags, run);
  });
}

}  // namespace gavotte::cli

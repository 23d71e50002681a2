// gavotte explain

#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/human/wording.h"
#include "sudoku/io/drawing.h"
#include "sudoku/render/html.h"
#include "tools/cli/commands.h"
#include "tools/cli/rating_task.h"

namespace gavotte::cli {
namespace {

struct ExplainFlags : RatingFlags {
  bool candidates = false;
  bool next = false;
};

class ExplainTask final : public RatingTask {
 public:
  explicit ExplainTask(const ExplainFlags& flags)
      : RatingTask(flags, /*keep_steps=*/true, flags.next ? 1 : SIZE_MAX),
        flags_(flags) {}

  void AddExtras(size_t position, const io::Record& record,
                 io::Extras& extras) const override {
    if (!flags_.next) RatingTask::AddExtras(position, record, extras);
    if (!IsProper(position)) return;
    const auto append = [&](std::string* out, const human::Step& step) {
      *out += StepAsJson(step, record.puzzle.rules, *record.symbols);
    };
    extras.emplace_back(
        io::Field::kSteps,
        absl::StrCat("[", absl::StrJoin(walk(position).steps, ",", append),
                     "]"));
  }

  void WriteText(size_t position, const io::Record& record, std::string& out,
                 std::string& /*remarks*/) const override {
    absl::StrAppend(&out, "\n", DescribeFaults(record, result(position)));
    if (!IsProper(position)) return;
    const human::Walkthrough& found = walk(position);
    absl::StrAppend(&out, PlaceOf(record),
                    flags_.next ? "next step" : DescribeRating(position), "\n");
    if (!flags_.next && !flags_.candidates)
      out += io::DrawGrid(record, record.puzzle.clues);
    human::Position board;
    board.Reset(record.puzzle);
    for (size_t i = 0; i < found.steps.size(); ++i) {
      const human::Step& step = found.steps[i];
      // Singles can be seen without marks.
      if (flags_.candidates &&
          (i == 0 || step.technique > human::Technique::kDirectHiddenTriple)) {
        out += io::DrawCandidates(record, board.AsPuzzle());
      }
      absl::StrAppend(&out, i + 1, ". [", human::StepName(step), ", ",
                      human::FormatRating(step.rating), "] ",
                      Describe(step, record.puzzle.rules, *record.symbols),
                      "\n");
      board.Apply(step);
    }
    if (!board.solved() && found.stop == dlx::Stop::kExhausted)
      out += "None of the techniques allowed applies here.\n";
    if (flags_.next) {
      if (found.steps.empty() && board.solved())
        out += "The grid is complete.\n";
      return;
    }
    out += io::DrawGrid(record, board.grid());
    if (found.used.any())
      absl::StrAppend(&out, "Techniques needed: ",
                      absl::StrJoin(human::TechniqueNames(found.used), ", "),
                      "\n");
  }

  void WriteHtml(size_t position, const io::Record& record, std::string& out,
                 std::string& /*remarks*/) const override {
    namespace render = sudoku::render;
    const std::string faults = DescribeFaults(record, result(position));
    if (!faults.empty())
      out += render::Card(faults.substr(0, faults.find('\n')), "", "");
    if (!IsProper(position)) return;
    out += render::Card(
        PlaceOf(record) +
            (flags_.next ? "next step" : DescribeRating(position)),
        "Yellow cells are the pattern, and blue ones its houses. Green is "
        "placed, and red removed. In a chain, blue holds and yellow fails.",
        "");
    human::Position board;
    board.Reset(record.puzzle);
    int number = 0;
    for (const human::Step& step : walk(position).steps) {
      out += render::Card(
          absl::StrCat(++number, ". ", human::StepName(step), ", ",
                       human::FormatRating(step.rating)),
          Describe(step, record.puzzle.rules, *record.symbols),
          render::GridSvg(record, {.filled = board.grid(),
                                   .marks = board.AsPuzzle().candidates,
                                   .step = &step}));
      board.Apply(step);
    }
  }

 private:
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
  command.AddFlag(
      "--candidates", flags->candidates,
      "Draw the pencil marks before each step that needs them (text)");
  command.AddFlag("--next", flags->next, "Give only the next step, as a hint");
  command.OnRun([flags] {
    std::vector<io::Field> own = RatingFields();
    own.push_back(io::Field::kSteps);
    PuzzleRun run{
        .new_task = [&] { return std::make_unique<ExplainTask>(*flags); },
        .fields = FieldsAround(own)};
    MakePage("Step by step", run);
    return RunOnPuzzles(*flags, run);
  });
}

}  // namespace gavotte::cli

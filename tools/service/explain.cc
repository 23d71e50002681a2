// explain: the steps of a human solution, or the first few as a hint.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/explain.h"
#include "sudoku/render.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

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
  using Presenter::Presenter;

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    absl::StrAppend(&out, "\n", Faults(report));
    if (report.steps == nullptr) return;
    const sudoku::Record& record = report.record;
    const std::vector<sudoku::Step>& steps = *report.steps;
    absl::StrAppend(&out, Heading(report), "\n");
    if (HasMistakes(report)) {
      out +=
          DrawGrid(record, report.hint->position.clues, report.hint->mistakes);
      return;
    }
    if (!is_hint() && !request().candidates)
      out += DrawGrid(record, record.puzzle.clues);
    const std::vector<sudoku::Puzzle> positions = PositionsOf(report);
    for (size_t i = 0; i < steps.size(); ++i) {
      const sudoku::Step& step = steps[i];
      if (request().candidates && (i == 0 || NeedsPencilMarks(step.technique)))
        out += DrawCandidates(record, positions[i]);
      AppendIndented(
          absl::StrCat(i + 1, ". [", StepName(step), ", ",
                       sudoku::FormatRating(step.rating), "] ",
                       Describe(step, record.puzzle.rules, record.symbols)),
          out);
    }
    if (is_hint() && !steps.empty() &&
        (request().next || !steps.back().place.empty()))
      return;
    const sudoku::Grid& last = positions.back().clues;
    if (last != report.result.solution) {
      out += "None of the techniques allowed applies here.\n";
    } else if (is_hint()) {
      out += "The grid is complete.\n";
    }
    if (is_hint()) return;
    out += DrawGrid(record, last);
    if (!steps.empty())
      AppendIndented("Techniques needed: " +
                         absl::StrJoin(report.difficulty->used.Names(), ", "),
                     out);
  }

  void WriteHtml(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    const std::string faults = Faults(report);
    if (!faults.empty())
      out += sudoku::HtmlCard(faults.substr(0, faults.find('\n')), "", "");
    if (report.steps == nullptr) return;
    if (HasMistakes(report)) {
      out += sudoku::HtmlCard(
          Heading(report), "",
          GridSvg(report.record, {.filled = report.hint->position.clues,
                                  .shaded = report.hint->mistakes}));
      return;
    }
    out += sudoku::HtmlCard(
        Heading(report),
        "Yellow cells are the pattern, and blue ones its houses. Green is "
        "placed, and red removed. In a chain, a blue mark holds and a yellow "
        "one fails. "
        "A solid blue arrow is a strong link, to a digit that must then hold; "
        "a dashed orange one is a weak link, to a digit that must then fail. "
        "In a contradiction, numbers show where each line acts, and red cells "
        "cannot be filled.",
        "");
    const sudoku::Record& record = report.record;
    const std::vector<sudoku::Puzzle> positions = PositionsOf(report);
    for (size_t i = 0; i < report.steps->size(); ++i) {
      const sudoku::Step& step = (*report.steps)[i];
      out += sudoku::HtmlCard(
          absl::StrCat(i + 1, ". ", StepName(step), ", ",
                       sudoku::FormatRating(step.rating)),
          Describe(step, record.puzzle.rules, record.symbols),
          GridSvg(record, {.filled = positions[i].clues,
                           .marks = positions[i].candidates,
                           .step = &step,
                           .wording = i == 0 ? sudoku::Wording::kBeyondMarks
                                             : sudoku::Wording::kNone}));
    }
  }

 private:
  bool is_hint() const { return request().next || request().hint; }

  static bool HasMistakes(const Report& report) {
    return report.hint != nullptr && !report.hint->mistakes.empty();
  }

  static std::vector<sudoku::Puzzle> PositionsOf(const Report& report) {
    return ReplaySteps(
        report.hint != nullptr ? report.hint->position : report.record.puzzle,
        *report.steps);
  }

  std::string Heading(const Report& report) const {
    const std::string place = PlaceOf(report.record);
    if (!is_hint()) return place + DescribeDifficulty(*report.difficulty);
    if (!HasMistakes(report))
      return place + (request().hint ? "next digit" : "next step");
    return absl::StrCat(
        place, "wrong: ",
        absl::StrJoin(report.hint->mistakes, " ",
                      [&](std::string* out, sudoku::Cell cell) {
                        *out += report.record.puzzle.rules.CellName(cell);
                      }));
  }
};

Outcome ExplainPuzzles(Session& session) {
  const Request& request = session.request();
  if (request.hint && request.next)
    return Failure(
        absl::InvalidArgumentError("give only one of `hint` and `next`"));
  PuzzleRun run{.question = request.hint   ? Question::kPlayersHint
                            : request.next ? Question::kHint
                                           : Question::kExplain,
                .new_presenter = Presenting<ExplainPresenter>(session)};
  MakePage("Step by step", session, run);
  return RunOnPuzzles(session, run);
}

}  // namespace

Task ExplainTask() {
  return {
      .name = "explain",
      .about = "Solve each puzzle as a person would, step by step",
      .options = Gather(
          PuzzleOptions({"html"}), VerdictOptions(), TechniquesOption(),
          Switch(
              "candidates", &Request::candidates,
              "Draw the pencil marks before each step that needs them (text)"),
          Switch("next", &Request::next, "Give only the first step"),
          Switch("hint", &Request::hint,
                 "Go on from the record's grid 'current': name its wrong "
                 "digits, or else give the steps to the next one")),
      .run = ExplainPuzzles,
      .record = sudoku::RecordKind::kExplain};
}

}  // namespace gavotte::service

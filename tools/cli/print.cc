// gavotte print

#include <memory>

#include "sudoku/book.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

struct PrintFlags : PuzzleFlags {
  std::string title;
  uint64_t per_page = 4;
  bool answers = false;
  bool no_answers = false;
  bool no_grades = false;
  bool no_sections = false;
};

class PrintPresenter final : public Presenter {
 public:
  explicit PrintPresenter(sudoku::Book& book) : book_(book) {}

  void Sequence(std::span<Report> reports) override {
    for (const Report& report : reports) book_.Add(report);
  }

  void WriteText(const Report& report, std::string& /*out*/,
                 std::string& remarks) const override {
    remarks += DescribeFaults(report);
  }

 private:
  sudoku::Book& book_;
};

}  // namespace

void DeclarePrint(Command& root) {
  Command command = root.AddCommand(
      "print", "Draw puzzles as SVG, or as an HTML book for printing",
      R"(Examples:
  gavotte print data/variants.json --output sheet.svg
  gavotte print data/sample.json --title "Winter puzzles" --per-page 2 --output book.html)");
  const auto flags = std::make_shared<PrintFlags>();
  flags->DeclareInput(command);
  flags->output.Declare(command, {"svg", "html"});
  flags->search.DeclareThreads(command);
  flags->DeclareSearch(command);
  command.AddText("--title", "TEXT", flags->title,
                  "The title of the sheet or book");
  command.AddNumber("--per-page", flags->per_page, 1, 24,
                    "Puzzles on each page of the book (default 4)");
  command.AddFlag("--answers", flags->answers,
                  "Add the answers to an SVG sheet too");
  command.AddFlag("--no-answers", flags->no_answers,
                  "Leave out the answers at the back of the book");
  command.AddFlag("--no-grades", flags->no_grades, "Leave out the grades");
  command.AddFlag(
      "--no-sections", flags->no_sections,
      "Keep the order of the input, without a section for each grade");
  command.OnRun([flags] {
    const bool as_svg = flags->output.format() == "svg";
    sudoku::Book book({.title = flags->title,
                       .as_svg = as_svg,
                       .answers = as_svg ? flags->answers : !flags->no_answers,
                       .per_page = flags->per_page,
                       .sections = !flags->no_sections});
    return RunOnPuzzles(
        *flags,
        {.question = flags->no_grades ? Question::kCheck : Question::kRate,
         .new_presenter =
             [&] { return std::make_unique<PrintPresenter>(book); },
         .judges = PuzzleRun::Judges::kNothing,
         .closing =
             [&](const std::string& /*summary*/, Output& output) {
               return book.Write([&](std::string_view text) {
                 return output.Write(text) && !StopFlag();
               });
             }});
  });
}

}  // namespace gavotte::cli

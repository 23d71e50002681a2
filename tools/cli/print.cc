// gavotte print

#include <memory>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

struct PrintFlags : PuzzleFlags {
  std::string title;
  uint64_t per_page = 4;
  bool answers = false;
  bool no_answers = false;
  bool no_grades = false;
};

struct Book {
  std::vector<sudoku::Figure> puzzles;
  std::vector<sudoku::Figure> answers;
};

class PrintPresenter final : public Presenter {
 public:
  explicit PrintPresenter(Book& book) : book_(book) {}

  void Sequence(std::span<Report> reports) override {
    for (const Report& report : reports) {
      const sudoku::Record& record = report.record;
      if (record.malformed()) continue;
      const sudoku::RuleOptions& rules = record.puzzle.rules.options();
      const std::string name = absl::StrCat(
          record.index, record.id.empty() ? "" : ". ", record.IdText());
      std::string caption = name;
      if (report.difficulty != nullptr)
        absl::StrAppend(&caption, " · ",
                        text::Absl(sudoku::GradeName(
                            sudoku::GradeOf(report.difficulty->rating))));
      // These rules have no mark, and are easily overlooked.
      absl::StrAppend(&caption, rules.anti_knight ? " · anti-knight" : "",
                      rules.anti_king ? " · anti-king" : "");
      book_.puzzles.push_back(
          {caption,
           sudoku::GridSvg(record, {.marks = record.puzzle.candidates})});
      const std::string verdict =
          report.result.verdict == sudoku::Verdict::kUnique
              ? ""
              : absl::StrCat(" · ",
                             text::Absl(VerdictName(report.result.verdict)));
      book_.answers.push_back(
          {name + verdict,
           sudoku::GridSvg(record, {.filled = report.result.solution})});
    }
  }

  void WriteText(const Report& report, std::string& /*out*/,
                 std::string& remarks) const override {
    remarks += DescribeFaults(report);
  }

 private:
  Book& book_;
};

std::string Bind(const PrintFlags& flags, Book& book) {
  constexpr size_t kAnswersPerPage = 12;
  if (flags.output.format() == "svg") {
    if (flags.answers)
      book.puzzles.insert(book.puzzles.end(), book.answers.begin(),
                          book.answers.end());
    return sudoku::SheetSvg(book.puzzles, flags.title);
  }
  const std::string title = flags.title.empty() ? "Sudoku" : flags.title;
  return absl::StrCat(
      sudoku::HtmlOpening(title),
      sudoku::HtmlSheets(book.puzzles, flags.per_page, title),
      flags.no_answers
          ? ""
          : sudoku::HtmlSheets(book.answers, kAnswersPerPage, "Answers"),
      sudoku::HtmlClosing());
}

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
  command.OnRun([flags] {
    Book book;
    return RunOnPuzzles(
        *flags,
        {.question = flags->no_grades ? Question::kCheck : Question::kRate,
         .new_presenter =
             [&] { return std::make_unique<PrintPresenter>(book); },
         .judges = PuzzleRun::Judges::kNothing,
         .closing =
             [&](const std::string& /*summary*/) {
               return Bind(*flags, book);
             }});
  });
}

}  // namespace gavotte::cli

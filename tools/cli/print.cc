// gavotte print

#include <memory>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/io/json_tape.h"
#include "sudoku/render/html.h"
#include "tools/cli/commands.h"
#include "tools/cli/rating_task.h"

namespace gavotte::cli {
namespace {

namespace render = sudoku::render;

struct PrintFlags : RatingFlags {
  std::string title;
  uint64_t per_page = 4;
  bool answers = false;
  bool no_answers = false;
  bool no_grades = false;
};

struct Book {
  std::vector<render::Figure> puzzles;
  std::vector<render::Figure> answers;
};

class PrintTask final : public RatingTask {
 public:
  PrintTask(const PrintFlags& flags, Book& book)
      : RatingTask(flags, /*keep_steps=*/false, flags.no_grades ? 0 : SIZE_MAX),
        book_(book) {}

  void Sequence(std::span<const io::Record> records) override {
    for (size_t i = 0; i < records.size(); ++i) {
      const io::Record& record = records[i];
      if (record.malformed()) continue;
      const sudoku::RuleOptions& rules = record.puzzle.rules.options();
      const std::string name =
          absl::StrCat(record.index, record.id.empty() ? "" : ". ",
                       io::PlainText(record.id));
      std::string caption = name;
      if (IsRated(i))
        absl::StrAppend(
            &caption, " · ",
            text::Absl(human::GradeName(human::GradeOf(walk(i).rating))));
      // These rules leave no trace in the picture.
      absl::StrAppend(&caption, rules.anti_knight ? " · anti-knight" : "",
                      rules.anti_king ? " · anti-king" : "");
      book_.puzzles.push_back(
          {caption,
           render::GridSvg(record, {.marks = record.puzzle.candidates})});
      const std::string verdict =
          IsProper(i)
              ? ""
              : absl::StrCat(" · ", text::Absl(VerdictName(result(i).verdict)));
      book_.answers.push_back(
          {name + verdict,
           render::GridSvg(record, {.filled = result(i).solution})});
    }
  }

  void WriteText(size_t position, const io::Record& record,
                 std::string& /*out*/, std::string& remarks) const override {
    remarks += DescribeFaults(record, result(position));
  }

  // It merely goes without a grade.
  std::string_view Refusal(size_t /*position*/,
                           const io::Record& /*record*/) const override {
    return "";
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
    return render::SheetSvg(book.puzzles, flags.title);
  }
  const std::string title = flags.title.empty() ? "Sudoku" : flags.title;
  return absl::StrCat(
      render::PageOpening(title),
      render::BookPages(book.puzzles, flags.per_page, title),
      flags.no_answers
          ? ""
          : render::BookPages(book.answers, kAnswersPerPage, "Answers"),
      render::PageClosing());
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
        {.new_task = [&] { return std::make_unique<PrintTask>(*flags, book); },
         .judges = PuzzleRun::Judges::kNothing,
         .closing =
             [&](const std::string& /*summary*/) {
               return Bind(*flags, book);
             }});
  });
}

}  // namespace gavotte::cli

// print: a sheet or a book of the puzzles.

#include "sudoku/book.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

class PrintPresenter final : public Presenter {
 public:
  PrintPresenter(const Session& session, sudoku::Book& book)
      : Presenter(session), book_(book) {}

  void Sequence(std::span<Report> reports) override {
    for (const Report& report : reports) book_.Add(report);
  }

  void WriteText(const Report& report, std::string& /*out*/,
                 std::string& remarks) const override {
    remarks += Faults(report);
  }

 private:
  sudoku::Book& book_;
};

Outcome PrintPuzzles(Session& session) {
  const Request& request = session.request();
  const bool as_svg = session.format() == "svg";
  sudoku::Book book({.title = request.title,
                     .as_svg = as_svg,
                     .answers = as_svg ? request.answers : !request.no_answers,
                     .per_page = request.per_page,
                     .sections = !request.no_sections});
  const auto write_book = [&](const std::string& /*summary*/) {
    return book.Write([&](std::string_view text) {
      return session.Write(text) && !session.cancelled();
    });
  };
  return RunOnPuzzles(
      session,
      {.question = request.no_grades ? Question::kCheck : Question::kRate,
       .new_presenter = Presenting<PrintPresenter>(session, book),
       .judges = PuzzleRun::Judges::kNothing,
       .closing = write_book});
}

}  // namespace

Task PrintTask() {
  return {
      .name = "print",
      .about = "Draw puzzles as SVG, or as an HTML book for printing",
      .options = Gather(
          ReadingOptions(), FormatOption({"svg", "html"}), ThreadsOption(),
          VerdictOptions(),
          Text("title", "TEXT", &Request::title,
               "The title of the sheet or book"),
          Number("per_page", &Request::per_page, 1, 24,
                 "Puzzles on each page of the book (default 4)"),
          Switch("answers", &Request::answers,
                 "Add the answers to an SVG sheet too"),
          Switch("no_answers", &Request::no_answers,
                 "Leave out the answers at the back of the book"),
          Switch("no_grades", &Request::no_grades, "Leave out the grades"),
          Switch(
              "no_sections", &Request::no_sections,
              "Keep the order of the input, without a section for each grade")),
      .run = PrintPuzzles};
}

}  // namespace gavotte::service

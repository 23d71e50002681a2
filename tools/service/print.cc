// print: a sheet or a book of the puzzles.

#include "sudoku/book.h"
#include "sudoku/render.h"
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

sudoku::Ink InkOf(const Request& request) {
  return request.black_ink ? sudoku::Ink::kBlack : sudoku::Ink::kColour;
}

class BarePresenter final : public Presenter {
 public:
  using Presenter::Presenter;

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    if (report.record.malformed()) {
      remarks += Faults(report);
    } else {
      out += BareSvg(report.record, InkOf(request()));
    }
    out += '\n';
  }
};

Outcome PrintPuzzles(Session& session) {
  const Request& request = session.request();
  const bool as_svg = session.format() == "svg";
  if (as_svg && request.page)
    return Failure(absl::InvalidArgumentError(
        "an SVG sheet has no pages, so `page` needs `format` html"));
  if (request.bare && !as_svg)
    return Failure(absl::InvalidArgumentError("`bare` needs `format` svg"));
  if (request.bare)
    return RunOnPuzzles(session,
                        {.question = Question::kNone,
                         .new_presenter = Presenting<BarePresenter>(session),
                         .judges = PuzzleRun::Judges::kNothing});
  sudoku::Book book({.title = request.title,
                     .as_svg = as_svg,
                     .answers = as_svg ? request.answers : !request.no_answers,
                     .per_page = request.per_page,
                     .sections = !request.no_sections,
                     .page = request.page,
                     .author = request.author,
                     .front_matter = !request.no_front_matter,
                     .grades = !request.no_grades,
                     .ink = InkOf(request)});
  const auto write_book = [&](const std::string& /*summary*/) {
    absl::Status status = book.Write([&](std::string_view text) {
      return session.Write(text) && !session.cancelled();
    });
    if (status.ok()) {
      for (const std::string& warning : book.Warnings()) session.Warn(warning);
    }
    return status;
  };
  return RunOnPuzzles(
      session,
      {.question = request.no_grades ? Question::kCheck : Question::kRate,
       .new_presenter = Presenting<PrintPresenter>(session, book),
       .judges = PuzzleRun::Judges::kNothing,
       .closing = write_book});
}

absl::Status SetPage(const std::string& text, Request& request) {
  const absl::StatusOr<sudoku::PageSize> page = sudoku::PageSize::Parse(text);
  if (page.ok()) request.page = *page;
  return page.status();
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
          Text("author", "TEXT", &Request::author,
               "The author, for the book's title page"),
          MakeOption("page", Option::Kind::kValue, "SIZE",
                     "The book's trim size, such as 6x9in, 152x229mm, a4, a5 "
                     "or letter (default: it fits both A4 and Letter)",
                     SetPage),
          Number("per_page", &Request::per_page, 1, 24,
                 "The most puzzles on a page of the book (default: up to 4, "
                 "with room to write in)"),
          Switch("black_ink", &Request::black_ink,
                 "Use no colour; letters stand for the colours of marks"),
          Switch("no_front_matter", &Request::no_front_matter,
                 "Leave out the title page, the contents and blank pages"),
          Switch("answers", &Request::answers,
                 "Add the answers to an SVG sheet too"),
          Switch("no_answers", &Request::no_answers,
                 "Leave out the answers at the back of the book"),
          Switch("bare", &Request::bare,
                 "Give each grid as an SVG of its own, on one line and without "
                 "words"),
          Switch("no_grades", &Request::no_grades, "Leave out the grades"),
          Switch(
              "no_sections", &Request::no_sections,
              "Keep the order of the input, without a section for each grade")),
      .run = PrintPuzzles};
}

}  // namespace gavotte::service

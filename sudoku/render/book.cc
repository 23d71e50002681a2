#include "sudoku/book.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/spool.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "sudoku/render/pages.h"

namespace gavotte::sudoku {

class Book::Impl {
 public:
  using Sink = std::function<bool(std::string_view)>;

  explicit Impl(BookOptions options) : options_(std::move(options)) {
    options_.per_page = std::max<size_t>(options_.per_page, 1);
    if (options_.title.empty() && !options_.as_svg) options_.title = "Sudoku";
  }

  // The spools hold three lines for each figure: the record's index, the rest
  // of the caption, and the drawing.
  void Add(const Report& report) {
    const Record& record = report.record;
    if (record.malformed()) return;
    const int grade = report.difficulty != nullptr
                          ? GradeOf(report.difficulty->rating)
                          : kUngraded;
    const int section =
        options_.sections && !options_.as_svg ? grade : kUngraded;
    const std::string number = absl::StrCat(record.index, "\n");
    const std::string name =
        record.id.empty() ? "" : ". " + text::Printable(record.IdText());
    const RuleOptions& rules = record.puzzle.rules.options();
    // These rules have no mark, and are easily overlooked.
    puzzles_.Add(
        section,
        absl::StrCat(
            number, name,
            grade == kUngraded
                ? ""
                : absl::StrCat(" · ", text::Absl(GradeName(grade))),
            rules.anti_knight ? " · anti-knight" : "",
            rules.anti_king ? " · anti-king" : "", "\n",
            GridSvg(record, {.marks = record.puzzle.candidates,
                             .wording = options_.as_svg ? Wording::kBeyondMarks
                                                        : Wording::kAll})));
    ++count_;
    if (!options_.answers) return;
    const Verdict verdict = report.result.verdict;
    answers_.Add(
        section,
        absl::StrCat(
            number, options_.as_svg ? name : "",
            verdict == Verdict::kUnique
                ? ""
                : absl::StrCat(" · ", text::Absl(VerdictName(verdict))),
            "\n",
            GridSvg(record, {.filled = report.result.solution,
                             .wording = Wording::kNone})));
  }

  absl::Status WriteSvg(const Sink& write) const {
    const rendering::SvgSheet sheet(options_.answers ? 2 * count_ : count_,
                                    options_.title);
    write(sheet.Opening());
    size_t position = 0;
    const auto place = [&](int /*section*/, std::string_view kept) {
      return write(sheet.Place(Unpack(kept, 0), position++));
    };
    absl::Status status = puzzles_.Replay(place);
    status.Update(answers_.Replay(place));
    write(rendering::SvgSheet::Closing());
    return status;
  }

  absl::Status WriteHtml(const Sink& write) const {
    constexpr size_t kAnswersPerPage = 12;
    const bool has_sections = puzzles_.CountOf(kUngraded) < count_;
    write(HtmlOpening(options_.title));
    size_t page = 1;
    std::vector<Figure> figures;
    const auto turn_page = [&](size_t per_page, const std::string& heading) {
      return figures.empty() ||
             write(rendering::HtmlSheet(std::exchange(figures, {}), per_page,
                                        heading, page++));
    };
    std::vector<size_t> page_of;
    size_t in_section = 0;
    absl::Status status = puzzles_.Replay([&](int section,
                                              std::string_view kept) {
      page_of.push_back(page);
      figures.push_back(Unpack(kept, has_sections ? page_of.size() : 0));
      if (++in_section == puzzles_.CountOf(section)) in_section = 0;
      if (in_section % options_.per_page != 0) return true;
      std::string name(section == kUngraded ? "ungraded" : GradeName(section));
      name[0] = absl::ascii_toupper(name[0]);
      return turn_page(options_.per_page,
                       has_sections ? absl::StrCat(name, " · ", options_.title)
                                    : options_.title);
    });
    size_t answered = 0;
    status.Update(answers_.Replay([&](int /*section*/, std::string_view kept) {
      if (answered == page_of.size()) return false;
      Figure& figure =
          figures.emplace_back(Unpack(kept, has_sections ? answered + 1 : 0));
      absl::StrAppend(&figure.caption, " · page ", page_of[answered++]);
      return figures.size() < kAnswersPerPage ||
             turn_page(kAnswersPerPage, "Answers");
    }));
    turn_page(kAnswersPerPage, "Answers");
    write(HtmlClosing());
    return status;
  }

  bool is_svg() const { return options_.as_svg; }

 private:
  static constexpr int kUngraded = kNumGrades;

  // A number other than 0 replaces the record's own, since sections change the
  // order.
  static Figure Unpack(std::string_view kept, size_t number) {
    const std::string_view index = text::TakeLine(kept);
    const std::string_view caption = text::TakeLine(kept);
    return {(number == 0 ? std::string(index) : absl::StrCat(number))
                .append(caption),
            std::string(kept)};
  }

  BookOptions options_;
  size_t count_ = 0;
  base::Spool puzzles_;
  base::Spool answers_;
};

Book::Book(BookOptions options)
    : impl_(std::make_unique<Impl>(std::move(options))) {}
Book::Book(Book&&) noexcept = default;
Book& Book::operator=(Book&&) noexcept = default;
Book::~Book() = default;

void Book::Add(const Report& report) { impl_->Add(report); }

absl::Status Book::Write(
    const std::function<bool(std::string_view)>& write) const {
  return base::CatchOutOfMemory([&] {
    return impl_->is_svg() ? impl_->WriteSvg(write) : impl_->WriteHtml(write);
  });
}

}  // namespace gavotte::sudoku

#include "sudoku/book.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "sudoku/render/binder.h"
#include "sudoku/render/entry.h"
#include "sudoku/render/layout.h"
#include "sudoku/render/metrics.h"
#include "sudoku/render/own_words.h"
#include "sudoku/render/pages.h"

namespace gavotte::sudoku {
namespace {

using rendering::Entry;

// A part of a caption, which must leave its page some room.
std::string CaptionPart(std::string_view words) {
  constexpr double kLongest = 80;  // In font sizes.
  return rendering::Shortened(text::Printable(words), kLongest);
}

void AddDetail(std::string_view detail, Entry& entry) {
  if (!detail.empty())
    absl::StrAppend(&entry.details, " · ", CaptionPart(detail));
}

// Then the setter's prose may give a plain mark another meaning than ours.
bool HasOwnRules(const Record& record) {
  return std::ranges::count(record.unread, UnreadPart::Kind::kProse,
                            &UnreadPart::kind) > 0;
}

// Where a record has no other id, the reader makes its title that.
bool IsTitle(const std::string& id, const rendering::OwnWords& own) {
  return !id.empty() &&
         (!own.author.empty() || (!absl::ascii_islower(id[0]) &&
                                  std::ranges::none_of(id, text::IsDigit)));
}

// A bare number needs a word.
std::string GradeInWords(const std::string& grade) {
  if (grade.find_first_not_of("0123456789.") != grade.npos) return grade;
  return (grade.find('.') == grade.npos ? "level " : "difficulty ") + grade;
}

// What a reader must know of an answer that is not proved to be the only one.
std::string_view CaveatOf(const Report& report) {
  const CheckResult& result = report.result;
  if (result.verdict == Verdict::kUnique) return "";
  return result.verdict == Verdict::kUndecided && !result.solution.empty() &&
                 result.solution == report.record.claimed
             ? "setter's answer"
             : VerdictName(result.verdict);
}

}  // namespace

class Book::Impl {
 public:
  using Sink = std::function<bool(std::string_view)>;

  explicit Impl(BookOptions options)
      : options_(std::move(options)),
        pages_(rendering::Frame(options_.page),
               rendering::Setting::ForPuzzles(options_.per_page), nullptr) {
    if (options_.title.empty() && !options_.as_svg) options_.title = "Sudoku";
  }

  void Add(const Report& report) {
    const Record& record = report.record;
    if (record.malformed() || !refusal_.ok()) return;
    const rendering::OwnWords own = rendering::OwnWordsOf(record);
    std::optional<int> computed;
    if (report.difficulty != nullptr)
      computed = GradeOf(report.difficulty->rating);
    const int section = options_.grades && options_.sections && !options_.as_svg
                            ? manuscript_.sections.KeyOf(own.grade, computed)
                            : rendering::Sections::kUngraded;
    const Entry puzzle = PuzzleEntry(record, own, computed);
    if (!options_.as_svg) {
      refusal_ = pages_.CheckFits(puzzle);
      if (options_.per_page != 0 && !pages_.FillsPage(puzzle)) ++num_large_;
    }
    if (!puzzle.picture.is_whole) ++num_partial_;
    manuscript_.puzzles.Add(section, puzzle.Pack());
    ++manuscript_.count;
    if (!options_.answers) return;
    Entry answer = {.number = record.index,
                    .title = options_.as_svg ? puzzle.title : "",
                    .picture = Paint(record, {.filled = report.result.solution,
                                              .wording = Wording::kNone})};
    AddDetail(CaveatOf(report), answer);
    manuscript_.answers.Add(section, answer.Pack());
  }

  absl::Status Write(const Sink& write) const {
    if (!refusal_.ok()) return refusal_;
    return options_.as_svg ? WriteSheet(write)
                           : BindBook(manuscript_, options_, write);
  }

  std::vector<std::string> Warnings() const {
    std::vector<std::string> warnings;
    if (num_large_ > 0)
      warnings.push_back(absl::StrCat(
          text::Plural(num_large_, "puzzle"), " would be too small to read at ",
          options_.per_page, " to a page, so some pages have fewer"));
    if (num_partial_ > 0)
      warnings.push_back(absl::StrCat(
          "a script or a drawing of ", text::Plural(num_partial_, "puzzle"),
          " cannot be shown, as the text under the grid says"));
    return warnings;
  }

 private:
  // A sheet has the words within the picture.
  rendering::Picture Paint(const Record& record, Overlay overlay) const {
    overlay.ink = options_.ink;
    return rendering::PaintPicture(record, overlay,
                                   /*with_words=*/options_.as_svg);
  }

  Entry PuzzleEntry(const Record& record, const rendering::OwnWords& own,
                    std::optional<int> computed) const {
    const std::string id =
        record.id.empty() ? "" : text::Printable(record.IdText());
    Entry entry = {
        .number = record.index,
        .title = CaptionPart(own.title.empty() ? id : own.title),
        .picture =
            Paint(record, {.marks = record.puzzle.candidates,
                           .wording = options_.as_svg || HasOwnRules(record)
                                          ? Wording::kBeyondMarks
                                          : Wording::kAll})};
    // Many sentences take less room as one paragraph.
    std::vector<std::string>& words = entry.picture.words;
    if (words.size() > 3) words = {absl::StrJoin(words, " ")};
    if (!own.author.empty()) AddDetail("by " + own.author, entry);
    if (!own.title.empty() || IsTitle(id, own))
      entry.listing = entry.title + entry.details;
    if (options_.grades && !own.grade.empty()) {
      AddDetail(GradeInWords(own.grade), entry);
    } else if (options_.grades && computed) {
      AddDetail(GradeName(*computed), entry);
    }
    // These rules have no mark, and are easily overlooked.
    const RuleOptions& rules = record.puzzle.rules.options();
    if (rules.anti_knight) AddDetail("anti-knight", entry);
    if (rules.anti_king) AddDetail("anti-king", entry);
    if (!own.title.empty() && id != own.title) AddDetail(id, entry);
    return entry;
  }

  absl::Status WriteSheet(const Sink& write) const {
    std::vector<double> aspects;
    absl::Status status = ForEachFigure([&](const Entry& entry) {
      aspects.push_back(entry.picture.height / entry.picture.width);
      return true;
    });
    const rendering::SvgSheet sheet(aspects, options_.title);
    write(sheet.Opening());
    size_t position = 0;
    status.Update(ForEachFigure([&](const Entry& entry) {
      if (position == aspects.size()) return false;
      return write(
          sheet.Place({entry.Caption(), entry.picture.svg}, position++));
    }));
    write(rendering::SvgSheet::Closing());
    return status;
  }

  absl::Status ForEachFigure(
      const std::function<bool(const Entry&)>& take) const {
    const auto unpack = [&](int /*section*/, std::string_view packed) {
      return take(Entry::Unpack(packed));
    };
    absl::Status status = manuscript_.puzzles.Replay(unpack);
    status.Update(manuscript_.answers.Replay(unpack));
    return status;
  }

  BookOptions options_;
  rendering::Paginator pages_;  // Only to measure with.
  rendering::Manuscript manuscript_;
  absl::Status refusal_;
  size_t num_large_ = 0;
  size_t num_partial_ = 0;
};

Book::Book(BookOptions options)
    : impl_(std::make_unique<Impl>(std::move(options))) {}
Book::Book(Book&&) noexcept = default;
Book& Book::operator=(Book&&) noexcept = default;
Book::~Book() = default;

void Book::Add(const Report& report) { impl_->Add(report); }

absl::Status Book::Write(
    const std::function<bool(std::string_view)>& write) const {
  return base::CatchOutOfMemory([&] { return impl_->Write(write); });
}

std::vector<std::string> Book::Warnings() const { return impl_->Warnings(); }

}  // namespace gavotte::sudoku

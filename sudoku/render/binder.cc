#include "sudoku/render/binder.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "sudoku/render/book_html.h"
#include "sudoku/render/entry.h"
#include "sudoku/render/layout.h"

namespace gavotte::sudoku::rendering {
namespace {

// The contents come first and name later pages. So the puzzles are laid out
// twice: to count their pages, and to write them.
class Binder {
 public:
  Binder(const Manuscript& manuscript, const BookOptions& options,
         const std::function<bool(std::string_view)>& write)
      : manuscript_(manuscript),
        options_(options),
        html_(options),
        write_(write) {}

  absl::Status Bind() && {
    Write(html_.Opening());
    if (options_.front_matter) WriteFrontMatter();
    WritePuzzles();
    if (has_answers()) WriteAnswers();
    TurnToRightPage();  // The last leaf has two sides too.
    Write(HtmlClosing());
    return status_;
  }

 private:
  using PageTaker = std::function<void(int section, const Page& page)>;

  bool has_answers() const { return options_.answers && manuscript_.count > 0; }
  bool has_sections() const {
    return manuscript_.puzzles.CountOf(Sections::kUngraded) < manuscript_.count;
  }
  std::string HeadingOf(int section) const {
    return has_sections() ? manuscript_.sections.NameOf(section) : "Puzzles";
  }

  void Write(std::string_view text) { goes_on_ = goes_on_ && write_(text); }
  void WritePage(std::string_view html) {
    Write(html);
    ++next_page_;
  }
  void TurnToRightPage() {
    if (options_.front_matter && next_page_ % 2 == 0)
      WritePage(BookHtml::BlankPage());
  }

  // Sections change the order, and so the numbers.
  Entry EntryAt(size_t position, std::string_view packed) const {
    Entry entry = Entry::Unpack(packed);
    if (has_sections()) entry.number = position + 1;
    return entry;
  }

  void LayOutPuzzles(const PageTaker& take) {
    int current = 0;
    size_t position = 0;
    Paginator paginator(html_.frame(), Setting::ForPuzzles(options_.per_page),
                        [&](const Page& page) { take(current, page); });
    status_.Update(
        manuscript_.puzzles.Replay([&](int section, std::string_view packed) {
          if (section != current) paginator.EndSection();
          current = section;
          paginator.Add(EntryAt(position++, packed));
          return goes_on_;
        }));
    paginator.EndSection();
  }

  void WriteFrontMatter() {
    // Each line has its page, counted from the first with a puzzle, then a plus
    // for a section or a space for a puzzle, and then its text.
    base::Spool contents;
    size_t num_lines = 0;
    int pages = 0;
    const auto list = [&](const char* kind, const std::string& text) {
      contents.Add(0, absl::StrCat(pages, kind, text));
      ++num_lines;
    };
    std::optional<int> listed;
    LayOutPuzzles([&](int section, const Page& page) {
      if (std::exchange(listed, section) != section)
        list("+", HeadingOf(section));
      for (const Placed& placed : page) {
        if (!placed.entry.listing.empty())
          list(" ",
               absl::StrCat(placed.entry.number, ". ", placed.entry.listing));
      }
      ++pages;
    });
    pages += pages % 2;
    if (has_answers()) list("+", "Answers");

    WritePage(html_.TitlePage(text::Plural(manuscript_.count, "puzzle") +
                              (has_answers() ? " with answers" : "")));
    const size_t per_page = html_.contents_per_page();
    const size_t first_page =
        (next_page_ + (num_lines + per_page - 1) / per_page) | 1;
    std::vector<ContentsLine> lines;
    status_.Update(contents.Replay([&](int /*key*/, std::string_view line) {
      const size_t kind = line.find_first_of("+ ");
      lines.push_back(
          {.text = std::string(line.substr(kind + 1)),
           .page = first_page + std::stoul(std::string(line.substr(0, kind))),
           .is_section = line[kind] == '+'});
      if (--num_lines == 0 || lines.size() == per_page)
        WritePage(html_.ContentsPage(std::exchange(lines, {}), next_page_));
      return goes_on_;
    }));
    TurnToRightPage();
  }

  void WritePuzzles() {
    const Setting setting = Setting::ForPuzzles(options_.per_page);
    LayOutPuzzles([&](int section, const Page& page) {
      for (const Placed& placed : page) {
        if (!placed.entry.picture.svg.empty()) page_of_.push_back(next_page_);
      }
      WritePage(
          html_.FigurePage(page, setting, HeadingOf(section), next_page_));
    });
  }

  void WriteAnswers() {
    TurnToRightPage();
    const Setting setting = Setting::ForAnswers();
    Paginator paginator(html_.frame(), setting, [&](const Page& page) {
      WritePage(html_.FigurePage(page, setting, "Answers", next_page_));
    });
    size_t position = 0;
    status_.Update(manuscript_.answers.Replay(
        [&](int /*section*/, std::string_view packed) {
          if (!goes_on_ || position == page_of_.size()) return false;
          Entry entry = EntryAt(position, packed);
          absl::StrAppend(&entry.details, " · page ", page_of_[position++]);
          paginator.Add(std::move(entry));
          return true;
        }));
    paginator.EndSection();
  }

  const Manuscript& manuscript_;
  const BookOptions& options_;
  const BookHtml html_;
  const std::function<bool(std::string_view)>& write_;
  bool goes_on_ = true;
  absl::Status status_;
  size_t next_page_ = 1;
  std::vector<size_t> page_of_;  // For each puzzle.
};

}  // namespace

absl::Status BindBook(const Manuscript& manuscript, const BookOptions& options,
                      const std::function<bool(std::string_view)>& write) {
  return Binder(manuscript, options, write).Bind();
}

}  // namespace gavotte::sudoku::rendering

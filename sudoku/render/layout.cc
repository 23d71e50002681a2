#include "sudoku/render/layout.h"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "absl/strings/str_format.h"
#include "sudoku/render/metrics.h"

namespace gavotte::sudoku::rendering {
namespace {

constexpr CellSize kLeastCell = {4.5, 5.5};
constexpr CellSize kRoomyCell = {7, 8.5};  // To write in.

double WordsHeight(const Picture& picture, double width) {
  double height = 0;
  for (const auto* paragraphs : {&picture.own_words, &picture.words}) {
    for (const std::string& paragraph : *paragraphs)
      height += kParagraphGap +
                kWordsType.pitch *
                    WrapText(paragraph, width / kWordsType.size).size();
  }
  return height == 0 ? 0 : height + kWordsGap;
}

// Moves paragraphs, and the first lines of another, while there is `room`.
void MoveWords(std::vector<std::string>& from, std::vector<std::string>& to,
               double width, double& room) {
  constexpr double kMostBytesPerMillimetre = 3;
  auto next = from.begin();
  for (; next != from.end(); ++next) {
    const auto fitting = static_cast<size_t>(
        std::max(room - kParagraphGap, 0.0) / kWordsType.pitch);
    // A paragraph of many pages is not wrapped whole for each of them.
    const auto enough =
        static_cast<size_t>((fitting + 2) * width * kMostBytesPerMillimetre);
    const std::vector<std::string_view> lines = WrapText(
        std::string_view(*next).substr(0, enough), width / kWordsType.size);
    room -= kParagraphGap + kWordsType.pitch * lines.size();
    if (fitting < lines.size()) {
      const size_t length = lines[fitting].data() - next->data();
      if (fitting > 0) to.push_back(next->substr(0, length));
      next->erase(0, length);
      break;
    }
    to.push_back(std::move(*next));
  }
  from.erase(from.begin(), next);
}

}  // namespace

// A gutter of 0.75 in, which a 6 in page gets, is enough for a thick paperback.
// With no size, the page is as narrow as A4 and as short as Letter.
Frame::Frame(const std::optional<PageSize>& page) {
  const double paper_width = page ? page->width() : 210;
  const double paper_height = page ? page->height() : 279.4;
  inner = std::clamp(0.126 * paper_width, 12.0, 20.0);
  outer = std::clamp(0.085 * std::min(paper_width, paper_height), 7.0, 14.0);
  // A browser rounds the page to pixels, and must not find it too full.
  width = paper_width - inner - outer - 0.5;
  height = paper_height - 2 * outer - 1;
}

Setting Setting::ForPuzzles(size_t per_page) {
  return {.per_page = per_page == 0 ? 4 : per_page,
          .shared = per_page == 0 ? kRoomyCell : kLeastCell,
          .least = kLeastCell,
          .largest_cell = 22,
          .gap = 7,
          .caption = {3.4, 4.4}};
}

Setting Setting::ForAnswers() {
  return {.per_page = 12,
          .shared = {3.7, 5},
          .least = {3, 3},
          .largest_cell = 8,
          .gap = 4,
          .caption = {2.8, 3.6}};
}

Paginator::Paginator(const Frame& frame, const Setting& setting,
                     std::function<void(const Page&)> take_page)
    : frame_(frame), setting_(setting), take_page_(std::move(take_page)) {}

double Paginator::ColumnWidth(size_t columns) const {
  return (frame_.width + setting_.gap) / columns - setting_.gap;
}

double Paginator::CaptionHeight(const Entry& entry, double width) const {
  const Type type = setting_.caption;
  return kCaptionGap +
         type.pitch *
             WrapText(entry.Caption(), width / type.size / kBoldWidth).size();
}

double Paginator::PictureWidth(const Entry& entry, double side) const {
  return std::min(side, setting_.largest_cell * entry.picture.width);
}

double Paginator::LargestCell(const Entry& entry, bool is_turned) const {
  const Picture& picture = entry.picture;
  const double height =
      frame_.body_height() - CaptionHeight(entry, frame_.width);
  return std::min(frame_.width / (is_turned ? picture.height : picture.width),
                  height / (is_turned ? picture.width : picture.height));
}

absl::Status Paginator::CheckFits(const Entry& entry) const {
  const double cell =
      std::max({LargestCell(entry, false), LargestCell(entry, true), 0.0});
  const double least = setting_.least.For(entry.picture);
  if (cell >= least) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrFormat(
      "puzzle %d is too large for the page: its cells would be %.1f mm wide, "
      "and need %.1f mm to be read. "
      "It takes %.0f by %.0f mm and a caption, where the page has %.0f by %.0f "
      "mm within its margins; choose a larger `page`",
      entry.number, std::floor(10 * cell) / 10, least,
      least * entry.picture.width, least * entry.picture.height, frame_.width,
      frame_.body_height()));
}

bool Paginator::FillsPage(const Entry& entry) const {
  return setting_.per_page == 1 ||
         IsReadable({&entry, 1}, Arrange({&entry, 1}, setting_.per_page).side,
                    setting_.shared);
}

Paginator::Arrangement Paginator::Arrange(std::span<const Entry> entries,
                                          size_t slots) const {
  Arrangement best;
  for (size_t columns = 1; columns <= slots && ColumnWidth(columns) > best.side;
       ++columns) {
    const size_t rows = (slots + columns - 1) / columns;
    const double width = ColumnWidth(columns);
    // A row is as tall as its tallest caption, picture and words together.
    double room = frame_.body_height() - setting_.gap * (rows - 1);
    double aspects = 0;
    for (size_t row = 0; row < rows; ++row) {
      const size_t first = std::min(row * columns, entries.size() - 1);
      double caption = 0;
      double words = 0;
      double aspect = 0;
      for (const Entry& entry :
           entries.subspan(first, std::min(columns, entries.size() - first))) {
        caption = std::max(caption, CaptionHeight(entry, width));
        words = std::max(words, WordsHeight(entry.picture, width));
        aspect = std::max(aspect, entry.picture.height / entry.picture.width);
      }
      room -= caption + words;
      aspects += aspect;
    }
    const double side = std::min(width, room / aspects);
    if (side > best.side) best = {columns, rows, side};
  }
  return best;
}

bool Paginator::IsReadable(std::span<const Entry> entries, double side,
                           CellSize cell) const {
  return std::ranges::all_of(entries, [&](const Entry& entry) {
    return side >= cell.For(entry.picture) * entry.picture.width;
  });
}

Page Paginator::Place(std::span<Entry> entries, Arrangement arrangement) const {
  const auto [columns, rows, side] = arrangement;
  const double column_width = ColumnWidth(columns);
  Page page;
  for (Entry& entry : entries) {
    const double width = PictureWidth(entry, side);
    const double height = width * entry.picture.height / entry.picture.width;
    page.push_back({.entry = std::move(entry),
                    .picture_width = width,
                    .picture_height = height});
  }
  // Gives the figures their widths and tops, and returns the bottom of the
  // last.
  const auto stack = [&](bool is_snug, double gap) {
    double top = 0;
    for (size_t first = 0; first < page.size(); first += arrangement.columns) {
      const std::span row = std::span(page).subspan(
          first, std::min(arrangement.columns, page.size() - first));
      double caption = 0;
      double below = 0;
      for (Placed& placed : row) {
        placed.width = is_snug ? placed.picture_width : column_width;
        caption = std::max(caption, CaptionHeight(placed.entry, placed.width));
        below = std::max(below,
                         placed.picture_height +
                             WordsHeight(placed.entry.picture, placed.width));
      }
      for (Placed& placed : row) {
        placed.top = top;
        placed.caption_height = caption;
      }
      top += caption + below + gap;
    }
    return top - gap;
  };
  // Text looks best as wide as its picture, if that takes no more lines than
  // there is room for.
  const bool is_snug = stack(true, setting_.gap) <= frame_.body_height() + 0.01;
  const size_t used_rows = (page.size() + columns - 1) / columns;
  const double row_pitch =
      (stack(is_snug, setting_.gap) + setting_.gap) / used_rows;
  const double spare = (frame_.body_height() + setting_.gap) / rows - row_pitch;
  stack(is_snug, setting_.gap + std::clamp(spare, 0.0, 2 * setting_.gap));
  for (size_t i = 0; i < page.size(); ++i)
    page[i].left = i % columns * (column_width + setting_.gap) +
                   (column_width - page[i].width) / 2;
  return page;
}

// A picture gives up some of its size to keep its words on the page, but not
// much.
double Paginator::LeastCellAlone(const Entry& entry, bool is_turned) const {
  return std::max(setting_.least.For(entry.picture),
                  0.85 * std::min(LargestCell(entry, is_turned),
                                  kRoomyCell.For(entry.picture)));
}

// For a picture that must lie on its side, or words that need more than the
// room under it.
void Paginator::PlaceAwkward(Entry entry) const {
  const Picture& picture = entry.picture;
  const bool is_turned =
      LargestCell(entry, false) <
      std::min(setting_.least.For(picture), LargestCell(entry, true));
  const double across = is_turned ? picture.height : picture.width;
  const double down = is_turned ? picture.width : picture.height;
  const double with_words =
      (frame_.body_height() - CaptionHeight(entry, frame_.width) -
       WordsHeight(picture, frame_.width) - 0.01) /
      down;
  const double cell =
      std::min({LargestCell(entry, is_turned), setting_.largest_cell,
                with_words >= LeastCellAlone(entry, is_turned)
                    ? with_words
                    : kRoomyCell.For(picture)});
  std::vector<std::string> own_words =
      std::exchange(entry.picture.own_words, {});
  std::vector<std::string> words = std::exchange(entry.picture.words, {});
  Placed placed = {.entry = entry,
                   .picture_width = cell * across,
                   .picture_height = cell * down,
                   .is_turned = is_turned};
  do {
    placed.width = frame_.width;
    placed.caption_height = CaptionHeight(placed.entry, frame_.width);
    double room = frame_.body_height() - placed.caption_height -
                  placed.picture_height - kWordsGap;
    MoveWords(own_words, placed.entry.picture.own_words, frame_.width, room);
    MoveWords(words, placed.entry.picture.words, frame_.width, room);
    take_page_({placed});
    placed = {
        .entry = {.number = entry.number, .details = " · rules, continued"}};
  } while (!own_words.empty() || !words.empty());
}

void Paginator::TurnPage() {
  for (size_t slots = setting_.per_page; slots > 0; --slots) {
    const std::span entries =
        std::span(waiting_).first(std::min(slots, waiting_.size()));
    const Arrangement arrangement = Arrange(entries, slots);
    if (slots == 1 && arrangement.side < LeastCellAlone(entries[0], false) *
                                             entries[0].picture.width) {
      PlaceAwkward(std::move(entries[0]));
    } else if (slots == 1 ||
               IsReadable(entries, arrangement.side, setting_.shared)) {
      take_page_(Place(entries, arrangement));
    } else {
      continue;
    }
    waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(entries));
    return;
  }
}

void Paginator::Add(Entry entry) {
  waiting_.push_back(std::move(entry));
  if (waiting_.size() == setting_.per_page) TurnPage();
}

void Paginator::EndSection() {
  while (!waiting_.empty()) TurnPage();
}

}  // namespace gavotte::sudoku::rendering

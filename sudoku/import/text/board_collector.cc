#include "sudoku/import/text/board_collector.h"

#include <algorithm>
#include <utility>

#include "sudoku/import/text/text_words.h"

namespace gavotte::sudoku::forms::importer {
namespace {

constexpr size_t kMaxRowsHeld = 4 * kMaxSize;

}  // namespace

void BoardCollector::AddRow(std::string_view line, Row row, RecordBatch& out) {
  // Lines of 16 cells beside grids of another width are puzzles of their own.
  const size_t width = row.split.cells.size();
  if (!rows_.empty() && row.only_mark == 0 && width != UsualWidth(rows_) &&
      (AreWholePuzzles() || (IsComplete() && !IsHeading(row)))) {
    EndGrid(out);
  }
  const std::string& copy = lines_.emplace_back(line);
  for (std::string_view& cell : row.split.cells) {
    cell = {copy.data() + (cell.data() - line.data()), cell.size()};
  }
  rows_.push_back(std::move(row));

  const size_t usual = UsualWidth(rows_);
  const bool decided = ReadingOf(rows_.back()) == Reading::kWholePuzzle;
  if ((decided || rows_.size() >= usual) && AreWholePuzzles())
    return EndGrid(out);
  if (rows_.size() >= kMaxRowsHeld) return EndGrid(out);
  if (usual == 0 || CountRows() < 2 * usual) return;
  // With two grids' worth of rows in hand, the first cannot have one too many.
  size_t end = 0;
  for (size_t counted = 0; counted < usual; ++end) {
    const Row& next = rows_[end];
    const bool heading =
        counted == 0 && next.split.cells.size() != usual && IsHeading(next);
    counted += CountsAsRow(next, rows_) && !heading ? 1 : 0;
  }
  Emit(std::span(rows_).first(end), out);
  DropFirst(end);
  in_stack_ = true;
}

void BoardCollector::AddEmptyLine(RecordBatch& out) {
  const size_t count = CountRows();
  if (count > 0 && !gaps_.empty() && gaps_.back() == count) return;
  const size_t width = UsualWidth(rows_);
  // Empty lines may stand within a grid, between all its bands or all its rows.
  const size_t step = gaps_.empty() ? count : gaps_.front();
  const bool within = count > 0 && count < width && width % step == 0 &&
                      count == step * (gaps_.size() + 1) &&
                      !AreWholePuzzles() &&
                      !(count == 1 && IsHeading(rows_.back()) && width != 9);
  if (within) {
    gaps_.push_back(count);
  } else {
    EndGrid(out);
  }
}

void BoardCollector::AddTitle(std::string_view title, RecordBatch& out) {
  EndGrid(out);
  title_ = title;
}

std::string BoardCollector::Interrupt(RecordBatch& out) {
  EndGrid(out);
  return std::exchange(title_, {});
}

void BoardCollector::Preview(RecordBatch& out) const {
  BoardCollector copy = *this;
  // A lone sparse line of 16 cells is a 4x4 puzzle if its sender stops there.
  if (IsComplete() || AreWholePuzzles()) copy.EndGrid(out);
  // Rows under way may be the solution of the held puzzle.
  if (!copy.has_rows() && !NamesSolution(copy.title_))
    copy.records_.Release(out);
}

size_t BoardCollector::CountRows() const {
  return std::count_if(rows_.begin(), rows_.end(),
                       [&](const Row& row) { return CountsAsRow(row, rows_); });
}

bool BoardCollector::IsComplete() const {
  return rows_.size() >= kMinSize && AssembleBoard(rows_).error.empty();
}

// Whether the lines are 4x4 (or 5x5) puzzles, not rows of a 16x16 (or 25x25).
bool BoardCollector::AreWholePuzzles() const {
  if (framed_ || SideOf(UsualWidth(rows_)) == 0) return false;
  int whole = 0;
  int partial = 0;
  for (const Row& row : rows_) {
    const Reading reading = ReadingOf(row);
    whole += reading == Reading::kWholePuzzle ? 1 : 0;
    partial += reading == Reading::kOneRow ? 1 : 0;
  }
  return partial <= whole;
}

void BoardCollector::EndGrid(RecordBatch& out) {
  std::span<const Row> rows = rows_;
  if (AreWholePuzzles()) {
    for (const Row& row : rows) Emit({&row, 1}, out);
  } else {
    const size_t width = UsualWidth(rows);
    if (in_stack_ && rows.size() > width && !IsComplete()) {
      Emit(rows.first(width), out);
      rows = rows.subspan(width);
    }
    Emit(rows, out);
  }
  DropFirst(rows_.size());
  framed_ = in_stack_ = false;
}

void BoardCollector::Emit(std::span<const Row> rows, RecordBatch& out) {
  const auto is_content = [](const Row& row) {
    return row.only_mark == 0 && !IsHeading(row);
  };
  const auto first = std::find_if(rows.begin(), rows.end(), [](const Row& row) {
    return row.only_mark == 0;
  });
  if (first == rows.end()) return;
  const GridText grid = AssembleBoard(rows);
  const bool is_grid = grid.error.empty() && SideOf(grid.cells.size()) != 0;
  if (!is_grid && std::none_of(rows.begin(), rows.end(), is_content) &&
      rows.size() < kMinSize - 1) {
    return;
  }

  std::string text;
  for (const Row& row : rows)
    text.append(text.empty() ? "" : "\n").append(lines_[&row - rows_.data()]);
  const std::string title = std::exchange(title_, {});
  TextGrid found{text, &grid, first->line,
                 rows.back().line + (framed_ ? 1 : 0)};
  if (title.starts_with(kIdLead)) {
    found.id = std::string_view(title).substr(kIdLead.size());
  } else {
    found.label = title;
    if (grid.layout != Layout::kLine && !title.ends_with(':') &&
        !title.ends_with(']'))
      found.id = title;
  }
  records_.Add(found, out);
}

void BoardCollector::DropFirst(size_t count) {
  const auto end = static_cast<std::ptrdiff_t>(count);
  rows_.erase(rows_.begin(), rows_.begin() + end);
  lines_.erase(lines_.begin(), lines_.begin() + end);
  gaps_.clear();
}

}  // namespace gavotte::sudoku::forms::importer

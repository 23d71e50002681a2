// Tables with a puzzle in each row.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "dlx/base/csv.h"
#include "dlx/base/text.h"
#include "sudoku/import/parsing/line_parser.h"
#include "sudoku/import/syntax/csv_rows.h"
#include "sudoku/import/syntax/table.h"

namespace gavotte::sudoku::reading {
namespace {

bool NamesPuzzle(const TableRow& row, const ReadOptions& options) {
  return std::any_of(row.begin(), row.end(), [&](const std::string& cell) {
    return MeaningOf(cell, options).role == Role::kPuzzle;
  });
}

class CsvParser final : public LineParser {
 public:
  CsvParser(char separator, const ReadOptions& options)
      : separator_(separator), options_(options), decoder_(options) {
    layout_->separator = separator;
  }

 private:
  // Defers the rows that have a line each.
  size_t TakeQuickly(std::string_view bytes, RecordBatch& out) override {
    if (!piece_parser_ || !open_row_.empty()) return 0;
    const uint64_t first_line = line() + 1;
    size_t taken = 0;
    size_t count = 0;
    for (; count < out.room(); ++count) {
      const std::string_view rest = bytes.substr(taken);
      const std::string_view row = rest.substr(0, FindLineEnd(rest));
      // The byte after a CR shows whether an LF belongs to it.
      if (row.size() + (rest.ends_with('\r') ? 1 : 0) >= rest.size() ||
          row.size() > kMaxRowBytes || row.starts_with(text::kByteOrderMark))
        break;
      if (row.find('"') != row.npos && !text::SplitRow(row, separator_, cells_))
        break;
      taken +=
          row.size() + (rest.substr(row.size()).starts_with("\r\n") ? 2 : 1);
      NextLine();
    }
    if (count > 0)
      out.Defer(piece_parser_, bytes.substr(0, taken), first_line, count);
    return taken;
  }

  size_t max_line_bytes() const override { return kMaxRowBytes; }

  void TakeLine(std::string_view line, RecordBatch& out) override {
    // A row of its own shows that the open quote above was a stray one.
    constexpr uint64_t kMostLinesInRow = 100;
    if (!open_row_.empty() &&
        (this->line() - row_line_ > kMostLinesInRow ||
         open_row_.size() > kMaxRowBytes ||
         (text::SplitRow(line, separator_, cells_) && cells_.size() > 1 &&
          HasGrid(cells_, decoder_)))) {
      Release(Supply::kEnd, out);
    }
    if (open_row_.empty()) {
      row_line_ = this->line();
    } else {
      line = open_row_.append("\n").append(line);
    }
    if (text::SplitRow(line, separator_, cells_)) {
      open_row_.clear();
      TakeRow(out);
    } else if (open_row_.empty()) {
      open_row_ = line;
    }
  }

  void Release(Supply supply, RecordBatch& out) override {
    if (supply != Supply::kEnd || open_row_.empty()) return;
    text::SplitRow(std::exchange(open_row_, {}), separator_, cells_);
    TakeRow(out);
  }

  void TakeRow(RecordBatch& out) {
    if (!rows_ && !TakeAboveData()) rows_.emplace(*layout_, options_);
    if (!rows_ || cells_ == layout_->header) return;
    const size_t before = out.size();
    rows_->TakeRow(cells_, row_line_, out);
    if (piece_parser_ || out.size() == before) return;
    piece_parser_ = std::make_shared<RecordBatch::PieceParser>(
        [layout = layout_, &options = options_](
            std::string_view text, uint64_t line, RecordBatch& batch) {
          RowReader rows(*layout, options);
          for (TableRow cells; !text.empty(); ++line) {
            const std::string_view row = text.substr(0, FindLineEnd(text));
            text::SplitRow(row, layout->separator, cells);
            rows.TakeRow(cells, line, batch);
            text.remove_prefix(
                row.size() +
                (text.substr(row.size()).starts_with("\r\n") ? 2 : 1));
          }
        });
  }

  // Above the data, the last row with a name for the puzzle is the header, or
  // else the last row of all. Returns false once the columns are known.
  bool TakeAboveData() {
    TableLayout& layout = *layout_;
    // NumPy writes the header as a comment.
    TableRow header = cells_;
    if (header[0].starts_with("# ") && header.size() > 1) header[0].erase(0, 2);
    const bool names_puzzle = NamesPuzzle(header, options_);
    if (IsAside(cells_, decoder_) && !(names_puzzle && header != cells_))
      return true;
    layout.cell_columns = CellColumns(cells_);
    if (!layout.cell_columns.empty()) {
      layout.header = layout.names = cells_;
      layout.cell_columns.FoldHeader(layout.names);
    } else if ((!layout.names_puzzle || names_puzzle) &&
               !HasGrid(cells_, decoder_)) {
      layout.header = cells_;
      layout.names = header;
      layout.names_puzzle = names_puzzle && CountFilled(header) > 1;
      return true;
    } else if (!layout.names_puzzle &&
               2 * CountFilled(layout.names) <= cells_.size()) {
      layout.names = TableRow(cells_.size());
      if (cells_.size() > 1 && BeginsWithId()) layout.names[0] = "id";
    }
    for (size_t i = 0; i < layout.names.size(); ++i) {
      const std::string number = std::to_string(i + 1);
      const std::vector<std::string>& ignored = options_.ignored_fields;
      if (number == options_.puzzle_field ||
          number == options_.solution_field ||
          std::count(ignored.begin(), ignored.end(), number) > 0)
        layout.names[i] = number;
      if (layout.names[i].empty()) layout.names[i] = ColumnName(i);
    }
    return false;
  }

  static size_t CountFilled(const TableRow& row) {
    return row.size() - std::count(row.begin(), row.end(), "");
  }

  // Beside a larger grid, 16 digits are an id and no 4x4 puzzle.
  bool BeginsWithId() {
    const auto is_larger_grid = [&](const std::string& cell) {
      return cell.size() > 2 * cells_[0].size() &&
             HasGrid({&cell, 1}, decoder_);
    };
    return !cells_[0].empty() &&
           (!HasGrid({cells_.data(), 1}, decoder_) ||
            (cells_[0].size() == kMinSize * kMinSize &&
             std::any_of(cells_.begin(), cells_.end(), is_larger_grid)));
  }

  const char separator_;
  const ReadOptions& options_;
  GridDecoder decoder_;
  // It no longer changes once there are rows.
  std::shared_ptr<TableLayout> layout_ = std::make_shared<TableLayout>();
  std::optional<RowReader> rows_;
  std::shared_ptr<const RecordBatch::PieceParser> piece_parser_;
  TableRow cells_;
  std::string open_row_;  // Lines of a row whose quote is not closed yet.
  uint64_t row_line_ = 0;
};

// Source code has commas too, but names each value: { clues: "53..7", ...
bool IsSourceCode(const TableRow& cells) {
  return std::any_of(cells.begin(), cells.end(), [](const std::string& cell) {
    const size_t quote = cell.find_first_of("\"'");
    const std::string_view name =
        text::Trim(std::string_view(cell).substr(0, quote));
    return quote != cell.npos && cell.size() - quote > 64 && name.size() > 1 &&
           (name.ends_with(':') || name.ends_with('='));
  });
}

// The separator of the table that `sample` begins; 0 if it is no such table.
char FindSeparator(std::string_view sample, const ReadOptions& options) {
  GridDecoder decoder(options);
  TableRow cells;
  char by_header = 0;
  while (!sample.empty()) {
    const std::string_view line = text::TakeLine(sample);
    if (text::IsRemark(line)) continue;
    for (const char separator : {'\t', ';', ',', '|'}) {
      const bool closed = text::SplitRow(line, separator, cells);
      if (cells.size() < 2) continue;
      if (!CellColumns(cells).empty()) return separator;
      if (HasGrid(cells, decoder) && !(cells.size() == 2 && IsScientific(line)))
        return by_header == 0 && IsSourceCode(cells) ? '\0' : separator;
      if (!closed && separator == by_header) return separator;
      if (NamesPuzzle(cells, options)) by_header = separator;
    }
    // The first puzzle stands alone, or among other words.
    if (line.size() >= 64 && by_header == 0 &&
        HasGrid(TableRow{std::string(line)}, decoder))
      return 0;
  }
  return by_header;
}

}  // namespace

bool LooksLikeCsv(std::string_view sample, const ReadOptions& options) {
  return FindSeparator(sample, options) != 0;
}

std::unique_ptr<Parser> NewCsvParser(std::string_view sample,
                                     const ReadOptions& options) {
  const char separator = FindSeparator(sample, options);
  // A table of one column, or of a cell in each, is text.
  if (separator == 0) return NewTextParser(sample, options);
  return std::make_unique<CsvParser>(separator, options);
}

}  // namespace gavotte::sudoku::reading

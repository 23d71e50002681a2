// Tables with a puzzle in each row.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/csv.h"
#include "dlx/base/text.h"
#include "sudoku/read/fields/field_record.h"
#include "sudoku/read/fields/roles.h"
#include "sudoku/read/fields/shape.h"
#include "sudoku/read/syntax/cell_columns.h"
#include "sudoku/read/syntax/line_parser.h"
#include "sudoku/read/syntax/table.h"

namespace gavotte::sudoku::reading {
namespace {

using TableRow = std::vector<std::string>;

// Spreadsheets keep a cell as text by a leading apostrophe, or as ="...".
std::string_view Unguarded(std::string_view cell) {
  if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"'))
    return cell.substr(2, cell.size() - 3);
  const bool guarded =
      cell.size() > 1 && cell[0] == '\'' &&
      std::string_view("=+-@\t\r.0123456789").find(cell[1]) != cell.npos;
  return guarded ? cell.substr(1) : cell;
}

// 1.54E+80, but not a rating such as 1.5E-03 or a time such as 1.6E+12.
bool WasPuzzle(std::string_view cell) {
  return IsScientific(cell) &&
         std::stoi(std::string(cell.substr(cell.find_last_of("eE+") + 1))) >=
             40;
}

bool HasGrid(const TableRow& row, GridDecoder& decoder) {
  return std::any_of(row.begin(), row.end(), [&](const std::string& cell) {
    return WasPuzzle(cell) ||
           (cell.size() >= 16 &&
            ShapeOf(SplitGrid(Unguarded(cell)), decoder) != Shape::kNone);
  });
}

bool NamesPuzzle(const TableRow& row, const ReadOptions& options) {
  return std::any_of(row.begin(), row.end(), [&](const std::string& cell) {
    return RoleOf(cell, options) == Role::kPuzzle;
  });
}

class CsvParser final : public LineParser {
 public:
  CsvParser(char separator, const ReadOptions& options)
      : separator_(separator),
        options_(options),
        decoder_(options),
        record_(options) {}

 private:
  void TakeLine(std::string_view line, RecordBatch& out) override {
    // A row of its own shows that the open quote above was a stray one.
    constexpr uint64_t kMostLinesInRow = 100;
    if (!open_row_.empty() &&
        (this->line() - row_line_ > kMostLinesInRow ||
         open_row_.size() > kMaxLineBytes ||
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
    const auto filled =
        std::count_if(cells_.begin(), cells_.end(),
                      [](const std::string& cell) { return !cell.empty(); });
    if (filled == 0 || cells_ == header_) return;
    const bool comment = text::IsRemark(cells_[0]) ||
                         (cells_[0].starts_with('#') && filled == 1);
    const bool prose = filled == 1 && cells_[0].find(' ') != std::string::npos;
    if (comment || (prose && !HasGrid(cells_, decoder_))) return;
    if (!in_data_ && TakeHeaderOfCells()) return;
    // A cell too many or too few would shift the others into a wrong puzzle.
    if (!cell_columns_.empty() && cells_.size() != header_.size()) {
      out.Add(row_line_).error =
          absl::StrCat("the row has ", text::Plural(cells_.size(), "column"),
                       ", not ", header_.size());
      return;
    }
    cell_columns_.FoldRow(cells_);
    // Above the data, the last row with a name for the puzzle is the header, or
    // else the last row of all.
    if (!in_data_ && (!named_ || NamesPuzzle(cells_, options_)) &&
        !HasGrid(cells_, decoder_)) {
      header_ = cells_;
      named_ = NamesPuzzle(cells_, options_) && filled > 1;
      return;
    }
    if (!std::exchange(in_data_, true)) NameColumns();
    for (size_t i = 0; i < std::max(cells_.size(), names_.size()); ++i) {
      const std::string_view value =
          i < cells_.size() ? Unguarded(cells_[i]) : "";
      if (value.empty()) continue;
      const std::string name = i < names_.size() ? names_[i] : ColumnName(i);
      const bool lost = WasPuzzle(value) && !named_ &&
                        RoleOf(name, options_) != Role::kSolution;
      record_.Add(lost ? "puzzle" : name, value);
    }
    record_.Finish(row_line_, /*expected=*/true, out);
  }

  bool TakeHeaderOfCells() {
    cell_columns_ = CellColumns(cells_);
    if (cell_columns_.empty()) return false;
    header_ = names_ = cells_;
    cell_columns_.FoldHeader(names_);
    NameByNumber();
    in_data_ = true;
    return true;
  }

  void NameColumns() {
    const auto is_named = [](const std::string& cell) { return !cell.empty(); };
    const bool has_header =
        named_ || 2 * std::count_if(header_.begin(), header_.end(), is_named) >
                      std::ssize(cells_);
    names_ = has_header ? header_ : TableRow(cells_.size());
    if (!has_header && cells_.size() > 1 && !cells_[0].empty() &&
        !HasGrid({cells_[0]}, decoder_))
      names_[0] = "id";
    NameByNumber();
  }

  void NameByNumber() {
    for (size_t i = 0; i < names_.size(); ++i) {
      const std::string number = std::to_string(i + 1);
      if (number == options_.puzzle_field || number == options_.solution_field)
        names_[i] = number;
      if (names_[i].empty()) names_[i] = ColumnName(i);
    }
  }

  static std::string ColumnName(size_t index) {
    return absl::StrCat("column ", index + 1);
  }

  const char separator_;
  const ReadOptions& options_;
  GridDecoder decoder_;
  FieldRecord record_;
  TableRow cells_;
  TableRow header_;
  TableRow names_;
  CellColumns cell_columns_;
  bool named_ = false;  // Whether the header names the puzzle.
  bool in_data_ = false;
  std::string open_row_;  // Lines of a row whose quote is not closed yet.
  uint64_t row_line_ = 0;
};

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
        return separator;
      if (!closed && separator == by_header) return separator;
      if (NamesPuzzle(cells, options)) by_header = separator;
    }
    // The first puzzle stands alone, or among other words.
    if (line.size() >= 64 && by_header == 0 &&
        HasGrid({std::string(line)}, decoder))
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

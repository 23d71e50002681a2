// Tables with a puzzle in each row.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_join.h"
#include "dlx/base/csv.h"
#include "dlx/base/text.h"
#include "sudoku/import/parsing/line_parser.h"
#include "sudoku/import/syntax/csv_rows.h"
#include "sudoku/import/syntax/table.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// The length of the first row, or of all the bytes if that needs more. A quote
// that does not close at the end of a cell is a stray one, and takes no lines
// from the rows below.
size_t RowLength(std::string_view bytes, char separator, bool may_go_on) {
  const size_t first_line = FindLineEnd(bytes);
  if (bytes.substr(0, first_line).find('"') == bytes.npos) return first_line;
  const char ends[] = {separator, '\r', '\n', 0};
  for (size_t at = 0;; ++at) {
    at = std::min(bytes.find_first_not_of(' ', at), bytes.size());
    const bool is_quoted = bytes.substr(at).starts_with('"');
    while (at < bytes.size() && bytes[at] == '"') {
      at = bytes.find('"', at + 1);
      if (at++ == bytes.npos)
        return may_go_on && bytes.size() <= kMaxRowBytes ? bytes.size()
                                                         : first_line;
    }
    const size_t end = std::min(bytes.find_first_of(ends, at), bytes.size());
    if (is_quoted && at > first_line &&
        !text::Trim(bytes.substr(at, end - at)).empty())
      return first_line;
    at = end;
    if (at == bytes.size() || bytes[at] != separator) return at;
  }
}

size_t CountFilled(const TableRow& row) {
  return row.size() - std::ranges::count(row, "");
}

bool NamesPuzzle(const TableRow& row, const ReadOptions& options) {
  return std::any_of(row.begin(), row.end(), [&](const std::string& cell) {
    return MeaningOf(cell, options).role == Role::kPuzzle;
  });
}

class CsvParser final : public LineParser {
 public:
  CsvParser(char separator, const ReadOptions& options)
      : separator_(separator),
        options_(options),
        decoder_(options),
        layout_(std::make_shared<TableLayout>(
            TableLayout{Notices(options), separator})) {}

 private:
  bool MayBeTitle(std::string_view row) const {
    return !row.empty() &&
           (row.find(separator_) > row.find_last_not_of(separator_) ||
            text::IsRemark(row));
  }

  // Defers the rows that have a line each.
  size_t TakeQuickly(std::string_view bytes, RecordBatch& out) override {
    if (!piece_parser_) return 0;
    const uint64_t first_line = line() + 1;
    size_t taken = 0;
    size_t count = 0;
    for (; count < out.room(); ++count) {
      const std::string_view rest = bytes.substr(taken);
      const std::string_view row = rest.substr(0, FindLineEnd(rest));
      // The byte after a CR shows whether an LF belongs to it.
      if (row.size() + (rest.ends_with('\r') ? 1 : 0) >= rest.size() ||
          row.size() > kMaxRowBytes || row.starts_with(text::kByteOrderMark) ||
          MayBeTitle(row))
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

  size_t LineLength(std::string_view bytes, bool may_go_on) const override {
    return RowLength(bytes, separator_, may_go_on);
  }

  void TakeLine(std::string_view row, RecordBatch& out) override {
    text::SplitRow(row, separator_, cells_);
    if ((MayBeTitle(row) || CountFilled(cells_) == 1) &&
        !HasGrid(cells_, decoder_))
      TakeTitle();
    if (!rows_ && !TakeAboveData()) rows_.emplace(*layout_, options_);
    if (!rows_ || cells_ == layout_->header) return;
    const size_t before = out.size();
    rows_->TakeRow(cells_, line(), out);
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

  void TakeTitle() {
    // Other threads may still read rows under the old layout.
    auto layout = std::make_shared<TableLayout>(*layout_);
    if (!layout->titles.AddTitle(text::Trim(absl::StrJoin(cells_, " "))) &&
        layout_->titles.empty())
      return;
    layout_ = std::move(layout);
    piece_parser_.reset();
    if (rows_) rows_.emplace(*layout_, options_);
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
  // Once there are rows, it is replaced and never changed.
  std::shared_ptr<TableLayout> layout_;
  std::optional<RowReader> rows_;
  std::shared_ptr<const RecordBatch::PieceParser> piece_parser_;
  TableRow cells_;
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

// How well a separator explains the start of a file. Greater is better.
struct Fit {
  auto operator<=>(const Fit&) const = default;

  bool is_table = false;
  bool rows_match_header = false;
  bool names_puzzle = false;
  bool has_whole_grid = false;
  int rows_like_the_first = 0;
};

Fit FitOf(char separator, std::string_view sample, const ReadOptions& options) {
  constexpr int kRowsCompared = 8;
  constexpr size_t kShortestLonePuzzle = 64;
  GridDecoder decoder(options);
  Fit fit;
  size_t header_width = 0;
  size_t width = 0;
  TableRow cells;
  for (int compared = 0; !sample.empty() && compared < kRowsCompared;) {
    std::string_view row =
        sample.substr(0, RowLength(sample, separator, /*may_go_on=*/false));
    sample.remove_prefix(row.size());
    text::TakeLine(sample);
    if (row.empty() || text::IsRemark(row)) continue;
    text::SplitRow(row, separator, cells);
    if (width > 0) {
      ++compared;
      fit.rows_like_the_first += cells.size() == width ? 1 : 0;
    } else if (!CellColumns(cells).empty()) {
      return {true, true, true};
    } else if (!fit.names_puzzle && !TakeAppendix(row).empty()) {
      return {};
    } else if ((cells.size() > 1 || row.size() >= kShortestLonePuzzle) &&
               HasGrid(cells, decoder)) {
      width = cells.size();
      // A lone puzzle, or one among other words, is text.
      fit.is_table |=
          CountFilled(cells) > 1 && !IsSourceCode(cells) && !IsScientific(row);
      fit.rows_match_header = width == header_width;
      fit.has_whole_grid =
          std::ranges::any_of(cells, [&](const std::string& cell) {
            return ShapeOf(*ValueTree::Of(text::Unguarded(cell)).root(),
                           decoder) > Shape::kNearMiss;
          });
    } else if (cells.size() > 1 &&
               (!fit.names_puzzle || NamesPuzzle(cells, options))) {
      header_width = cells.size();
      fit.is_table = fit.names_puzzle = NamesPuzzle(cells, options);
    }
  }
  return fit;
}

// The separator that gives the header and the rows one width; 0 if `sample`
// begins no table.
char FindSeparator(std::string_view sample, const ReadOptions& options) {
  char best = 0;
  Fit best_fit;
  for (const char separator : {'\t', ';', ',', '|'}) {
    const Fit fit = sample.find(separator) == sample.npos
                        ? Fit()
                        : FitOf(separator, sample, options);
    if (fit.is_table && fit > best_fit) best = separator;
    best_fit = std::max(best_fit, fit);
  }
  return best;
}

}  // namespace

bool LooksLikeCsv(std::string_view sample, const ReadOptions& options) {
  return FindSeparator(sample, options) != 0;
}

std::unique_ptr<Parser> NewCsvParser(std::string_view sample,
                                     const ReadOptions& options) {
  const char separator = FindSeparator(text::Trim(sample), options);
  // A table of one column, or of a cell in each, is text.
  if (separator == 0) return NewTextParser(sample, options);
  return std::make_unique<CsvParser>(separator, options);
}

}  // namespace gavotte::sudoku::forms::importer

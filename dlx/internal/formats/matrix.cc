// A problem as a 0/1 matrix in CSV: a column per item, and a row per option.

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/csv.h"
#include "dlx/base/text.h"
#include "dlx/internal/formats/table.h"

namespace gavotte::dlx::internal {
namespace {

using CsvCells = std::vector<std::string>;

bool IsOne(const std::string& cell) { return cell == "1" || cell == "1.0"; }
bool IsBit(const std::string& cell) {
  return cell.empty() || cell == "0" || cell == "0.0" || IsOne(cell);
}

class MatrixRows {
 public:
  explicit MatrixRows(std::string_view text) : rest_(text) {}

  // Skips empty rows, and titles and comments above the table.
  bool Next(CsvCells& cells) {
    while (!rest_.empty()) {
      const std::string_view line = text::TakeLine(rest_);
      ++line_;
      if (line.find_first_not_of(" ,;\t") == line.npos) continue;
      if (separator_ == 0 && !ChooseSeparator(line)) continue;
      text::SplitRow(separator_ == ' ' ? text::Trim(line) : line, separator_,
                     cells);
      return true;
    }
    return false;
  }
  uint64_t line() const { return line_; }
  char separator() const { return separator_; }

 private:
  bool ChooseSeparator(std::string_view line) {
    if (line.starts_with("# ") || line.starts_with("sep=")) return false;
    std::ptrdiff_t most = 0;
    for (const char separator : {',', ';', '\t'}) {
      const std::ptrdiff_t count =
          std::count(line.begin(), line.end(), separator);
      if (count > most) separator_ = separator;
      most = std::max(most, count);
    }
    if (most == 0) separator_ = ' ';
    return true;
  }

  std::string_view rest_;
  uint64_t line_ = 0;
  char separator_ = 0;
};

struct Column {
  enum class Kind : uint8_t { kItem, kCost, kIgnored };
  Kind kind = Kind::kIgnored;
  Item item = {};
};

std::vector<Column> ReadHeader(const CsvCells& names, ProblemReader& reader) {
  std::vector<Column> columns(names.size());
  bool primary = true;
  for (size_t i = 0; i < names.size(); ++i) {
    if (names[i] == "|") {
      primary = false;
    } else if (absl::EqualsIgnoreCase(names[i], "cost")) {
      columns[i].kind = Column::Kind::kCost;
    } else if (!names[i].empty() || (i != 0 && i + 1 != names.size())) {
      columns[i] = {Column::Kind::kItem, reader.DeclareWord(names[i], primary)};
    }
  }
  return columns;
}

void ReadMatrixRow(const CsvCells& cells, const std::vector<Column>& columns,
                   ProblemReader& reader) {
  if (cells.size() != columns.size()) {
    return reader.Fail(absl::StrCat("the row has ",
                                    text::Plural(cells.size(), "cell"),
                                    ", not ", columns.size()));
  }
  for (size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].empty() || columns[i].kind == Column::Kind::kIgnored) continue;
    if (columns[i].kind == Column::Kind::kCost) {
      reader.AddCost(cells[i]);
    } else if (!IsBit(cells[i])) {
      reader.Fail(absl::StrCat("column ", i + 1, " holds ",
                               text::Quote(cells[i]), ", not 0 or 1"));
    } else if (IsOne(cells[i])) {
      reader.Use(columns[i].item);
    }
  }
  reader.EndOption();
}

}  // namespace

// Judges by the first two rows. Names in Knuth's form may hold commas too, as
// in "0,1 1,1", but then some of the supposed cells have spaces in them.
bool LooksLikeMatrix(std::string_view text) {
  text = text.substr(0, size_t{1} << 24);
  MatrixRows rows(text);
  CsvCells first;
  CsvCells second;
  if (!rows.Next(first) || first[0].starts_with('|') ||
      first[0].starts_with("//"))
    return false;
  if (!rows.Next(second)) second = first;
  const auto bits = std::count_if(second.begin(), second.end(), IsBit);
  if (rows.separator() == ' ' || rows.separator() == '\t') {
    // With such separators, a repeat within a row is what Knuth's form forbids.
    const bool repeats = std::count(second.begin(), second.end(), "0") > 1 ||
                         std::count_if(second.begin(), second.end(), IsOne) > 1;
    return repeats || (bits > 0 && second.size() == first.size() &&
                       std::none_of(first.begin(), first.end(), IsBit));
  }
  const auto spaced = [](const std::string& cell) {
    return text::IsDigit(cell[0]) && absl::StrContains(cell, ' ');
  };
  return 2 * bits >= std::ssize(second) &&
         std::none_of(first.begin(), first.end(), spaced) &&
         (second.size() == first.size() || bits + 2 >= std::ssize(first));
}

void ReadMatrix(std::string_view text, ProblemReader& reader) {
  MatrixRows rows(text);
  std::vector<Column> columns;
  for (CsvCells cells; reader.ok() && rows.Next(cells);) {
    reader.SetPlace("line ", rows.line());
    if (columns.empty()) {
      if (!std::all_of(cells.begin(), cells.end(), IsBit)) {
        columns = ReadHeader(cells, reader);
        continue;
      }
      CsvCells names;
      for (size_t i = 1; i <= cells.size(); ++i)
        names.push_back(absl::StrCat("c", i));
      if (cells.back().empty() &&
          std::count(cells.begin(), cells.end(), "0") > 0)
        names.back().clear();
      columns = ReadHeader(names, reader);
    }
    ReadMatrixRow(cells, columns, reader);
  }
}

}  // namespace gavotte::dlx::internal

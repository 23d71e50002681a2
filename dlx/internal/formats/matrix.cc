// A problem as a 0/1 matrix in CSV: a column per item, and a row per option.

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/csv.h"
#include "dlx/base/text.h"
#include "dlx/formats.h"
#include "dlx/internal/formats/table.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {
namespace {

using CsvCells = std::vector<std::string>;

// 0 or 1 as spreadsheets, NumPy, pandas and R write them; otherwise -1.
int BitOf(const std::string& cell) {
  if (cell.empty() || cell == "0") return 0;
  if (cell == "1" || absl::EqualsIgnoreCase(cell, "true")) return 1;
  if (absl::EqualsIgnoreCase(cell, "false")) return 0;
  // "01" and "1e0" are more likely names.
  double value = -1;
  if (cell.find_first_of(".+") == cell.npos || !absl::SimpleAtod(cell, &value))
    return -1;
  return value == 0 ? 0 : value == 1 ? 1 : -1;
}
bool IsOne(const std::string& cell) { return BitOf(cell) == 1; }
bool IsBit(const std::string& cell) { return BitOf(cell) >= 0; }
bool AreBits(const CsvCells& cells) {
  return std::ranges::all_of(cells, IsBit);
}

bool HasRepeatedBit(const CsvCells& cells) {
  return std::ranges::count_if(cells, IsOne) > 1 ||
         std::ranges::count_if(cells, [](const std::string& cell) {
           return !cell.empty() && BitOf(cell) == 0;
         }) > 1;
}

// pandas calls columns without names 0, 1 and so on, after that of its index.
bool IsDefaultHeader(const CsvCells& first, const CsvCells& second) {
  return first == CsvCells{"", "0", "1"} && !second.empty() && second[0] == "0";
}

// Whether the cells that are not empty are numbers that go up by one.
bool CountsUp(CsvCells cells) {
  std::erase(cells, "");
  int32_t first = 0;
  if (cells.size() < 2 || !absl::SimpleAtoi(cells[0], &first)) return false;
  for (int64_t i = 0; i < std::ssize(cells); ++i) {
    if (cells[i] != absl::StrCat(first + i)) return false;
  }
  return true;
}

bool IsCost(const std::string& name) {
  return absl::EqualsIgnoreCase(name, "cost");
}

// Whether the first row names the columns. Names can be numbers, but bits with
// one stray cell among them are a row with a typing error.
bool IsHeader(const CsvCells& first, const CsvCells& second) {
  if (AreBits(first)) return IsDefaultHeader(first, second);
  if (std::ranges::any_of(first, IsCost) ||
      std::ranges::count(first, "|") > 0 || CountsUp(first))
    return true;
  // Where zeros are left empty, no row begins with "0" unless that is a label.
  if (first[0].empty() && !second.empty() &&
      (second[0] == "0" || !IsBit(second[0])))
    return true;
  const auto bits = std::ranges::count_if(first, IsBit);
  return bits == std::ranges::count(first, "") ||
         (bits + 1 < std::ssize(first) && !HasRepeatedBit(first));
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
      if (separator_ == 0
              ? !ChooseSeparator(line)
              : line.starts_with("# ") &&
                    (separator_ == ' ' || line.find(separator_) == line.npos))
        continue;
      text::SplitRow(separator_ == ' ' ? text::Trim(line) : line, separator_,
                     cells);
      // Where semicolons part the cells, a comma is the decimal mark.
      for (size_t i = has_labels_ ? 1 : 0;
           separator_ == ';' && i < cells.size(); ++i) {
        if (cells[i].find_first_not_of("-,0123456789") == std::string::npos &&
            is_past_first_)
          std::ranges::replace(cells[i], ',', '.');
      }
      is_past_first_ = true;
      return true;
    }
    return false;
  }
  // From now on, the first cell of a row is text.
  void ExpectLabels() { has_labels_ = true; }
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
    if (IsTitle(line)) {
      separator_ = 0;
      return false;
    }
    if (most == 0) separator_ = ' ';
    return true;
  }

  // One cell of words, above a row of several names.
  bool IsTitle(std::string_view line) const {
    constexpr std::string_view kSeparators = ",;\t";
    line = line.substr(0, line.find_last_not_of(",;\t \r") + 1);
    if (line.find_first_of(kSeparators) != line.npos || line.starts_with('|') ||
        line.starts_with("//") ||
        std::ranges::none_of(line, absl::ascii_isalpha))
      return false;
    std::string_view below = rest_.substr(
        std::min(rest_.size(), rest_.find_first_not_of(",;\t \r\n")));
    const std::string_view names = text::TakeLine(below);
    const size_t at = names.find_first_of(kSeparators);
    return at != names.npos &&
           names.find_first_not_of(",;\t \r", at) != names.npos &&
           !below.empty();
  }

  std::string_view rest_;
  uint64_t line_ = 0;
  char separator_ = 0;
  bool has_labels_ = false;
  bool is_past_first_ = false;  // The first row may have names such as "0,1".
};

// A spare column is a last one without a name. It comes from a separator at the
// end of each line, or holds labels.
struct Column {
  enum class Kind : uint8_t { kItem, kCost, kLabel, kSpare, kIgnored };
  Kind kind = Kind::kIgnored;
  Item item = {};
};

std::vector<Column> ReadHeader(const CsvCells& names, ProblemReader& reader) {
  std::vector<Column> columns(names.size());
  bool primary = true;
  for (size_t i = 0; i < names.size(); ++i) {
    if (names[i] == "|") {
      primary = false;
    } else if (IsCost(names[i])) {
      columns[i].kind = Column::Kind::kCost;
    } else if (names[i].empty() && i == 0) {
      columns[i].kind = Column::Kind::kLabel;
    } else if (names[i].empty() && i + 1 == names.size()) {
      columns[i].kind = Column::Kind::kSpare;
    } else {
      columns[i] = {Column::Kind::kItem,
                    reader.DeclareWord(text::Unguarded(names[i]), primary)};
    }
  }
  return columns;
}

// `advice` goes with the message on a cell that is no bit.
void ReadMatrixRow(const CsvCells& cells, const std::vector<Column>& columns,
                   const char* advice, ProblemReader& reader) {
  if (cells.size() != columns.size()) {
    return reader.Fail(absl::StrCat("the row has ",
                                    text::Plural(cells.size(), "cell"),
                                    ", not ", columns.size()));
  }
  std::string_view label;
  for (size_t i = 0; i < cells.size(); ++i) {
    if (columns[i].kind == Column::Kind::kIgnored) continue;
    if (columns[i].kind == Column::Kind::kLabel) {
      label = text::Unguarded(cells[i]);
    } else if (columns[i].kind == Column::Kind::kSpare) {
      if (IsOne(cells[i]))
        reader.Fail(absl::StrCat("column ", i + 1,
                                 " holds a 1, but is empty in the first row"));
      if (label.empty() && !IsBit(cells[i])) label = text::Unguarded(cells[i]);
    } else if (columns[i].kind == Column::Kind::kCost) {
      reader.AddCost(cells[i]);
    } else if (!IsBit(cells[i])) {
      reader.Fail(absl::StrCat("column ", i + 1, " holds ",
                               text::Quote(cells[i]), ", not 0 or 1", advice));
    } else if (IsOne(cells[i])) {
      reader.Use(columns[i].item);
    }
  }
  reader.EndOption(label);
}

// The names for a matrix without a header, from its first row.
CsvCells DefaultNames(const CsvCells& cells) {
  CsvCells names;
  for (size_t i = 1; i <= cells.size(); ++i)
    names.push_back(absl::StrCat("c", i));
  if (cells.back().empty() && std::ranges::count(cells, "0") > 0)
    names.back().clear();
  return names;
}

// A row is one line.
bool FitsInCell(std::string_view text) {
  return text.find_first_of("\r\n") == text.npos &&
         text.find('\0') == text.npos && text::IsUtf8(text);
}

// In the header, ':' and '|' mark bounds, and the separator is told by
// counting.
bool CanNameColumn(const std::string& name) {
  return FitsInCell(name) && name.find_first_of(":|\t;") == name.npos &&
         !IsCost(name);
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
  if (LooksLikeOrlib(text)) return false;
  const auto bits = std::count_if(second.begin(), second.end(), IsBit);
  if (rows.separator() == ' ' || rows.separator() == '\t') {
    // With such separators, a repeat within a row is what Knuth's form forbids.
    bool repeats = HasRepeatedBit(second);
    // A matrix of two columns shows it later, or by how it writes its numbers.
    for (CsvCells row = first;
         !repeats && row.size() == 2 && AreBits(row) && AreBits(second);) {
      repeats = HasRepeatedBit(row) || row[0].size() > 1;
      if (!rows.Next(row)) break;
    }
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
    reader.SetLine(rows.line());
    if (!columns.empty()) {
      ReadMatrixRow(cells, columns, "", reader);
      continue;
    }
    CsvCells second;
    MatrixRows(rows).Next(second);
    if (IsHeader(cells, second)) {
      columns = ReadHeader(cells, reader);
      if (columns[0].kind == Column::Kind::kLabel) rows.ExpectLabels();
    } else {
      columns = ReadHeader(DefaultNames(cells), reader);
      ReadMatrixRow(cells, columns,
                    "; if this is a header, add a column 'cost' to show it",
                    reader);
    }
  }
}

absl::StatusOr<std::string> WriteMatrix(const Problem& problem) {
  const auto refuse = [](const std::string& what) {
    return absl::InvalidArgumentError("a matrix cannot hold " + what);
  };
  const ProblemData& data = ProblemData::Of(problem);
  if (2 * int64_t{problem.num_items() + 2} * problem.num_options() >
      static_cast<int64_t>(kMaxProblemBytes))
    return refuse("so many items and options");
  // A header alone would be taken for the items of Knuth's form.
  if (problem.num_options() == 0) return refuse("a problem without options");
  const bool has_costs =
      std::ranges::any_of(data.costs, [](int64_t cost) { return cost != 0; });
  CsvCells names;
  std::vector<size_t> column(problem.num_items());
  std::string empty_row;
  for (const bool primary : {true, false}) {
    if (!primary && std::ssize(names) < problem.num_items()) {
      names.emplace_back("|");
      empty_row += "0,";
    }
    for (int32_t index = 0; index < problem.num_items(); ++index) {
      if (problem.is_primary(Item{index}) != primary) continue;
      const std::string name(problem.name(Item{index}));
      if (!CanNameColumn(name)) return refuse("the name " + text::Quote(name));
      column[index] = empty_row.size();
      empty_row += "0,";
      names.push_back(ItemWord(problem, Item{index}));
    }
  }
  // A column of costs also keeps a header from being taken for a row or a
  // title.
  const bool shows_costs =
      has_costs || names.size() == 1 || !IsHeader(names, {});
  if (shows_costs) names.emplace_back("cost");
  if (problem.has_option_names()) names.emplace(names.begin());
  std::string text =
      absl::StrJoin(names, ",",
                    [](std::string* out, const std::string& name) {
                      text::AppendCell(name, *out);
                    }) +
      "\n";
  for (OptionId option = 0; option < problem.num_options(); ++option) {
    if (problem.has_option_names()) {
      const std::string_view label = problem.option_name(option);
      if (!FitsInCell(label)) return refuse("the name " + text::Quote(label));
      text::AppendCell(label, text);
      text += ',';
    }
    std::string row = empty_row;
    for (const auto [item, colour] : problem.entries(option)) {
      if (colour != Colour::kNone) return refuse("colours");
      row[column[IndexOf(item)]] = '1';
    }
    if (shows_costs) {
      absl::StrAppend(&row, problem.cost(option));
    } else if (!row.empty()) {
      row.pop_back();
    }
    absl::StrAppend(&text, row, "\n");
  }
  return text;
}

}  // namespace gavotte::dlx::internal

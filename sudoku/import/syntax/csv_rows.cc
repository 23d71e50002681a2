#include "sudoku/import/syntax/csv_rows.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/csv.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// 1.54E+80, but not a rating such as 1.5E-03 or a time such as 1.6E+12.
bool WasPuzzle(std::string_view cell) {
  return IsScientific(cell) &&
         std::stoi(std::string(cell.substr(cell.find_last_of("eE+") + 1))) >=
             40;
}

}  // namespace

bool HasGrid(std::span<const std::string> row, GridDecoder& decoder) {
  ValueTree tree;
  return std::any_of(row.begin(), row.end(), [&](const std::string& cell) {
    tree.Clear();
    tree.Add({}, Value::Type::kString, text::Unguarded(cell), 0);
    return WasPuzzle(cell) || ShapeOf(*tree.root(), decoder) != Shape::kNone;
  });
}

bool IsAside(const TableRow& row, GridDecoder& decoder) {
  const auto filled =
      std::count_if(row.begin(), row.end(),
                    [](const std::string& cell) { return !cell.empty(); });
  if (filled == 0) return true;
  if (text::IsRemark(row[0]) || (row[0].starts_with('#') && filled == 1))
    return !HasGrid(std::span(row).subspan(1), decoder);
  return filled == 1 && row[0].find(' ') != std::string::npos &&
         !HasGrid(row, decoder);
}

std::string ColumnName(size_t index) {
  return absl::StrCat("column ", index + 1);
}

void RowReader::TakeRow(TableRow& cells, uint64_t line, RecordBatch& out) {
  if (cells == layout_.header || IsAside(cells, decoder_)) return;
  // A cell too many or too few would shift the others into a wrong puzzle.
  if (!layout_.cell_columns.empty() && cells.size() != layout_.header.size()) {
    Record& record = out.Add(line);
    record.error =
        absl::StrCat("the row has ", text::Plural(cells.size(), "column"),
                     ", not ", layout_.header.size());
    record.source_text =
        absl::StrJoin(cells, std::string(1, layout_.separator));
    return;
  }
  layout_.cell_columns.FoldRow(cells);
  fields_.Clear();
  fields_.Open({}, Value::Type::kObject, line);
  for (size_t i = 0; i < cells.size(); ++i) {
    const std::string_view value = text::Unguarded(cells[i]);
    if (value.empty()) continue;
    std::string_view name = i < layout_.names.size()
                                ? layout_.names[i]
                                : fields_.Keep(ColumnName(i));
    if (!layout_.names_puzzle && WasPuzzle(value) &&
        MeaningOf(name, options_).role != Role::kSolution)
      name = "puzzle";
    // Our own output has its `meta` as JSON text.
    if (const Value* object = value[0] == '{' && name == "meta"
                                  ? tape_.ParseWhole(value)
                                  : nullptr) {
      fields_.AddCopy(name, *object);
    } else {
      fields_.Add(name, Value::Type::kString, value, line);
    }
  }
  fields_.Close();
  const size_t first = out.size();
  interpreter_.AddExpected(*fields_.root(), {.in_list = true}, out);
  for (Record& record : out.records().subspan(first)) {
    layout_.titles.ApplyTo(record);
    if (record.malformed() && record.source_text.empty())
      fields_.root()->AppendJson(record.source_text);
  }
}

}  // namespace gavotte::sudoku::forms::importer

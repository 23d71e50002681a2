// The data rows of a table, once its columns are known.

#ifndef SUDOKU_IMPORT_SYNTAX_CSV_ROWS_H_
#define SUDOKU_IMPORT_SYNTAX_CSV_ROWS_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/forms/values/json_tape.h"
#include "sudoku/import/fields/interpreter.h"
#include "sudoku/import/syntax/cell_columns.h"
#include "sudoku/import/text/notices.h"

namespace gavotte::sudoku::forms::importer {

using TableRow = std::vector<std::string>;

// Whether some cell is a grid, or was meant as one.
bool HasGrid(std::span<const std::string> row, GridDecoder& decoder);

// Whether a row is empty, a comment or a remark. One that begins like a comment
// is data if another cell has a grid, as after the colour "#ff0000".
bool IsAside(const TableRow& row, GridDecoder& decoder);

struct TableLayout {
  Notices titles;  // The rows of one cell so far.
  char separator = ',';
  TableRow header;  // As it was written, since joined files repeat it.
  TableRow names;
  CellColumns cell_columns;
  bool names_puzzle = false;
};

// Reusable; use one per thread.
class RowReader {
 public:
  // Both must outlive it.
  RowReader(const TableLayout& layout, const ReadOptions& options)
      : layout_(layout),
        options_(options),
        decoder_(options),
        interpreter_(options) {}

  void TakeRow(TableRow& cells, uint64_t line, RecordBatch& out);

 private:
  const TableLayout& layout_;
  const ReadOptions& options_;
  GridDecoder decoder_;
  Interpreter interpreter_;
  ValueTree fields_;
  JsonTape tape_;
};

// The name of a column that has none, from 0.
std::string ColumnName(size_t index);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SYNTAX_CSV_ROWS_H_

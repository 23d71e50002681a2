// Groups the rows of a text file into grids, so that a damaged grid costs only
// itself. docs/input.md gives the rules.

#ifndef SUDOKU_READ_SYNTAX_BOARD_COLLECTOR_H_
#define SUDOKU_READ_SYNTAX_BOARD_COLLECTOR_H_

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/read/grid/board.h"
#include "sudoku/read/grid/grid_decoder.h"
#include "sudoku/read/record_batch.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::reading {

class BoardCollector {
 public:
  explicit BoardCollector(GridDecoder& decoder) : decoder_(decoder) {}

  bool empty() const { return rows_.empty() && !held_; }

  // The cells of `row` point into `line`.
  void AddRow(std::string_view line, Row row, RecordBatch& out);
  void AddEmptyLine(RecordBatch& out);
  void AddFrameLine() { framed_ = true; }
  // Ends the grid so far. A title becomes the id of the next one.
  void AddTitle(std::string_view title, RecordBatch& out);

  void ReleaseComplete(RecordBatch& out);
  void ReleaseAll(RecordBatch& out);

 private:
  size_t CountRows() const;
  bool IsComplete() const;
  bool AreWholePuzzles() const;
  void EndGrid(RecordBatch& out);
  void Emit(std::span<const Row> rows, RecordBatch& out);
  void DropFirst(size_t count);
  void ReleaseHeld(RecordBatch& out);

  GridDecoder& decoder_;
  std::deque<std::string> lines_;  // What the rows point into.
  std::vector<Row> rows_;
  std::vector<size_t> gaps_;  // The number of rows before each empty line.
  std::string title_;
  bool framed_ = false;
  bool in_stack_ = false;  // Grids follow each other with nothing between.
  // The last puzzle, in case its solution comes next.
  std::optional<Record> held_;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_READ_SYNTAX_BOARD_COLLECTOR_H_

// Groups the rows of a text file into grids, so that a damaged grid costs only
// itself. docs/input.md gives the rules.

#ifndef SUDOKU_IMPORT_TEXT_BOARD_COLLECTOR_H_
#define SUDOKU_IMPORT_TEXT_BOARD_COLLECTOR_H_

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku/forms/grid/rows.h"
#include "sudoku/import/text/text_records.h"

namespace gavotte::sudoku::forms::importer {

// Begins a title that is an id and nothing else, as in our own output.
inline constexpr std::string_view kIdLead = "id: ";

class BoardCollector {
 public:
  explicit BoardCollector(TextRecords records) : records_(std::move(records)) {}

  bool has_rows() const { return !rows_.empty(); }
  const std::string& title() const { return title_; }
  TextRecords& records() { return records_; }

  // The cells of `row` point into `line`.
  void AddRow(std::string_view line, Row row, RecordBatch& out);
  void AddEmptyLine(RecordBatch& out);
  void AddFrameLine() { framed_ = true; }
  // Ends the grid so far. A title becomes the id of the next one.
  void AddTitle(std::string_view title, RecordBatch& out);

  // Ends the grid so far. Returns the title, if no grid has taken it.
  std::string Interrupt(RecordBatch& out);

  // Adds what would come of the rows so far, if they are complete, and of the
  // held record. It changes nothing here.
  void Preview(RecordBatch& out) const;

 private:
  size_t CountRows() const;
  bool IsComplete() const;
  bool AreWholePuzzles() const;
  void EndGrid(RecordBatch& out);
  void Emit(std::span<const Row> rows, RecordBatch& out);
  void DropFirst(size_t count);

  TextRecords records_;
  std::deque<std::string> lines_;  // What the rows point into.
  std::vector<Row> rows_;
  std::vector<size_t> gaps_;  // The number of rows before each empty line.
  std::string title_;
  bool framed_ = false;
  bool in_stack_ = false;  // Grids follow each other with nothing between.
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_TEXT_BOARD_COLLECTOR_H_

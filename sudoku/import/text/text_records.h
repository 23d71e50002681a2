// Makes records of the grids in a text file.
//
// Text has no brackets around a record. So the last puzzle is held back, in
// case the next lines have its solution or a rule.

#ifndef SUDOKU_IMPORT_TEXT_TEXT_RECORDS_H_
#define SUDOKU_IMPORT_TEXT_TEXT_RECORDS_H_

#include <optional>
#include <string>
#include <string_view>

#include "sudoku/forms/records/record_reader.h"
#include "sudoku/import/parsing/record_batch.h"
#include "sudoku/import/text/notices.h"
#include "sudoku/import/text/setter_lines.h"

namespace gavotte::sudoku::forms::importer {

// A grid and what stands with it.
struct TextGrid {
  std::string_view text;
  const GridText* cells = nullptr;  // If the text has been cut up already.
  uint64_t line = 0;
  uint64_t last_line = line;
  std::string_view id;
  std::string_view label;  // Its id or title, which may call it a solution.
  std::string_view solution;
  std::string_view comment;
};

// Copyable, so that a parser can see what it would give if the input ended
// here.
class TextRecords {
 public:
  TextRecords(RecordReader& reader, const ReadOptions& options)
      : reader_(&reader), options_(&options), notices_(options) {}

  bool empty() const { return !held_; }
  bool holds_solution() const { return held_is_solution_; }
  // Whether bare puzzles can go straight to the output.
  bool is_plain() const {
    return notices_.empty() && unread_line_ == 0 && next_refusal_.empty() &&
           iss_.text().empty();
  }
  // Whether the held puzzle is a line in a file that has shown no solutions
  // below those.
  bool expects_nothing() const {
    return held_ && held_->layout == Layout::kLine && !has_solutions_ &&
           (iss_.text().empty() || iss_.is_list() ||
            iss_.text().ends_with('.'));
  }

  // Returns the record that is now held, which the grid began or completed.
  Record& Add(const TextGrid& text, RecordBatch& out);
  void AddSetterText(const TextGrid& text, RecordBatch& out);
  void AddAppendix(std::string_view json, uint64_t line, RecordBatch& out);
  void AddError(uint64_t line, std::string error, std::string_view text,
                RecordBatch& out);
  // A map of regions or cages, which refuses the puzzles beside it.
  void AddMap(uint64_t line, std::string_view text, RecordBatch& out);
  // A line such as "variant: diagonal". Returns whether it holds a rule.
  bool AddField(std::string_view name, const Value& value);
  // Any other line of words.
  void AddTitle(std::string_view title, uint64_t line, RecordBatch& out);
  // A line that is no grid, but may say which cells of one are clues.
  void AddUnread(uint64_t line);
  // A line such as "[[puzzle]]", after which the rules of the section before no
  // longer hold.
  void BeginSection(RecordBatch& out);

  void Release(RecordBatch& out);
  // At the end, a notice that no puzzle follows is meant for the last.
  void Finish(RecordBatch& out);

 private:
  Record Build(const TextGrid& text) const;
  bool IsSolutionOfHeld(const Record& record, const TextGrid& text) const;
  void RefuseIfFull(Record& record) const;
  void RefuseHeld(std::string_view cause);
  void SettleIss();

  RecordReader* reader_;
  const ReadOptions* options_;
  Notices notices_;
  std::optional<Record> held_;
  uint64_t held_last_line_ = 0;
  bool held_is_solution_ = false;
  bool held_is_link_ = false;
  IssLines iss_;  // Of the held puzzle, if it is in that form.
  bool iss_has_grown_ = false;
  bool has_solutions_ = false;
  bool has_released_ = false;
  // Since the last record.
  uint64_t unread_line_ = 0;
  std::optional<Record> bare_link_;
  std::string next_refusal_;
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_TEXT_TEXT_RECORDS_H_

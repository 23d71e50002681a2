// Makes records of the grids in a text file.
//
// Text has no brackets around a record. So the last puzzle is held back, in
// case the next lines have its solution or a rule.

#ifndef SUDOKU_IMPORT_TEXT_TEXT_RECORDS_H_
#define SUDOKU_IMPORT_TEXT_TEXT_RECORDS_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/import/fields/record_builder.h"
#include "sudoku/import/parsing/record_batch.h"

namespace gavotte::sudoku::reading {

// A grid and what stands with it.
struct TextGrid {
  const Value& grid;
  std::string_view id;
  std::string_view label;  // Its id or title, which may call it a solution.
  const Value* solution = nullptr;
  std::string_view comment;
};

// Whether a label or title calls its grid the solution.
bool NamesSolution(std::string_view label);

// Copyable, so that a parser can see what it would give if the input ended
// here.
class TextRecords {
 public:
  TextRecords(RecordBuilder& builder, const ReadOptions& options)
      : builder_(&builder), options_(&options) {}

  bool empty() const { return !held_; }
  bool holds_solution() const { return held_is_solution_; }
  // Whether bare puzzles can go straight to the output.
  bool is_plain() const { return refusals_.empty() && unread_line_ == 0; }
  // Whether the held puzzle is a line in a file that has shown no solutions
  // below those.
  bool expects_nothing() const {
    return held_ && held_->layout == Layout::kLine && !has_solutions_ &&
           !iss_goes_on_;
  }

  // Returns the record that is now held, which the grid began or completed.
  Record& Add(const TextGrid& text, RecordBatch& out);
  // Interactive Sudoku Solver's text may go on over several lines, with one
  // constraint on each.
  void AddSetterText(const TextGrid& text, RecordBatch& out);
  void AddError(uint64_t line, std::string error, RecordBatch& out);
  bool IsRule(std::string_view name, const Value& value) const;
  // A line such as "variant: diagonal". Returns whether it holds a rule.
  bool AddField(std::string_view name, const Value& value);
  // A line that is no grid, but may say which cells of one are clues.
  void AddUnread(uint64_t line);
  // A line such as "[[puzzle]]", after which the rules of the section before no
  // longer hold.
  void BeginSection(RecordBatch& out);

  void Release(RecordBatch& out);

 private:
  Record Build(const TextGrid& text) const;
  bool IsSolutionOfHeld(const Record& record, const TextGrid& text) const;
  void RefuseIfFull(Record& record) const;

  RecordBuilder* builder_;
  const ReadOptions* options_;
  std::optional<Record> held_;
  // If the held puzzle is in that form: its text, its last line, and whether
  // that line was a lone constraint.
  std::string iss_text_;
  uint64_t iss_line_ = 0;
  bool iss_goes_on_ = false;
  // Whether that text came right below another. In such a list each line is a
  // puzzle, even if it has a single constraint.
  bool iss_is_list_ = false;
  bool held_is_solution_ = false;
  bool has_solutions_ = false;
  bool has_sections_ = false;
  uint64_t unread_line_ = 0;  // Since the last record.
  // By the name of a rule's field.
  std::map<std::string, std::string> refusals_;
  std::map<std::string, std::string> common_refusals_;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_IMPORT_TEXT_TEXT_RECORDS_H_

// Reads the puzzle and the solution from the fields that a plan names, and
// hands the other fields to the strict reader.

#ifndef SUDOKU_IMPORT_FIELDS_RECORD_BUILDER_H_
#define SUDOKU_IMPORT_FIELDS_RECORD_BUILDER_H_

#include <span>
#include <string>
#include <string_view>

#include "sudoku/forms/records/record_reader.h"
#include "sudoku/import/shapes/roles.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms::importer {

// Which of a record's fields play which part.
struct Plan {
  // Null for a killer that has only cages, or if there is no puzzle at all.
  const Member* puzzle = nullptr;
  // It is the same as `puzzle` if other fields must tell which cells are clues.
  const Member* solution = nullptr;
  const Member* rival = nullptr;  // Could be the puzzle just as well.
  const Member* mask = nullptr;   // Marks cells of `puzzle`.
  const Member* draft = nullptr;  // Only where there is no puzzle.
};

// What a record takes over from the values around it.
struct Context {
  std::string_view id;  // JSON, for a record with none of its own.
  // Fields that may bear on the verdict, outermost first.
  std::span<const Member> rules;
  bool in_list = false;
};

// The refusal of a full grid that stands beside `field`.
std::string RefuseFullGrid(std::string_view field);

class RecordBuilder {
 public:
  explicit RecordBuilder(const ReadOptions& options)
      : options_(options), reader_(options) {}

  // `record` is as `RecordBatch::Add` leaves it. The plan points into
  // `members`.
  void Build(std::span<const Member> members, const Plan& plan,
             const Context& context, Record& record, FieldsUsed& used);

  GridDecoder& decoder() { return reader_.decoder(); }

 private:
  void ReadPuzzle(const Plan& plan, Record& record);

  void ReadEmptyGrid(const Plan& plan, Record& record);
  int SizeByField() const;

  void ReadSolution(const Plan& plan, Record& record, FieldsUsed& used);

  // These are in clues.cc.
  void ApplyMask(const Plan& plan, Record& record);
  void FindClues(const Plan& plan, Record& record);
  bool ReadFromText(const Member& member, Record& found) const;

  const ReadOptions& options_;
  RecordReader reader_;

  // Of the record under way.
  std::span<const Member> members_;

  const Member* puzzle_source_ = nullptr;
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_FIELDS_RECORD_BUILDER_H_

// The one place where fields become a puzzle, whatever their syntax.
//
// Its rule: whatever bears on the verdict is used, or else the record is
// refused with the field's name and the way out. Harmless fields go to `meta`.

#ifndef SUDOKU_IMPORT_FIELDS_RECORD_BUILDER_H_
#define SUDOKU_IMPORT_FIELDS_RECORD_BUILDER_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/forms/grid/grid_decoder.h"
#include "sudoku/import/shapes/roles.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::reading {

// Which of a record's fields play which part.
struct Plan {
  // Null for a killer that has only cages, or if there is no puzzle at all.
  const Member* puzzle = nullptr;
  // It is the same as `puzzle` if other fields must tell which cells are clues.
  const Member* solution = nullptr;
  const Member* rival = nullptr;  // Could be the puzzle just as well.
  const Member* mask = nullptr;   // Marks cells of `puzzle`.
  const Member* cages = nullptr;  // Only where there is no puzzle.
};

// What a record takes over from the values around it.
struct Context {
  std::string_view id;  // JSON, for a record with none of its own.
  // Fields that may hold rules, outermost first.
  std::span<const Member> rules;
  bool in_list = false;
};

bool IsFull(const Grid& grid);

// The refusal of a full grid that stands beside `field`.
std::string RefuseFullGrid(std::string_view field);

class RecordBuilder {
 public:
  // Finds the grids in a longer text, such as a prompt.
  using TextSearch = std::vector<Record> (*)(std::string_view text);

  RecordBuilder(const ReadOptions& options, TextSearch search)
      : options_(options), search_(search), decoder_(options) {}

  // `record` is as `RecordBatch::Add` leaves it. The plan points into
  // `members`.
  void Build(std::span<const Member> members, const Plan& plan,
             const Context& context, Record& record, FieldsUsed& used);

  // Takes a grid in any form, or the first of several.
  void ReadClaim(const Value& value, Record& record);

  GridDecoder& decoder() { return decoder_; }

 private:
  void ReadPuzzle(const Plan& plan, Record& record);
  void ReadLink(const Member& link, Record& record);
  void ReadEmptyGrid(const Plan& plan, Record& record);
  int SizeByField() const;

  void ReadCandidates(const Member& member, Record& record);
  void ReadRules(const Context& context, Record& record, FieldsUsed& used);
  void ReadSolution(const Plan& plan, Record& record, FieldsUsed& used);
  void KeepOtherFields(const Plan& plan, const Context& context,
                       Record& record);
  bool IsUsed(const Member& member) const;
  bool IsOurs(const Member& member) const;

  // These are in clues.cc.
  void ApplyMask(const Plan& plan, Record& record);
  void FindClues(const Plan& plan, Record& record);
  bool ReadFromText(const Member& member, Record& found) const;

  const ReadOptions& options_;
  TextSearch search_;
  GridDecoder decoder_;

  // Of the record under way.
  std::span<const Member> members_;
  std::vector<const Member*> used_;
  const Member* puzzle_source_ = nullptr;
  bool own_output_ = false;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_IMPORT_FIELDS_RECORD_BUILDER_H_

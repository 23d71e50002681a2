// The strict reader: grids in memory, setters' forms, and the fields of a
// record once it is known which is which. It guesses no layout.
//
// Every field is used, kept in `meta`, or refuses the record with its name and
// the way out.

#ifndef SUDOKU_FORMS_RECORDS_RECORD_READER_H_
#define SUDOKU_FORMS_RECORDS_RECORD_READER_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/forms/records/grid_decoder.h"
#include "sudoku/forms/rules/names.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms {

// Text has no room for rules, so they follow a grid as the rest of its record:
// 53..7... with {"rules": {"diagonals": true}}
inline constexpr std::string_view kAppendixLead = "with ";

// Removes and returns that object, if the text has one.
std::string_view TakeAppendix(std::string_view& text);

// A fault goes into the record's `error`.
class RecordReader {
 public:
  explicit RecordReader(const ReadOptions& options)
      : options_(options), decoder_(options) {}

  GridDecoder& decoder() { return decoder_; }

  void Read(const GridSource& source, Record& record);
  // Before a grid is read: returns whether its appendix gives it another board.
  bool ExpectBoardIn(std::string_view json);
  // For a record whose grid has been read.
  void ReadAppendix(std::string_view json, Record& record);

  // The steps of that, for a caller who takes some fields itself. `outer` are
  // those of the wrappers around the record, outermost first.
  void Begin(std::span<const Member> members,
             std::span<const Member> outer = {});
  void Use(const Member& member) { used_.push_back(&member); }
  // Whether a field is still to be accounted for.
  bool IsOpen(const Member& member) const;
  void ReadCandidates(Record& record);
  // Returns the names of the fields that were rules.
  std::vector<std::string> ReadRules(Record& record);
  // Judges what is left over, and keeps it.
  void Finish(Record& record);

 private:
  bool IsUsed(const Member& member) const;
  bool IsOurs(const Member& member) const;
  bool IsOverridden(const Member& outer) const;
  void JudgeLeftovers(Record& record) const;
  void KeepOwnField(const Member& member, Record& record) const;

  const ReadOptions& options_;
  GridDecoder decoder_;

  // Of the record under way.
  std::span<const Member> members_;
  std::span<const Member> outer_;
  std::vector<const Member*> used_;
  std::vector<const Value*> understood_;
  bool own_output_ = false;
};

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RECORDS_RECORD_READER_H_

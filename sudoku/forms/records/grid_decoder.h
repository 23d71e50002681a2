// Reads the values of cells: digits, blanks, other symbols and pencil marks.

#ifndef SUDOKU_FORMS_RECORDS_GRID_DECODER_H_
#define SUDOKU_FORMS_RECORDS_GRID_DECODER_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/forms/grid/cells.h"
#include "sudoku/forms/setters/setter_puzzle.h"
#include "sudoku/read.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::forms {

// A fault goes into the record's `error`.
class GridDecoder {
 public:
  explicit GridDecoder(const ReadOptions& options) : options_(options) {}

  const ReadOptions& options() const { return options_; }

  // The fast path: 81 of "0-9." and nothing else. Returns false, leaving the
  // clues in any state, if `text` is not that.
  bool ReadPlainPuzzle(std::string_view text, Record& record);

  void ReadPuzzle(const GridText& grid, Record& record);
  void ReadPuzzle(std::string_view text, Record& record);

  // A puzzle that brings its own rules, or the reason why it could not be read.
  void ReadSetterPuzzle(absl::StatusOr<SetterPuzzle> read, Record& record);

  void ReadDigits(std::span<const uint8_t> digits, Record& record);

  // Takes the puzzle of a sound record that was read without the options.
  void Adopt(const Record& other, Record& record);

  // These follow `ReadPuzzle`.
  static void ReadCandidates(std::string_view text, Record& record);
  static void ReadClaim(const GridText& grid, Record& record);
  static void ReadClaim(std::string_view text, Record& record);
  void ApplyRules(const RuleOptions& rules, Record& record);

 private:
  void SetRules(int size, const RuleOptions& rules, Record& record);
  void SetSize(int size, Record& record);

  const ReadOptions& options_;
  const Rules classic_;
  // The last rules made, since a file's puzzles often share theirs.
  Rules last_rules_;
  RuleOptions last_options_;
};

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RECORDS_GRID_DECODER_H_

// Reads the values of cells: digits, blanks, other symbols and pencil marks.

#ifndef SUDOKU_FORMS_GRID_GRID_DECODER_H_
#define SUDOKU_FORMS_GRID_GRID_DECODER_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/forms/grid/cells.h"
#include "sudoku/forms/setters/setter_puzzle.h"
#include "sudoku/read.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::reading {

// A grid cut into cells, row by row, or the reason why it could not be.
struct GridText {
  Cells cells;
  Layout layout = Layout::kLine;
  std::string error;
};

// Cuts up the value of one field: a grid on one line or on several.
GridText SplitGrid(std::string_view text);

// A fault goes into the record's `error`.
class GridDecoder {
 public:
  explicit GridDecoder(const ReadOptions& options) : options_(options) {}

  // The fast path: 81 of "0-9." and nothing else. Returns false, leaving the
  // clues in any state, if `text` is not that.
  bool ReadPlainPuzzle(std::string_view text, Record& record);

  void ReadPuzzle(const GridText& grid, Record& record);
  void ReadPuzzle(std::string_view text, Record& record);

  // A puzzle that brings its own rules, or the reason why it could not be read.
  void ReadSetterPuzzle(absl::StatusOr<exchange::SetterPuzzle> read,
                        Record& record);

  void Read(const GridSource& source, Record& record);

  // Takes the puzzle of a sound record that was read without the options.
  void Adopt(const Record& other, Record& record);

  // These follow `ReadPuzzle`.
  static void ReadCandidates(std::string_view text, Record& record);
  static void ReadClaim(const GridText& grid, Record& record);
  static void ReadClaim(std::string_view text, Record& record);
  void ApplyRules(const RuleOptions& rules, Record& record);

 private:
  void ReadDigits(std::span<const uint8_t> digits, Record& record);
  void SetRules(int size, const RuleOptions& rules, Record& record);
  void SetSize(int size, Record& record);

  const ReadOptions& options_;
  const Rules classic_;
  // The last rules made, since a file's puzzles often share theirs.
  Rules last_rules_;
  RuleOptions last_options_;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_FORMS_GRID_GRID_DECODER_H_

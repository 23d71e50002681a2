// Reads the values of cells: digits, blanks, other symbols and pencil marks.

#ifndef SUDOKU_FORMS_RECORDS_GRID_DECODER_H_
#define SUDOKU_FORMS_RECORDS_GRID_DECODER_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/forms/grid/cells.h"
#include "sudoku/forms/grid/picture.h"
#include "sudoku/forms/setters/setter_puzzle.h"
#include "sudoku/read.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::forms {

// Whether its board is no square grid with the digits from 1.
inline bool HasOtherBoard(const Record& record) {
  const Rules& rules = record.puzzle.rules;
  return !rules.is_classic() && rules.options().board != BoardShape();
}

// A fault goes into the record's `error`.
class GridDecoder {
 public:
  explicit GridDecoder(const ReadOptions& options) : options_(options) {
    ExpectBoard({});
  }

  const ReadOptions& options() const { return options_; }

  // What the record under way says of its board. The options may overrule it.
  void ExpectBoard(BoardShape shape);
  bool expects_board() const { return expects_board_; }
  // Whether the record has its board, and none of its rules yet.
  bool IsBare(const Record& record) const {
    return expects_board_ && !options_.rules && record.puzzle.rules == bare_;
  }

  // The fast path: 81 of "0-9." and nothing else. Returns false, leaving the
  // clues in any state, if `text` is not that.
  bool ReadPlainPuzzle(std::string_view text, Record& record);

  void ReadPuzzle(const GridText& grid, Record& record);
  void ReadPuzzle(std::string_view text, Record& record);

  // A puzzle that brings its own rules, or the reason why it could not be read.
  void ReadSetterPuzzle(absl::StatusOr<SetterPuzzle> read, Record& record);

  // On the board that is expected. No picture is an empty board.
  void ReadOnBoard(const Picture& picture, int size, Record& record);
  // For a malformed record: reads it again if its picture shows overlapping
  // grids.
  void TryOverlappingGrids(const Picture& picture, Record& record);
  void ReadDigits(std::span<const uint8_t> digits, Record& record);

  // Takes the puzzle of a sound record that was read without the options.
  void Adopt(const Record& other, Record& record);

  // These follow `ReadPuzzle`.
  static void ReadCandidates(std::string_view text, Record& record);
  static void ReadClaim(const GridText& grid, Record& record);
  static void ReadClaim(std::string_view text, Record& record);
  static void ReadClaim(const Picture& picture, Record& record);
  void ApplyRules(const RuleOptions& rules, Record& record);

 private:
  void SetRules(int size, const RuleOptions& rules, Record& record);
  void SetSize(int size, Record& record);
  // The options' rules, if there are any, on the puzzle's board.
  RuleOptions Overruled(const RuleOptions& own) const;

  const ReadOptions& options_;
  const Rules classic_;
  // The last rules made, since a file's puzzles often share theirs.
  Rules last_rules_;
  RuleOptions last_options_;
  int last_size_ = 9;
  BoardShape shape_;
  bool expects_board_ = false;
  Rules bare_;
};

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RECORDS_GRID_DECODER_H_

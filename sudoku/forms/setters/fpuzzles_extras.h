// The parts of an f-puzzles object that are no rules as data: its title and
// solution, prose, drawings, and what other programs have added.

#ifndef SUDOKU_FORMS_SETTERS_FPUZZLES_EXTRAS_H_
#define SUDOKU_FORMS_SETTERS_FPUZZLES_EXTRAS_H_

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/forms/setters/setter_puzzle.h"
#include "sudoku/forms/values/json_text.h"
#include "sudoku/forms/values/value.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms {

class FpuzzlesExtras {
 public:
  FpuzzlesExtras(const ReadOptions& options, SetterPuzzle& puzzle)
      : options_(options), puzzle_(puzzle) {}

  // Returns why the member refuses the puzzle, or nothing.
  std::string AddMember(const Value& member);
  void AddColours(const std::string& name, const Value& cell);
  // An entry under a rule's key that is only drawn.
  void AddMark(std::string_view key, const Value& entry);
  // SudokuPad keeps notes in unseen cages, as in "solution: 123...". Returns
  // whether the entry is one.
  bool AddNote(const Value& entry);
  // Call it once the rules are complete.
  void Finish();

 private:
  void AddDrawing(const std::string& field, const Value& entry);
  void AddProse(std::string_view prose);
  void ReadSolution(const Value& solution);
  bool SaysMoreThanTheRules(std::string_view prose) const;

  const ReadOptions& options_;
  SetterPuzzle& puzzle_;
  std::string_view title_;  // It is the id, if there is no other.
  bool has_id_ = false;
  std::map<std::string, std::string> credits_;  // A title or author for `meta`.
  std::string prose_;
  JsonMembers colours_;
  std::map<std::string, std::vector<std::string>> drawings_;
};

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_FPUZZLES_EXTRAS_H_

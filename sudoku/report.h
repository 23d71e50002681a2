// All that was found out about one record.

#ifndef SUDOKU_REPORT_H_
#define SUDOKU_REPORT_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/checker.h"
#include "sudoku/explain.h"
#include "sudoku/rate.h"
#include "sudoku/record.h"
#include "sudoku/repair.h"

namespace gavotte::sudoku {

// How a puzzle relates to those before it in a search for copies.
struct Duplicate {
  std::string canonical;  // The grid in the form that was compared.
  // Whether it was compared as it stands, without symmetries.
  bool exact = false;
  // The index of the first puzzle like it; 0 if there is none.
  uint64_t of = 0;
  std::string_view in;  // The other set, if that puzzle is in one.
};

// A view: it owns nothing. A pointer is null where that question was not asked,
// or has no answer for this puzzle.
struct Report {
  const Record& record;
  const CheckResult& result;
  const Difficulty* difficulty = nullptr;
  const std::vector<Step>* steps = nullptr;
  const Diagnosis* diagnosis = nullptr;
  const Redundancy* redundancy = nullptr;
  const Duplicate* duplicate = nullptr;
  std::string_view refusal;  // Why a proper puzzle has no hint.
  const std::vector<Change>* changes = nullptr;
  const Hint* hint = nullptr;
};

// Turns the result of checking a record's puzzle into that of the record. If it
// has unread parts, that is `kUndecided`, with any stored solution in place of
// those found. Only `kUnique` can stand: if the stored solution agrees, or if
// there is none and no drawing is unread. `ExamineAll` does this itself.
void AllowForUnread(const Record& record, CheckResult& result);

// Such as "its prose 'ruleset' was not read", and the way out. Empty if all
// was read.
std::string DescribeUnread(const Record& record);

// A record's `reason`: the place and cause of a malformed record, two clues
// that clash, unread parts, a refusal or an internal error. Otherwise empty.
std::string ReasonOf(const Report& report);

// Whether the record came with a solution, and all its rules are known.
bool HasClaimToJudge(const Report& report);

// Whether that solution is none.
bool HasWrongClaim(const Report& report);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_REPORT_H_

#include "sudoku/report.h"

#include "absl/strings/str_cat.h"

namespace gavotte::sudoku {

std::string ReasonOf(const Report& report) {
  const Record& record = report.record;
  if (record.malformed())
    return record.file ? absl::StrCat(*record.file, ", line ", record.line,
                                      ": ", record.error)
                       : record.error;
  if (!report.result.status.ok())
    return absl::StrCat("internal error: ", report.result.status.message());
  const auto clash = report.result.verdict == Verdict::kUnsolvable
                         ? FindClash(record.puzzle)
                         : std::nullopt;
  if (!clash) return std::string(report.refusal);
  const Rules& rules = record.puzzle.rules;
  return absl::StrCat(rules.CellName(clash->first), " and ",
                      rules.CellName(clash->second), " both hold ",
                      record.symbols.symbol(record.puzzle.clues[clash->first]));
}

bool HasWrongClaim(const Report& report) {
  const Record& record = report.record;
  if (!record.has_claim || record.malformed()) return false;
  const bool found = !report.result.solution.empty() &&
                     record.claimed == report.result.solution;
  return !found && !IsSolution(record.puzzle, record.claimed);
}

}  // namespace gavotte::sudoku

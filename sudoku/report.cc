#include "sudoku/report.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/forms/rules/unread.h"

namespace gavotte::sudoku {

namespace {

// A setter who edits a puzzle may leave the solution of an earlier one in it.
// That breaks most of the rules, and says nothing about the unread parts.
bool HasStaleClaim(const Record& record) {
  constexpr size_t kFewestRulesToTell = 5;
  const internal::RuleSet& set = internal::RuleSet::Of(record.puzzle.rules);
  if (!set.board().is_square() || set.rules().size() < kFewestRulesToTell ||
      !IsSolution(
          {*Rules::Create(record.puzzle.rules.size()), record.puzzle.clues},
          record.claimed))
    return false;
  return 2 * set.CountBrokenRules(record.claimed) > std::ssize(set.rules());
}

// A stored solution may leave the extra cells out.
bool IsClaimed(const Record& record, const Grid& solution) {
  const Cell area = record.puzzle.rules.board().area();
  if (record.claimed.size() != solution.size() || solution.empty())
    return false;
  return std::equal(solution.begin(), solution.begin() + area,
                    record.claimed.begin()) &&
         std::equal(solution.begin() + area, solution.end(),
                    record.claimed.begin() + area, [](int digit, int claimed) {
                      return claimed == 0 || claimed == digit;
                    });
}

// Whether the extra cells that a stored solution lacks can be filled in. One
// that takes too long to tell is not called wrong.
bool CanCompleteClaim(const Record& record) {
  constexpr uint64_t kMostNodes = 100'000;
  Puzzle rest = record.puzzle;
  const Board& board = rest.rules.board();
  if (board.num_cells() == board.area() || record.claimed.empty()) return false;
  for (const Cell cell : board.cells()) {
    const int claimed = record.claimed[cell];
    if (claimed == 0 ? cell < board.area()
                     : (rest.Allowed(cell) & DigitBit(claimed)) == 0)
      return false;
    if (claimed != 0) rest.clues[cell] = claimed;
  }
  return Checker({.max_solutions = 1, .limits = {.max_nodes = kMostNodes}})
             .Check(rest)
             .verdict != Verdict::kUnsolvable;
}

bool UniquenessStands(const Record& record, const Grid& solution) {
  if (record.has_claim && !HasStaleClaim(record))
    return IsClaimed(record, solution);
  return std::ranges::all_of(record.unread, [](const UnreadPart& part) {
    return part.kind < UnreadPart::Kind::kDrawing;
  });
}

const char* DescribePartialVerdict(const Report& report) {
  switch (report.result.partial_verdict) {
    case Verdict::kUnique:
      return report.record.has_claim
                 ? "one solution, which is not the stored one"
                 : "one solution";
    case Verdict::kUnsolvable:
      return "no solution";
    case Verdict::kMultiple:
      return "more than one solution";
    default:
      return "a solution";
  }
}

}  // namespace

void AllowForUnread(const Record& record, CheckResult& result) {
  if (record.unread.empty() || record.malformed()) return;
  result.partial_verdict = result.verdict;
  if (result.verdict == Verdict::kUnique &&
      UniquenessStands(record, result.solution))
    return;
  result.verdict = Verdict::kUndecided;
  result.count = 0;
  // Written out, the record must get the same verdict again.
  result.solution = record.has_claim ? record.claimed : Grid();
  result.other_solution.clear();
}

std::string DescribeUnread(const Record& record) {
  if (record.unread.empty()) return "";
  std::vector<std::string> parts;
  std::vector<std::string> fields;
  for (const UnreadPart& part : record.unread) {
    parts.push_back(absl::StrCat(text::Absl(forms::KindName(part.kind)), " ",
                                 text::Quote(part.field)));
    fields.push_back(part.field);
  }
  return absl::StrCat(
      "its ", absl::StrJoin(parts, " and "),
      parts.size() == 1 ? " was" : " were",
      " not read; `ignore_fields=", text::Printable(absl::StrJoin(fields, ",")),
      "` waives that");
}

std::string ReasonOf(const Report& report) {
  const Record& record = report.record;
  if (record.malformed())
    return record.file ? absl::StrCat(*record.file, ", line ", record.line,
                                      ": ", record.error)
                       : record.error;
  if (!report.result.status.ok())
    return absl::StrCat("internal error: ", report.result.status.message());
  if (!record.unread.empty() && report.result.verdict == Verdict::kUndecided &&
      report.result.partial_verdict != report.result.verdict &&
      !dlx::IsUndecided(report.result.stop))
    return absl::StrCat("the rules that are data give ",
                        DescribePartialVerdict(report), ", but ",
                        DescribeUnread(record));
  const auto clash = report.result.verdict == Verdict::kUnsolvable
                         ? FindClash(record.puzzle)
                         : std::nullopt;
  if (!clash) return std::string(report.refusal);
  const Rules& rules = record.puzzle.rules;
  return absl::StrCat(rules.CellName(clash->first), " and ",
                      rules.CellName(clash->second), " both hold ",
                      record.symbols.symbol(record.puzzle.clues[clash->first]));
}

bool HasClaimToJudge(const Report& report) {
  const Record& record = report.record;
  return record.has_claim && !record.malformed() &&
         (record.unread.empty() ||
          report.result.verdict != Verdict::kUndecided ||
          IsSolution(record.puzzle, record.claimed));
}

bool HasWrongClaim(const Report& report) {
  const Record& record = report.record;
  if (!HasClaimToJudge(report)) return false;
  return !IsClaimed(record, report.result.solution) &&
         !IsSolution(record.puzzle, record.claimed) &&
         !CanCompleteClaim(record);
}

}  // namespace gavotte::sudoku

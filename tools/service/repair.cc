// repair: why a puzzle is improper and its fixes, or the mended set.

#include "sudoku/repair.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/render.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

std::string DescribeChange(const sudoku::Change& change,
                           const sudoku::Record& record) {
  const auto clue = [&](int digit) {
    return absl::StrCat(record.puzzle.rules.CellName(change.cell), "=",
                        record.symbols.symbol(digit));
  };
  if (change.from == 0) return "add " + clue(change.to);
  if (change.to == 0) return "remove " + clue(change.from);
  return absl::StrCat("change ", clue(change.from), " to ", clue(change.to));
}

std::string FixAsText(const sudoku::Record& record, const sudoku::Fix& fix) {
  const auto append = [&](std::string* out, const sudoku::Change& change) {
    *out += DescribeChange(change, record);
  };
  return absl::StrCat(
      "  ", absl::StrJoin(ChangesOf(record.puzzle, fix), ", ", append),
      record.has_claim && fix.solution == record.claimed
          ? " (gives the claimed solution)"
          : "",
      "\n");
}

std::string DescribeConflict(const sudoku::Diagnosis& found) {
  if (found.conflict_rules.empty()) {
    return found.conflict.empty()
               ? "The pencil marks or regions cannot hold, whatever the "
                 "clues.\n"
               : "The clues in brackets cannot hold together.\n";
  }
  std::string text =
      found.conflict.empty()
          ? "These rules cannot hold together, whatever the clues:\n"
          : "The clues in brackets cannot hold together with these rules:\n";
  for (const sudoku::Rule& rule : found.conflict_rules)
    absl::StrAppend(&text, "  ", NameRule(rule), "\n");
  return text;
}

class RepairPresenter final : public Presenter {
 public:
  using Presenter::Presenter;

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    constexpr size_t kFixesShown = 8;
    const std::string faults = Faults(report);
    if (!faults.empty()) absl::StrAppend(&out, "\n", faults);
    if (report.diagnosis == nullptr) return;
    const sudoku::Record& record = report.record;
    const sudoku::Diagnosis& found = *report.diagnosis;
    const bool open = report.result.verdict == sudoku::Verdict::kMultiple;
    absl::StrAppend(&out,
                    sudoku::DrawGrid(record, record.puzzle.clues,
                                     open ? found.open_cells : found.conflict),
                    open ? "The cells in brackets differ between solutions.\n"
                         : DescribeConflict(found));
    if (found.fixes.empty()) {
      out += found.proved ? "No change to one clue makes the puzzle proper.\n"
                          : "No fix was found within the limits.\n";
      return;
    }
    out += found.proved ? "Each of these makes the puzzle proper, best first:\n"
                        : "Each of these makes the puzzle proper, but is not "
                          "proved to be the least:\n";
    for (size_t i = 0; i < std::min(kFixesShown, found.fixes.size()); ++i)
      out += FixAsText(record, found.fixes[i]);
    if (found.fixes.size() > kFixesShown)
      absl::StrAppend(&out, "  and ", found.fixes.size() - kFixesShown,
                      " more\n");
  }

  // The best fix, so that the output is the mended set.
  void WriteLine(const Report& report, std::string& out) const override {
    const sudoku::Record& record = report.record;
    if (report.diagnosis == nullptr || report.diagnosis->fixes.empty())
      return AppendRecordLine(record, out);
    AppendRecordLine(
        {Mend(record.puzzle, report.diagnosis->fixes[0]), record.symbols}, out);
  }
};

// The forms for people have no room for the changes, so those become remarks.
class MendPresenter final : public Presenter {
 public:
  using Presenter::Presenter;

  bool WritesPuzzles(bool /*is_lines*/) const override { return true; }

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    const sudoku::Record& record = report.record;
    remarks += Faults(report);
    AppendRecordText(record, out);
    if (report.changes == nullptr) return;
    for (const sudoku::Change& change : *report.changes)
      absl::StrAppend(&remarks, PlaceOf(record), DescribeChange(change, record),
                      "\n");
  }
};

Outcome RepairPuzzles(Session& session) {
  if (!session.request().apply)
    return RunOnPuzzles(
        session, {.question = Question::kRepair,
                  .new_presenter = Presenting<RepairPresenter>(session)});
  return RunOnPuzzles(session,
                      {.question = Question::kMend,
                       .new_presenter = Presenting<MendPresenter>(session),
                       .record = sudoku::RecordKind::kMend,
                       .replaces_claims = true});
}

}  // namespace

Task RepairTask() {
  return {.name = "repair",
          .about = "Say why a puzzle is improper, and how to mend it",
          .options = Gather(PuzzleOptions(), VerdictOptions(),
                            Switch("apply", &Request::apply,
                                   "Write every record again with its best fix "
                                   "made, by default as JSON")),
          .run = RepairPuzzles,
          .record = sudoku::RecordKind::kRepair};
}

}  // namespace gavotte::service

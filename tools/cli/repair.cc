// gavotte repair

#include "sudoku/audit/repair.h"

#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "sudoku/io/drawing.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

// Calls `describe(cell, from, to)` for each change, and joins what it returns.
template <typename Describe>
std::string JoinChanges(const io::Record& record, const sudoku::Fix& fix,
                        const char* between, Describe describe) {
  std::vector<std::string> changes;
  const sudoku::Puzzle& puzzle = record.puzzle;
  for (sudoku::Cell cell = 0; cell < puzzle.rules.num_cells(); ++cell) {
    if (fix.clues[cell] == puzzle.clues[cell]) continue;
    changes.push_back(describe(puzzle.rules.CellName(cell),
                               record.symbols->symbol(puzzle.clues[cell]),
                               record.symbols->symbol(fix.clues[cell])));
  }
  return absl::StrJoin(changes, between);
}

std::string FixAsJson(const io::Record& record, const sudoku::Fix& fix) {
  const std::string changes = JoinChanges(
      record, fix, ",", [](const auto& cell, const auto& from, const auto& to) {
        return absl::StrCat(R"({"cell":")", cell, R"(","from":)",
                            text::JsonString(from), R"(,"to":)",
                            text::JsonString(to), "}");
      });
  return absl::StrCat(R"({"changes":[)", changes, R"(],"puzzle":)",
                      text::JsonString(record.symbols->Format(fix.clues)), "}");
}

std::string FixAsText(const io::Record& record, const sudoku::Fix& fix) {
  const std::string changes =
      JoinChanges(record, fix, ", ",
                  [](const auto& cell, const auto& from, const auto& to) {
                    if (from == ".") return absl::StrCat("add ", cell, "=", to);
                    return to == "." ? absl::StrCat("remove ", cell, "=", from)
                                     : absl::StrCat("change ", cell, "=", from,
                                                    " to ", cell, "=", to);
                  });
  return absl::StrCat("  ", changes,
                      record.has_claim && fix.solution == record.claimed
                          ? " (gives the claimed solution)"
                          : "",
                      "\n");
}

class RepairTask final : public PuzzleTask {
 public:
  explicit RepairTask(const PuzzleFlags& flags)
      : PuzzleTask(flags.check_options()),
        repairer_(flags.engine, flags.search.limits()) {}

  void Work(std::span<const io::Record> records) override {
    PuzzleTask::Work(records);
    diagnoses_.clear();
    for (size_t i = 0; i < records.size(); ++i) {
      const io::Record& record = records[i];
      diagnoses_.push_back(repairer_.Diagnose(
          record.puzzle, result(i),
          record.has_claim ? record.claimed : sudoku::Grid()));
    }
  }

  void AddExtras(size_t position, const io::Record& record,
                 io::Extras& extras) const override {
    if (!IsImproper(position)) return;
    const sudoku::Diagnosis& found = diagnoses_[position];
    const bool open = result(position).verdict == sudoku::Verdict::kMultiple;
    extras.emplace_back(open ? io::Field::kOpenCells : io::Field::kConflict,
                        CellsAsJson(record.puzzle.rules,
                                    open ? found.open_cells : found.conflict));
    const auto append = [&](std::string* out, const sudoku::Fix& fix) {
      *out += FixAsJson(record, fix);
    };
    extras.emplace_back(
        io::Field::kFixes,
        absl::StrCat("[", absl::StrJoin(found.fixes, ",", append), "]"));
    extras.emplace_back(io::Field::kProved, found.proved ? "true" : "false");
  }

  void WriteText(size_t position, const io::Record& record, std::string& out,
                 std::string& /*remarks*/) const override {
    constexpr size_t kFixesShown = 8;
    const std::string faults = DescribeFaults(record, result(position));
    if (!faults.empty()) absl::StrAppend(&out, "\n", faults);
    if (!IsImproper(position)) return;
    const sudoku::Diagnosis& found = diagnoses_[position];
    const bool open = result(position).verdict == sudoku::Verdict::kMultiple;
    absl::StrAppend(&out,
                    io::DrawGrid(record, record.puzzle.clues,
                                 open ? found.open_cells : found.conflict),
                    open ? "The cells in brackets differ between solutions.\n"
                         : "The clues in brackets cannot hold together.\n");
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
  void WriteLine(size_t position, const io::Record& record,
                 std::string& out) const override {
    const std::vector<sudoku::Fix>& fixes = diagnoses_[position].fixes;
    if (fixes.empty() || !record.puzzle.candidates.empty())
      return PuzzleTask::WriteLine(position, record, out);
    io::AppendGrid(fixes[0].clues, record, io::Layout::kLine, out);
  }

 private:
  bool IsImproper(size_t position) const {
    return result(position).verdict == sudoku::Verdict::kMultiple ||
           result(position).verdict == sudoku::Verdict::kUnsolvable;
  }

  sudoku::Repairer repairer_;
  std::vector<sudoku::Diagnosis> diagnoses_;
};

}  // namespace

void DeclareRepair(Command& root) {
  Command command = root.AddCommand(
      "repair", "Say why a puzzle is improper, and how to mend it", R"(Examples:
  gavotte repair data/faults.json
  gavotte repair puzzles.txt --format line > mended.txt)");
  const auto flags = std::make_shared<PuzzleFlags>();
  flags->Declare(command);
  flags->DeclareSearch(command);
  command.OnRun([flags] {
    using io::Field;
    return RunOnPuzzles(
        *flags,
        {.new_task = [&] { return std::make_unique<RepairTask>(*flags); },
         .fields =
             FieldsAround({Field::kVerdict, Field::kClaimed, Field::kConflict,
                           Field::kOpenCells, Field::kFixes, Field::kProved})});
  });
}

}  // namespace gavotte::cli

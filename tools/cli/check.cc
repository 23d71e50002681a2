// gavotte check

#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "sudoku/render.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

struct CheckFlags : PuzzleFlags {
  bool minimal = false;
};

// Those that clash or are redundant, or where two solutions or a claim and the
// solution differ.
std::vector<sudoku::Cell> CellsAtFault(const Report& report) {
  if (const auto clash = FindClash(report.record.puzzle))
    return {clash->first, clash->second};
  const sudoku::CheckResult& found = report.result;
  const sudoku::Grid& other = found.count == 1 && report.record.has_claim
                                  ? report.record.claimed
                                  : found.other_solution;
  std::vector<sudoku::Cell> cells;
  if (report.redundancy != nullptr) cells = report.redundancy->cells;
  for (sudoku::Cell cell = 0; cell < std::ssize(other); ++cell) {
    if (other[cell] != found.solution[cell]) cells.push_back(cell);
  }
  return cells;
}

std::string DescribeRedundancy(const sudoku::Redundancy& redundancy,
                               const sudoku::Record& record) {
  if (redundancy.cells.empty())
    return redundancy.proved
               ? ""
               : PlaceOf(record) + "not proved minimal within the limits\n";
  std::string line =
      PlaceOf(record) + "not minimal: any one of these clues can go:";
  for (const sudoku::Cell cell : redundancy.cells)
    absl::StrAppend(&line, " ", record.puzzle.rules.CellName(cell));
  return line + '\n';
}

class CheckPresenter final : public Presenter {
 public:
  explicit CheckPresenter(const CheckFlags& flags) : flags_(flags) {}

  void WriteText(const Report& report, std::string& out,
                 std::string& /*remarks*/) const override {
    std::string lines = DescribeFaults(report);
    if (report.redundancy != nullptr)
      lines += DescribeRedundancy(*report.redundancy, report.record);
    // Like a linter, it is silent on what is good, unless asked about it.
    if (lines.empty() && (flags_.search.stats() || !flags_.only.empty()))
      lines = PlaceOf(report.record) + "unique\n";
    if (flags_.search.stats() && !report.record.malformed())
      lines.insert(lines.find('\n'), DescribeStats(report.result));
    out += lines;
  }

  void WriteHtml(const Report& report, std::string& out,
                 std::string& remarks) const override {
    std::string lines;
    WriteText(report, lines, remarks);
    if (lines.empty()) return;
    const std::string place = PlaceOf(report.record);
    lines.pop_back();
    std::string picture;
    if (!report.record.malformed())
      picture = GridSvg(report.record, {.shaded = CellsAtFault(report)});
    out += sudoku::HtmlCard(
        place.substr(0, place.size() - 2),
        absl::StrReplaceAll(lines, {{place, ""}, {"\n", "; "}}), picture);
  }

 private:
  const CheckFlags& flags_;
};

}  // namespace

void DeclareCheck(Command& root) {
  Command command = root.AddCommand(
      "check", "Prove that each puzzle has exactly one solution",
      R"(Examples:
  gavotte check puzzles.json
  gavotte check puzzles.txt --only multiple,unsolvable --format jsonl
  gavotte check book.json --output report.csv --fields id,verdict,reason)");
  const auto flags = std::make_shared<CheckFlags>();
  flags->Declare(command, {"html"});
  flags->DeclareSearch(command);
  command.AddFlag("--minimal", flags->minimal,
                  "Also list the clues that a proper puzzle can do without");
  command.OnRun([flags] {
    std::vector<Field> own = {Field::kVerdict, Field::kSolution,
                              Field::kOtherSolution, Field::kClaimed};
    if (flags->minimal)
      own.insert(own.end(), {Field::kRedundant, Field::kProved});
    PuzzleRun run{.question = flags->minimal ? Question::kRedundantClues
                                             : Question::kCheck,
                  .new_presenter =
                      [&] { return std::make_unique<CheckPresenter>(*flags); },
                  .fields = FieldsAround(own)};
    MakePage("Puzzle check", run);
    return RunOnPuzzles(*flags, run);
  });
}

}  // namespace gavotte::cli

// gavotte check

#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"
#include "sudoku/audit/repair.h"
#include "sudoku/render/html.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {
namespace {

struct CheckFlags : PuzzleFlags {
  bool minimal = false;
};

class CheckTask final : public PuzzleTask {
 public:
  explicit CheckTask(const CheckFlags& flags)
      : PuzzleTask(flags.check_options()),
        flags_(flags),
        repairer_(flags.engine, flags.search.limits()) {}

  void Work(std::span<const io::Record> records) override {
    PuzzleTask::Work(records);
    if (!flags_.minimal) return;
    redundant_.assign(records.size(), {});
    for (size_t i = 0; i < records.size(); ++i) {
      if (!ListsRedundant(i)) continue;
      redundant_[i].cells =
          repairer_.FindRedundantClues(records[i].puzzle, redundant_[i].proved);
    }
  }

  void AddExtras(size_t position, const io::Record& record,
                 io::Extras& extras) const override {
    if (!ListsRedundant(position)) return;
    extras.emplace_back(
        io::Field::kRedundant,
        CellsAsJson(record.puzzle.rules, redundant_[position].cells));
    if (!redundant_[position].proved)
      extras.emplace_back(io::Field::kProved, "false");
  }

  void WriteText(size_t position, const io::Record& record, std::string& out,
                 std::string& /*remarks*/) const override {
    std::string lines = DescribeFaults(record, result(position));
    if (ListsRedundant(position) && !redundant_[position].cells.empty()) {
      absl::StrAppend(&lines, PlaceOf(record),
                      "not minimal: any one of these clues can go:");
      for (const sudoku::Cell cell : redundant_[position].cells)
        absl::StrAppend(&lines, " ", record.puzzle.rules.CellName(cell));
      lines += '\n';
    } else if (ListsRedundant(position) && !redundant_[position].proved) {
      absl::StrAppend(&lines, PlaceOf(record),
                      "not proved minimal within the limits\n");
    }
    // Like a linter, it is silent on what is good, unless asked about it.
    if (lines.empty() && (flags_.search.stats() || !flags_.only.empty())) {
      lines = PlaceOf(record) + "unique\n";
    }
    if (flags_.search.stats() && !record.malformed()) {
      lines.insert(lines.find('\n'), DescribeStats(result(position)));
    }
    out += lines;
  }

  void WriteHtml(size_t position, const io::Record& record, std::string& out,
                 std::string& remarks) const override {
    namespace render = sudoku::render;
    std::string lines;
    WriteText(position, record, lines, remarks);
    if (lines.empty()) return;
    const std::string place = PlaceOf(record);
    lines.pop_back();
    std::string picture;
    if (!record.malformed())
      picture =
          render::GridSvg(record, {.shaded = CellsAtFault(position, record)});
    out += render::Card(place.substr(0, place.size() - 2),
                        absl::StrReplaceAll(lines, {{place, ""}, {"\n", "; "}}),
                        picture);
  }

 private:
  // Those that clash, or where two solutions or a claim and the solution
  // differ.
  std::vector<sudoku::Cell> CellsAtFault(size_t position,
                                         const io::Record& record) const {
    if (const auto clash = FindClash(record.puzzle))
      return {clash->first, clash->second};
    const sudoku::CheckResult& found = result(position);
    const sudoku::Grid& other = found.count == 1 && record.has_claim
                                    ? record.claimed
                                    : found.other_solution;
    std::vector<sudoku::Cell> cells = ListsRedundant(position)
                                          ? redundant_[position].cells
                                          : std::vector<sudoku::Cell>();
    for (sudoku::Cell cell = 0; cell < std::ssize(other); ++cell) {
      if (other[cell] != found.solution[cell]) cells.push_back(cell);
    }
    return cells;
  }
  struct Redundant {
    std::vector<sudoku::Cell> cells;
    bool proved = true;
  };

  bool ListsRedundant(size_t position) const {
    return flags_.minimal &&
           result(position).verdict == sudoku::Verdict::kUnique;
  }

  const CheckFlags& flags_;
  sudoku::Repairer repairer_;
  std::vector<Redundant> redundant_;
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
    using io::Field;
    std::vector<Field> own = {Field::kVerdict, Field::kSolution,
                              Field::kOtherSolution, Field::kClaimed};
    if (flags->minimal)
      own.insert(own.end(), {Field::kRedundant, Field::kProved});
    PuzzleRun run{
        .new_task = [&] { return std::make_unique<CheckTask>(*flags); },
        .fields = FieldsAround(own)};
    MakePage("Puzzle check", run);
    return RunOnPuzzles(*flags, run);
  });
}

}  // namespace gavotte::cli

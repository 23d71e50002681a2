// The run that all commands on puzzles share: read, work, write, sum up.

#ifndef TOOLS_CLI_PUZZLE_RUN_H_
#define TOOLS_CLI_PUZZLE_RUN_H_

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "sudoku/checker.h"
#include "sudoku/io/writer.h"
#include "tools/cli/command.h"
#include "tools/cli/puzzle_flags.h"

namespace gavotte::cli {

namespace io = sudoku::io;

// What a command does with one batch of records at a time. Each has an instance
// of its own, so it can keep its findings for writing.
class PuzzleTask {
 public:
  explicit PuzzleTask(const sudoku::CheckOptions& options)
      : checker_(options) {}
  virtual ~PuzzleTask() = default;

  // Side by side with other batches. By default, checks the puzzles.
  virtual void Work(std::span<const io::Record> records);
  // One batch at a time and in order, for what depends on earlier records.
  virtual void Sequence(std::span<const io::Record> /*records*/) {}

  virtual bool IsShown(size_t /*position*/) const { return true; }
  // Adds the fields that only this command has.
  virtual void AddExtras(size_t /*position*/, const io::Record& /*record*/,
                         io::Extras& /*extras*/) const {}
  // The text form. Remarks are for standard error.
  virtual void WriteText(size_t position, const io::Record& record,
                         std::string& out, std::string& remarks) const = 0;
  // The HTML form, for commands that have one.
  virtual void WriteHtml(size_t position, const io::Record& record,
                         std::string& out, std::string& remarks) const {
    WriteText(position, record, out, remarks);
  }
  // Why the command cannot do its job on a sound record, if it cannot.
  virtual std::string_view Refusal(size_t /*position*/,
                                   const io::Record& /*record*/) const {
    return "";
  }
  // The line form; by default the puzzle.
  virtual void WriteLine(size_t position, const io::Record& record,
                         std::string& out) const;

  const sudoku::CheckResult& result(size_t position) const {
    return results_[position];
  }

 protected:
  // For commands that give no verdict but `malformed`. A claimed solution
  // passes through.
  void SkipChecking(std::span<const io::Record> records);

  sudoku::Checker checker_;
  std::vector<sudoku::CheckResult> results_;

 private:
  std::vector<const sudoku::Puzzle*> puzzles_;
};

struct Tally {
  uint64_t operator[](sudoku::Verdict verdict) const {
    return verdicts[static_cast<int>(verdict)];
  }

  uint64_t records = 0;
  std::array<uint64_t, 6> verdicts = {};
  uint64_t wrong_claims = 0;
  uint64_t refused = 0;
  uint64_t nodes = 0;
};

struct PuzzleRun {
  enum class Judges : uint8_t {
    kNothing,     // It gives no verdicts.
    kOnlyLimits,  // An improper puzzle is no fault.
    kPuzzles,
  };

  std::function<std::unique_ptr<PuzzleTask>()> new_task;
  std::vector<io::Field> fields;  // The default.
  Judges judges = Judges::kPuzzles;
  // Whether what is written depends on `Sequence`.
  bool writes_in_sequence = false;
  // Adds to the summary, and returns whether there is a further finding.
  std::function<bool(std::string& summary)> sum_up;
  std::string other_input;  // A further file that the output must not replace.
  // What comes before and after the records in HTML.
  std::string opening;
  std::function<std::string(const std::string& summary)> closing;
};

// Makes a run's HTML form a page of its own, which ends with the summary.
void MakePage(const std::string& title, PuzzleRun& run);

Exit RunOnPuzzles(const PuzzleFlags& flags, const PuzzleRun& run);

// The fields that name a record, then `own`, then those that came with it.
std::vector<io::Field> FieldsAround(const std::vector<io::Field>& own);

// Such as "set.json:12: #3 (id): ", which editors can jump to.
std::string PlaceOf(const io::Record& record);

// A line for each fault of the record; nothing if it has none.
std::string DescribeFaults(const io::Record& record,
                           const sudoku::CheckResult& result);

// Such as ["r1c2","r1c3"].
std::string CellsAsJson(const sudoku::Rules& rules,
                        std::span<const sudoku::Cell> cells);

// Such as " (12 nodes, 3 us)".
std::string DescribeStats(const sudoku::CheckResult& result);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_PUZZLE_RUN_H_

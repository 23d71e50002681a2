// The run that all commands on puzzles share: examine, write, sum up.

#ifndef TOOLS_CLI_PUZZLE_RUN_H_
#define TOOLS_CLI_PUZZLE_RUN_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "sudoku/batch.h"
#include "sudoku/write.h"
#include "tools/cli/command.h"
#include "tools/cli/describe.h"
#include "tools/cli/output.h"
#include "tools/cli/puzzle_flags.h"

namespace gavotte::cli {

using sudoku::Field;
using sudoku::Question;
using sudoku::Report;

// How a command presents reports. Each batch in flight has an instance of its
// own.
class Presenter {
 public:
  virtual ~Presenter() = default;

  // For a command that adds findings of its own. The first runs side by side
  // with other batches; the second in order, for what depends on earlier
  // records.
  virtual void Prepare(std::span<Report> /*reports*/) {}
  virtual void Sequence(std::span<Report> /*reports*/) {}

  virtual bool IsShown(const Report& /*report*/) const { return true; }
  // The text form. Remarks are for standard error.
  virtual void WriteText(const Report& report, std::string& out,
                         std::string& remarks) const = 0;
  // The HTML form, for commands that have one.
  virtual void WriteHtml(const Report& report, std::string& out,
                         std::string& remarks) const {
    WriteText(report, out, remarks);
  }
  // The line form; by default the puzzle.
  virtual void WriteLine(const Report& report, std::string& out) const;
  // Whether the text or line form is a set of puzzles.
  virtual bool WritesPuzzles(bool is_lines) const { return is_lines; }
};

struct PuzzleRun {
  enum class Judges : uint8_t {
    kNothing,     // It gives no verdicts.
    kOnlyLimits,  // An improper puzzle is no fault.
    kPuzzles,
  };

  Question question = Question::kCheck;
  uint64_t max_solutions = 2;
  std::function<std::unique_ptr<Presenter>()> new_presenter;
  std::vector<Field> fields;  // The default.
  Judges judges = Judges::kPuzzles;
  // Whether what is written depends on `Sequence`.
  bool writes_in_sequence = false;
  // Adds to the summary, and returns whether there is a further finding.
  std::function<bool(std::string& summary)> sum_up;
  std::string other_input;  // A further file that the output must not replace.
  bool other_input_is_whole = true;
  // Set by a presenter whose form could not hold some record.
  const std::atomic<bool>* misfits = nullptr;
  // What comes before and after the records in HTML.
  std::string opening;
  std::function<absl::Status(const std::string& summary, Output& output)>
      closing;
  // If it is set, the records are written in the order of its values.
  std::function<int(const Report&)> sort_key;
  // Whether the output stands in for the input, and so keeps the text of a
  // malformed record.
  bool rewrites = false;
  bool replaces_claims =
      false;  // So that a wrong one is no fault of the result.
};

// Makes a run's HTML form a page of its own, which ends with the summary.
void MakePage(const std::string& title, PuzzleRun& run);

Exit RunOnPuzzles(const PuzzleFlags& flags, const PuzzleRun& run);

// The fields that name a record, then `own`, then those that came with it.
std::vector<Field> FieldsAround(const std::vector<Field>& own);

void WarnOfAppendedRules(uint64_t puzzles);

// Those that `rate` and `explain` share.
std::vector<Field> RatingFields();

// The puzzle, or for a malformed record a comment that keeps the lines in step.
void AppendRecordLine(const sudoku::Record& record, std::string& out);

// The same with a drawing, after an empty line.
void AppendRecordText(const sudoku::Record& record, std::string& out);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_PUZZLE_RUN_H_

// The run that all tasks on puzzles share: examine, write, sum up.

#ifndef TOOLS_SERVICE_PUZZLE_RUN_H_
#define TOOLS_SERVICE_PUZZLE_RUN_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/batch.h"
#include "sudoku/write.h"
#include "tools/service/describe.h"
#include "tools/service/puzzle_options.h"
#include "tools/service/session.h"

namespace gavotte::service {

using sudoku::Field;
using sudoku::Question;
using sudoku::Report;

// How a task presents reports. Each batch in flight has an instance of its
// own.
class Presenter {
 public:
  explicit Presenter(const Session& session) : session_(session) {}
  virtual ~Presenter() = default;

  // For a task that adds findings of its own. The first runs side by side
  // with other batches; the second in order, for what depends on earlier
  // records.
  virtual void Prepare(std::span<Report> /*reports*/) {}
  virtual void Sequence(std::span<Report> /*reports*/) {}

  virtual bool IsShown(const Report& /*report*/) const { return true; }
  // The text form. Remarks go beside it, as notes.
  virtual void WriteText(const Report& report, std::string& out,
                         std::string& remarks) const = 0;
  // The HTML form, for tasks that have one.
  virtual void WriteHtml(const Report& report, std::string& out,
                         std::string& remarks) const {
    WriteText(report, out, remarks);
  }
  // The line form; by default the puzzle.
  virtual void WriteLine(const Report& report, std::string& out) const;
  // Whether the text or line form is a set of puzzles.
  virtual bool WritesPuzzles(bool is_lines) const { return is_lines; }

  std::string Faults(const Report& report) const {
    return DescribeFaults(report, session_.client().reword);
  }

 protected:
  const Request& request() const { return session_.request(); }

 private:
  const Session& session_;
};

using NewPresenter = std::function<std::unique_ptr<Presenter>()>;

// Makes presenters of one class, which all refer to the same arguments.
template <typename Class, typename... Shared>
NewPresenter Presenting(const Session& session, Shared&... shared) {
  return [&] { return std::make_unique<Class>(session, shared...); };
}

struct PuzzleRun {
  enum class Judges : uint8_t {
    kNothing,     // It gives no verdicts.
    kOnlyLimits,  // An improper puzzle is no fault.
    kPuzzles,
  };

  Question question = Question::kCheck;
  uint64_t max_solutions = 2;
  NewPresenter new_presenter;
  std::optional<sudoku::RecordKind> record;  // In place of the task's own.
  Judges judges = Judges::kPuzzles;
  // Whether what is written depends on `Sequence`.
  bool writes_in_sequence = false;
  // Adds to the summary, and returns whether there is a further finding.
  std::function<bool(std::string& summary)> sum_up;
  bool other_input_is_whole = true;  // Whether all of it could be read.
  // Set by a presenter whose form could not hold some record.
  const std::atomic<bool>* misfits = nullptr;
  // What comes before and after the records in HTML.
  std::string opening;
  std::function<absl::Status(const std::string& summary)> closing;
  // If it is set, the records are written in the order of its values.
  std::function<int(const Report&)> sort_key;
  // So that a wrong claim is no fault of the result.
  bool replaces_claims = false;
};

// Makes a run's HTML form a page of its own, which ends with the summary.
void MakePage(const std::string& title, Session& session, PuzzleRun& run);

Outcome RunOnPuzzles(Session& session, const PuzzleRun& run);

// The writer of the request's format and fields. There is none for the forms
// that are meant for people.
absl::StatusOr<std::optional<sudoku::RecordWriter>> ChooseWriter(
    const Session& session, sudoku::RecordKind kind);

void WarnOfAppendedRules(uint64_t puzzles, Session& session);

// The puzzle, or for a malformed record a comment that keeps the lines in step.
void AppendRecordLine(const sudoku::Record& record, std::string& out);

// The same with a drawing, after an empty line.
void AppendRecordText(const sudoku::Record& record, std::string& out);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_PUZZLE_RUN_H_

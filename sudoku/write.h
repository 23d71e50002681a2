// Writes results and puzzles for other programs. docs/command.md lists the
// fields.

#ifndef SUDOKU_WRITE_H_
#define SUDOKU_WRITE_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/record.h"
#include "sudoku/report.h"

namespace gavotte::text {
class ValueSink;
}  // namespace gavotte::text

namespace gavotte::sudoku {

// In the order of their columns. `FindField` also finds those that have no
// enumerator.
enum class Field : uint8_t {
  kIndex,
  kId,
  kPuzzle,
  kCandidates,
  kVerdict,
  kSolution,
  kOtherSolution,
  kClaimed,
  kCount,
  kCapped,
  kRedundant,
  kConflict,
  kOpenCells,
  kFixes,
  kChanges,
  kProved,
  kRating,
  kGrade,
  kHardest,
  kLowerBound,
  kTechniques,
  kSteps,
  kCanonical,
  kDuplicateOf,
  kDuplicateIn,
  kCompared,
  kReason,
  kRules,
  kMeta,
  kConflictRules,
  kNodes,
  kSeconds,
  kUnread,
  kSourceText,
};

// "index", "other_solution" and so on.
std::string_view FieldName(Field field);
std::optional<Field> FindField(std::string_view name);

// The records of each command.
enum class RecordKind : uint8_t {
  kCheck,    // Also those of `solve`.
  kMinimal,  // A check that lists the redundant clues.
  kCount,
  kCandidates,
  kRepair,
  kMend,  // A repair that makes the best fix.
  kRate,
  kExplain,
  kDedupe,
  kConvert,
  kGenerate,
};

// Their fields, in order. `with_stats` adds those on the work that was done.
std::vector<Field> FieldsOf(RecordKind kind, bool with_stats = false);

// Whether the field only repeats what the input said, as `id` does.
bool RepeatsInput(Field field);

// For front ends with values of their own. It writes nothing if the report has
// no value for the field.
void WriteField(Field field, const Report& report, text::ValueSink& out);

// The libraries' messages name an option in backticks, as in `puzzle_field` or
// `ignore_fields=comment`. A front end may put that in its own words.
using Rewording = std::function<std::string(std::string_view message)>;

enum class RecordFormat : uint8_t { kJson, kJsonLines, kCsv };

// A file is the header, the records and the footer. Immutable, so that threads
// can each write a run of records; `separator` then goes between the runs.
class RecordWriter {
 public:
  // `reword` is for the `reason`.
  RecordWriter(RecordFormat format, std::vector<Field> fields,
               Rewording reword = nullptr);

  std::string Header() const;
  // Adds to a run of records, which may be empty. Leaves out the fields that
  // have no value.
  void Append(const Report& report, std::string& records) const;
  std::string_view separator() const {
    return format_ == RecordFormat::kJson ? "," : "";
  }
  std::string Footer() const;

 private:
  RecordFormat format_;
  std::vector<Field> fields_;
  Rewording reword_;
  std::vector<std::string> keys_;  // What comes before each value in JSON.
};

// Appends a grid in the record's symbols, and ends its last line.
void AppendGrid(const Grid& grid, const Record& record, Layout layout,
                std::string& out);

// A sound record's puzzle in a form that reads back: on a line, or drawn under
// its id. Whatever a grid has no room for follows it, as in
// 53..7... with {"rules": {"diagonals": true}}
void AppendPuzzleLine(const Record& record, std::string& out);
void AppendPuzzleText(const Record& record, std::string& out);
// Its claimed solution, to follow the latter.
void AppendClaimText(const Record& record, std::string& out);

// Pencil marks on one line: each cell's symbols in order, with `.` where one is
// ruled out.
std::string FormatCandidates(const Record& record);

// A JSON object with what differs from the classic rules.
std::string FormatRules(const Rules& rules);

// The same for some valid rules.
std::string FormatRules(std::span<const Rule> rules);

// A link that opens a sound record in f-puzzles. It fails, and names the rule,
// if one has no equal there.
absl::StatusOr<std::string> FpuzzlesLink(const Record& record);

// A valid puzzle as a problem for other solvers. Each model has one solution
// for each of the puzzle's.

std::string KnuthModel(const Puzzle& puzzle);
// An integer programme in CPLEX LP form, in which x_1_2_5 puts 5 in r1c2.
std::string LpModel(const Puzzle& puzzle);
// Clauses in DIMACS form, in which variable 1 + `PlacementOption` is a
// placement.
std::string CnfModel(const Puzzle& puzzle);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_WRITE_H_

// The fields of a record. This table is all that the writers, the reader and
// the front ends know of them.

#include <cstdint>
#include <iterator>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "dlx/base/method_values.h"
#include "dlx/base/table.h"
#include "dlx/base/value_sink.h"
#include "sudoku/forms/records/findings.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {
namespace field_table {

using enum RecordKind;
using text::ValueSink;

using Kinds = uint32_t;  // A bit for each `RecordKind`.

template <typename... Kind>
constexpr Kinds In(Kind... kinds) {
  return ((Kinds{1} << static_cast<int>(kinds)) | ...);
}

constexpr Kinds kEvery = ~Kinds{0};
constexpr Kinds kFromInput = ~In(kGenerate);
constexpr Kinds kSearched = ~In(kDedupe, kConvert, kGenerate);
constexpr Kinds kChecked = In(kCheck, kMinimal);
constexpr Kinds kRated = In(kRate, kExplain);
// These stand in for their input.
constexpr Kinds kRewritten = In(kMend, kDedupe, kConvert);

enum Trait : uint8_t {
  kFinding = 0,
  kRepeatsInput = 1,
  kStatistic = 2,  // Only on request.
  kEvenIfMalformed = 4,
};

struct Row {
  std::string_view name;
  Kinds kinds;  // The records that have it.
  int traits;
  // Gives one value, or none.
  void (*write)(const Report& report, ValueSink& out);
};

void WriteAnyText(std::string_view text, ValueSink& out) {
  if (!text.empty()) out.Text(text);
}

void WriteGrid(const Grid& grid, const Record& record, ValueSink& out) {
  if (grid.empty()) return;
  if (!record.symbols.is_plain()) return out.Text(record.symbols.Format(grid));
  record.symbols.Append(grid, out.OpenWord());
  out.CloseWord();
}

bool IsCounted(const CheckResult& result) {
  return result.verdict != Verdict::kUndecided &&
         (!dlx::IsUndecided(result.stop) ||
          result.verdict == Verdict::kUnsolvable);
}

// Once a fix is made, the diagnosis is of another puzzle than the record's.
bool IsUnmended(const Report& report) {
  return report.diagnosis != nullptr && report.changes == nullptr;
}

// A row's position is its `Field`. A new one goes last, so that the columns of
// users' tables keep their places.
constexpr Row kRows[] = {
    {"index", kEvery, kRepeatsInput | kEvenIfMalformed,
     [](const Report& report, ValueSink& out) {
       out.Number(report.record.index);
     }},
    {"id", kFromInput, kRepeatsInput | kEvenIfMalformed,
     [](const Report& report, ValueSink& out) {
       if (!report.record.id.empty()) out.Json(report.record.id);
     }},
    {"puzzle", kEvery, kRepeatsInput,
     [](const Report& report, ValueSink& out) {
       WriteGrid(report.record.puzzle.clues, report.record, out);
     }},
    {"candidates", kFromInput, kRepeatsInput,
     [](const Report& report, ValueSink& out) {
       if (!report.record.puzzle.candidates.empty())
         out.Text(FormatCandidates(report.record));
     }},
    {"verdict", kSearched | In(kGenerate), kEvenIfMalformed,
     [](const Report& report, ValueSink& out) {
       out.Word(VerdictName(report.result.verdict));
     }},
    {"solution", kChecked | kRewritten | In(kGenerate), kFinding,
     [](const Report& report, ValueSink& out) {
       WriteGrid(report.result.solution, report.record, out);
     }},
    {"other_solution", kChecked, kFinding,
     [](const Report& report, ValueSink& out) {
       WriteGrid(report.result.other_solution, report.record, out);
     }},
    {"claimed", kChecked | kRated | In(kRepair, kMend), kFinding,
     [](const Report& report, ValueSink& out) {
       if (HasClaimToJudge(report))
         out.Word(HasWrongClaim(report) ? "wrong" : "correct");
     }},
    {"count", In(kCount), kFinding,
     [](const Report& report, ValueSink& out) {
       if (IsCounted(report.result)) out.Number(report.result.count);
     }},
    {"capped", In(kCount), kFinding,
     [](const Report& report, ValueSink& out) {
       if (IsCounted(report.result))
         out.Boolean(report.result.stop == dlx::Stop::kLimit);
     }},
    {"redundant", In(kMinimal), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.redundancy != nullptr)
         forms::WriteCells(report.redundancy->cells, report.record, out);
     }},
    {"conflict", In(kRepair), kFinding,
     [](const Report& report, ValueSink& out) {
       if (IsUnmended(report) && report.result.verdict != Verdict::kMultiple)
         forms::WriteCells(report.diagnosis->conflict, report.record, out);
     }},
    {"open_cells", In(kRepair), kFinding,
     [](const Report& report, ValueSink& out) {
       if (IsUnmended(report) && report.result.verdict == Verdict::kMultiple)
         forms::WriteCells(report.diagnosis->open_cells, report.record, out);
     }},
    {"fixes", In(kRepair), kFinding,
     [](const Report& report, ValueSink& out) {
       if (IsUnmended(report))
         forms::WriteFixes(report.diagnosis->fixes, report.record, out);
     }},
    {"changes", In(kMend), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.changes != nullptr)
         forms::WriteChanges(*report.changes, report.record, out);
     }},
    {"proved", In(kMinimal, kRepair, kMend), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.diagnosis != nullptr)
         return out.Boolean(report.diagnosis->proved);
       if (report.redundancy != nullptr && !report.redundancy->proved)
         out.Boolean(false);
     }},
    {"rating", kRated | In(kGenerate), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.difficulty != nullptr)
         out.Number(FormatRating(report.difficulty->rating));
     }},
    {"grade", kRated | In(kGenerate), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.difficulty != nullptr)
         out.Word(GradeName(GradeOf(report.difficulty->rating)));
     }},
    {"hardest", kRated, kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.difficulty != nullptr && report.difficulty->hardest)
         out.Text(TechniqueName(*report.difficulty->hardest));
     }},
    {"lower_bound", kRated, kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.difficulty != nullptr && report.difficulty->lower_bound)
         out.Boolean(true);
     }},
    {"techniques", kRated, kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.difficulty == nullptr) return;
       out.List(report.difficulty->used.Names(),
                [&](const std::string& name) { out.Text(name); });
     }},
    {"steps", In(kExplain), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.steps != nullptr)
         forms::WriteSteps(*report.steps, report.record, out);
     }},
    {"canonical", In(kDedupe), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.duplicate != nullptr)
         WriteAnyText(report.duplicate->canonical, out);
     }},
    {"duplicate_of", In(kDedupe), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.duplicate != nullptr && report.duplicate->of != 0)
         out.Number(report.duplicate->of);
     }},
    {"duplicate_in", In(kDedupe), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.duplicate != nullptr) WriteAnyText(report.duplicate->in, out);
     }},
    {"compared", In(kDedupe), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.duplicate != nullptr && report.duplicate->exact)
         out.Word("exactly");
     }},
    {"reason", kFromInput, kEvenIfMalformed,
     [](const Report& report, ValueSink& out) {
       const std::string reason = ReasonOf(report);
       if (!reason.empty()) out.Message(reason);
     }},
    {"rules", kEvery, kRepeatsInput,
     [](const Report& report, ValueSink& out) {
       if (!report.record.puzzle.rules.is_classic())
         out.Json(FormatRules(report.record.puzzle.rules));
     }},
    {"meta", kFromInput, kRepeatsInput | kEvenIfMalformed,
     [](const Report& report, ValueSink& out) {
       if (!report.record.meta.empty())
         out.Json(absl::StrCat("{", report.record.meta, "}"));
     }},
    {"conflict_rules", In(kRepair), kFinding,
     [](const Report& report, ValueSink& out) {
       if (IsUnmended(report) && !report.diagnosis->conflict_rules.empty())
         out.Json(FormatRules(report.diagnosis->conflict_rules));
     }},
    {"nodes", kSearched, kStatistic,
     [](const Report& report, ValueSink& out) {
       out.Number(report.result.nodes);
     }},
    {"seconds", kSearched, kStatistic,
     [](const Report& report, ValueSink& out) {
       out.Number(absl::StrFormat("%.9f", report.result.seconds));
     }},
    {"unread", kFromInput, kRepeatsInput,
     [](const Report& report, ValueSink& out) {
       if (!report.record.unread.empty())
         out.Json(forms::FormatUnread(report.record.unread));
     }},
    {"source_text", kRewritten, kRepeatsInput | kEvenIfMalformed,
     [](const Report& report, ValueSink& out) {
       WriteAnyText(report.record.source_text, out);
     }},
    {"redundant_rules", In(kMinimal), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.redundancy != nullptr && !report.redundancy->rules.empty())
         out.Json(FormatRules(report.redundancy->rules));
     }},
    {"answered_by", kSearched, kStatistic,
     [](const Report& report, ValueSink& out) {
       WriteAnyText(report.result.statistics.answered_by(), out);
     }},
    {"methods", kSearched, kStatistic,
     [](const Report& report, ValueSink& out) {
       text::WriteMethods(report.result.statistics, out);
     }},
    {"rating_scale", kRated | In(kGenerate), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.difficulty != nullptr && report.difficulty->is_variant)
         out.Word("variant");
     }},
    {"mistakes", In(kExplain), kFinding,
     [](const Report& report, ValueSink& out) {
       if (report.hint != nullptr)
         forms::WriteCells(report.hint->mistakes, report.record, out);
     }},
};
static_assert(kRows[static_cast<int>(Field::kSourceText)].name ==
              "source_text");

}  // namespace field_table
}  // namespace

std::string_view FieldName(Field field) {
  return base::RowOf(field_table::kRows, field).name;
}

std::optional<Field> FindField(std::string_view name) {
  for (const field_table::Row& row : field_table::kRows) {
    if (row.name == name) return static_cast<Field>(&row - field_table::kRows);
  }
  return std::nullopt;
}

std::vector<Field> FieldsOf(RecordKind kind, bool with_stats) {
  std::vector<Field> fields;
  for (const field_table::Row& row : field_table::kRows) {
    if ((row.kinds & field_table::In(kind)) != 0 &&
        (with_stats || (row.traits & field_table::kStatistic) == 0))
      fields.push_back(static_cast<Field>(&row - field_table::kRows));
  }
  return fields;
}

bool RepeatsInput(Field field) {
  return (base::RowOf(field_table::kRows, field).traits &
          field_table::kRepeatsInput) != 0;
}

void WriteField(Field field, const Report& report, text::ValueSink& out) {
  const field_table::Row& row = base::RowOf(field_table::kRows, field);
  if (!report.record.malformed() ||
      (row.traits & field_table::kEvenIfMalformed) != 0)
    row.write(report, out);
}

}  // namespace gavotte::sudoku

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "dlx/base/csv.h"
#include "dlx/base/text.h"
#include "sudoku/forms/records/findings.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

constexpr std::string_view kFieldNames[] = {
    "index",      "id",           "puzzle",         "candidates",
    "verdict",    "solution",     "other_solution", "reason",
    "claimed",    "rules",        "meta",           "count",
    "capped",     "nodes",        "seconds",        "redundant",
    "conflict",   "open_cells",   "fixes",          "proved",
    "canonical",  "duplicate_of", "duplicate_in",   "compared",
    "rating",     "grade",        "hardest",        "lower_bound",
    "techniques", "steps",        "conflict_rules", "changes",
    "unread",     "source_text"};

// Writes at most one value, with its key in JSON.
class ValueWriter {
 public:
  // An empty key means CSV.
  ValueWriter(std::string_view key, std::string& out) : key_(key), out_(out) {}

  // A number, `true` or `false`.
  void Literal(const absl::AlphaNum& value) {
    Begin();
    out_.append(value.data(), value.size());
  }

  // Text that needs no escaping.
  void Word(std::string_view word) {
    Begin();
    Quote();
    out_ += word;
    Quote();
  }

  void Text(std::string_view text) {
    if (text.empty()) return;
    Begin();
    if (!key_.empty()) return text::AppendJsonString(text, out_);
    text::AppendCell(text, out_);
  }

  void Json(std::string_view json) {
    if (json.empty()) return;
    if (key_.empty() && json[0] != '-' && !text::IsDigit(json[0]))
      return Text(forms::PlainText(json));
    Begin();
    out_ += json;
  }

  void Cells(const Grid& grid, const Symbols& symbols) {
    if (grid.empty()) return;
    if (!symbols.is_plain()) return Text(symbols.Format(grid));
    Begin();
    Quote();
    symbols.Append(grid, out_);
    Quote();
  }

 private:
  void Begin() {
    if (!key_.empty()) out_ += out_.back() == '{' ? key_.substr(1) : key_;
  }
  void Quote() {
    if (!key_.empty()) out_ += '"';
  }

  std::string_view key_;
  std::string& out_;
};

void WriteDuplicate(Field field, const Duplicate& duplicate,
                    ValueWriter& value) {
  if (field == Field::kCanonical) value.Text(duplicate.canonical);
  if (field == Field::kDuplicateOf && duplicate.of != 0)
    value.Literal(duplicate.of);
  if (field == Field::kDuplicateIn) value.Text(duplicate.in);
  if (field == Field::kCompared && duplicate.exact) value.Word("exactly");
}

void WriteFinding(Field field, const Report& report, ValueWriter& value) {
  const Record& record = report.record;
  const CheckResult& result = report.result;
  const bool counted = result.verdict != Verdict::kUndecided &&
                       (!dlx::IsUndecided(result.stop) ||
                        result.verdict == Verdict::kUnsolvable);
  switch (field) {
    case Field::kPuzzle:
      return value.Cells(record.puzzle.clues, record.symbols);
    case Field::kCandidates:
      if (!record.puzzle.candidates.empty())
        value.Text(FormatCandidates(record));
      return;
    case Field::kSolution:
      return value.Cells(result.solution, record.symbols);
    case Field::kOtherSolution:
      return value.Cells(result.other_solution, record.symbols);
    case Field::kClaimed:
      if (HasClaimToJudge(report))
        value.Word(HasWrongClaim(report) ? "wrong" : "correct");
      return;
    case Field::kRules:
      if (!record.puzzle.rules.is_classic())
        value.Json(FormatRules(record.puzzle.rules));
      return;
    case Field::kUnread:
      if (!record.unread.empty())
        value.Json(forms::FormatUnread(record.unread));
      return;
    case Field::kCount:
      if (counted) value.Literal(result.count);
      return;
    case Field::kCapped:
      if (counted)
        value.Literal(result.stop == dlx::Stop::kLimit ? "true" : "false");
      return;
    case Field::kNodes:
      return value.Literal(result.nodes);
    case Field::kSeconds:
      return value.Literal(absl::StrFormat("%.9f", result.seconds));
    default:
      if (report.duplicate != nullptr)
        WriteDuplicate(field, *report.duplicate, value);
      value.Json(forms::FindingAsJson(field, report));
  }
}

void WriteField(Field field, const Report& report, ValueWriter& value) {
  const Record& record = report.record;
  switch (field) {
    case Field::kIndex:
      return value.Literal(record.index);
    case Field::kId:
      return value.Json(record.id);
    case Field::kVerdict:
      return value.Word(VerdictName(report.result.verdict));
    case Field::kReason:
      return value.Text(ReasonOf(report));
    case Field::kSourceText:
      return value.Text(record.source_text);
    case Field::kMeta:
      if (!record.meta.empty()) value.Json(absl::StrCat("{", record.meta, "}"));
      return;
    default:
      if (!record.malformed()) WriteFinding(field, report, value);
  }
}

}  // namespace

std::string_view FieldName(Field field) {
  return kFieldNames[static_cast<int>(field)];
}

std::optional<Field> FindField(std::string_view name) {
  const auto* found =
      std::find(std::begin(kFieldNames), std::end(kFieldNames), name);
  if (found == std::end(kFieldNames)) return std::nullopt;
  return static_cast<Field>(found - std::begin(kFieldNames));
}

RecordWriter::RecordWriter(RecordFormat format, std::vector<Field> fields)
    : format_(format), fields_(std::move(fields)) {
  for (const Field field : fields_) {
    keys_.push_back(
        format == RecordFormat::kCsv
            ? ""
            : absl::StrCat(",\"", text::Absl(FieldName(field)), "\":"));
  }
}

std::string RecordWriter::Header() const {
  if (format_ != RecordFormat::kCsv)
    return format_ == RecordFormat::kJson ? "[" : "";
  return absl::StrJoin(
             fields_, ",",
             [](std::string* out, Field field) { *out += FieldName(field); }) +
         "\n";
}

void RecordWriter::Append(const Report& report, std::string& records) const {
  const bool csv = format_ == RecordFormat::kCsv;
  const size_t start = records.size();
  if (format_ == RecordFormat::kJson) records += start == 0 ? "\n" : ",\n";
  if (!csv) records += '{';
  for (size_t i = 0; i < fields_.size(); ++i) {
    if (csv && i > 0) records += ',';
    ValueWriter value(keys_[i], records);
    WriteField(fields_[i], report, value);
  }
  if (!csv) records += '}';
  // Readers of CSV skip an empty line.
  if (records.size() == start) records += "\"\"";
  if (format_ != RecordFormat::kJson) records += '\n';
}

std::string RecordWriter::Footer() const {
  return format_ == RecordFormat::kJson ? "\n]\n" : "";
}

}  // namespace gavotte::sudoku

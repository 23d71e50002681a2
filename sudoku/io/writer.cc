#include "sudoku/io/writer.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"
#include "sudoku/io/json_tape.h"
#include "sudoku/io/rules_json.h"

namespace gavotte::sudoku::io {
namespace {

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
    // A spreadsheet would run these as a formula.
    const bool formula =
        std::string_view("=+-@\t\r").find(text[0]) != text.npos;
    const bool quote = text.find_first_of(",;\"\t\r\n") != text.npos;
    absl::StrAppend(&out_, quote ? "\"" : "", formula ? "'" : "",
                    absl::StrReplaceAll(text::ToUtf8(text), {{"\"", "\"\""}}),
                    quote ? "\"" : "");
  }

  void Json(std::string_view json) {
    if (json.empty()) return;
    if (key_.empty() && json[0] != '-' && !text::IsDigit(json[0]))
      return Text(PlainText(json));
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

void WriteFinding(Field field, const Report& report, ValueWriter& value) {
  const auto& [record, result, extras] = report;
  const bool counted =
      !dlx::IsUndecided(result.stop) || result.verdict == Verdict::kUnsolvable;
  switch (field) {
    case Field::kPuzzle:
      return value.Cells(record.puzzle.clues, *record.symbols);
    case Field::kCandidates:
      if (!record.puzzle.candidates.empty())
        value.Text(FormatCandidates(record));
      return;
    case Field::kSolution:
      return value.Cells(result.solution, *record.symbols);
    case Field::kOtherSolution:
      return value.Cells(result.other_solution, *record.symbols);
    case Field::kClaimed:
      if (record.has_claim)
        value.Word(HasWrongClaim(record, result) ? "wrong" : "correct");
      return;
    case Field::kRules:
      if (!record.puzzle.rules.is_classic())
        value.Json(FormatRules(record.puzzle.rules));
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
      for (const auto& [extra, json] : extras) {
        if (extra == field) value.Json(json);
      }
  }
}

void WriteField(Field field, const Report& report, ValueWriter value) {
  const Record& record = report.record;
  switch (field) {
    case Field::kIndex:
      return value.Literal(record.index);
    case Field::kId:
      return value.Json(record.id);
    case Field::kVerdict:
      return value.Word(VerdictName(report.result.verdict));
    case Field::kReason:
      if (report.result.count > 0) return WriteFinding(field, report, value);
      return value.Text(ReasonOf(record, report.result));
    case Field::kMeta:
      if (!record.meta.empty()) value.Json(absl::StrCat("{", record.meta, "}"));
      return;
    default:
      if (!record.malformed()) WriteFinding(field, report, value);
  }
}

}  // namespace

std::string ReasonOf(const Record& record, const CheckResult& result) {
  if (record.malformed()) {
    return absl::StrCat(*record.file, ", line ", record.line, ": ",
                        record.error);
  }
  const auto clash = result.verdict == Verdict::kUnsolvable
                         ? FindClash(record.puzzle)
                         : std::nullopt;
  if (!clash) return "";
  const Rules& rules = record.puzzle.rules;
  return absl::StrCat(
      rules.CellName(clash->first), " and ", rules.CellName(clash->second),
      " both hold ", record.symbols->symbol(record.puzzle.clues[clash->first]));
}

bool HasWrongClaim(const Record& record, const CheckResult& result) {
  if (!record.has_claim || record.malformed()) return false;
  const bool found =
      !result.solution.empty() && record.claimed == result.solution;
  return !found && !IsSolution(record.puzzle, record.claimed);
}

void AppendGrid(const Grid& grid, const Record& record, Layout layout,
                std::string& out) {
  if (layout == Layout::kLine) {
    record.symbols->Append(grid, out);
    out += '\n';
    return;
  }
  const size_t size = record.puzzle.rules.size();
  const bool zero_is_blank = layout == Layout::kSpacedRows &&
                             record.symbols->DigitOf("0") == 0 &&
                             record.symbols->DigitOf("1") == 1;
  for (size_t cell = 0; cell < grid.size(); ++cell) {
    out += grid[cell] == 0 && zero_is_blank
               ? "0"
               : record.symbols->symbol(grid[cell]);
    if ((cell + 1) % size == 0) {
      out += '\n';
    } else if (layout == Layout::kSpacedRows) {
      out += ' ';
    }
  }
}

std::string FormatCandidates(const Record& record) {
  const Puzzle& puzzle = record.puzzle;
  std::string marks;
  for (Cell cell = 0; cell < puzzle.rules.num_cells(); ++cell) {
    for (int digit = 1; digit <= puzzle.rules.size(); ++digit) {
      marks += record.symbols->symbol(
          (puzzle.Allowed(cell) & DigitBit(digit)) != 0 ? digit : 0);
    }
  }
  return marks;
}

RecordWriter::RecordWriter(Format format, std::vector<Field> fields)
    : format_(format), fields_(std::move(fields)) {
  for (const Field field : fields_) {
    keys_.push_back(
        format == Format::kCsv
            ? ""
            : absl::StrCat(",\"", text::Absl(FieldName(field)), "\":"));
  }
}

std::string RecordWriter::Header() const {
  if (format_ != Format::kCsv) return format_ == Format::kJson ? "[" : "";
  return absl::StrJoin(
             fields_, ",",
             [](std::string* out, Field field) { *out += FieldName(field); }) +
         "\n";
}

void RecordWriter::Append(const Report& report, std::string& out) const {
  const bool csv = format_ == Format::kCsv;
  const size_t start = out.size();
  if (!csv) out += format_ == Format::kJson ? ",\n{" : "{";
  for (size_t i = 0; i < fields_.size(); ++i) {
    if (csv && i > 0) out += ',';
    WriteField(fields_[i], report, ValueWriter(keys_[i], out));
  }
  if (!csv) out += '}';
  if (out.size() == start) out += "\"\"";  // Readers of CSV skip an empty line.
  if (format_ != Format::kJson) out += '\n';
}

std::string RecordWriter::Footer() const {
  return format_ == Format::kJson ? "\n]\n" : "";
}

}  // namespace gavotte::sudoku::io

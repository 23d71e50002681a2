#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/csv.h"
#include "dlx/base/json_writer.h"
#include "dlx/base/text.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

class RewordingWriter : public text::JsonWriter {
 public:
  RewordingWriter(const Rewording& reword, std::string& out)
      : JsonWriter(out), reword_(reword) {}

  void Message(std::string_view message) final {
    if (!reword_) return Text(message);
    Text(reword_(message));
  }

 private:
  const Rewording& reword_;
};

// A cell of a table holds a scalar as it is, and a list or object as JSON text.
class CellWriter final : public RewordingWriter {
 public:
  using RewordingWriter::RewordingWriter;

  void WriteCell(Field field, const Report& report) {
    const size_t start = out().size();
    set_prefix({});
    WriteField(field, report, *this);
    if (!std::exchange(is_json_, false)) return;
    const std::string json = out().substr(start);
    out().resize(start);
    Text(json);
  }

 private:
  void Text(std::string_view text) override {
    if (is_json_) return JsonWriter::Text(text);
    text::AppendCell(text, out());
  }
  void Json(std::string_view json) override {
    if (is_json_ || json[0] == '-' || text::IsDigit(json[0]))
      return JsonWriter::Json(json);
    Text(forms::PlainText(json));
  }
  std::string& OpenWord() override {
    return is_json_ ? JsonWriter::OpenWord() : out();
  }
  void CloseWord() override {
    if (is_json_) JsonWriter::CloseWord();
  }
  void OpenList() override {
    is_json_ = true;
    JsonWriter::OpenList();
  }
  void OpenObject() override {
    is_json_ = true;
    JsonWriter::OpenObject();
  }

  bool is_json_ = false;
};

}  // namespace

RecordWriter::RecordWriter(RecordFormat format, std::vector<Field> fields,
                           Rewording reword)
    : format_(format), fields_(std::move(fields)), reword_(std::move(reword)) {
  for (const Field field : fields_)
    keys_.push_back(absl::StrCat(",\"", text::Absl(FieldName(field)), "\":"));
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
  const size_t start = records.size();
  if (format_ == RecordFormat::kCsv) {
    CellWriter cells(reword_, records);
    for (const Field& field : fields_) {
      if (&field != fields_.data()) records += ',';
      cells.WriteCell(field, report);
    }
    // Readers of CSV skip an empty line.
    if (records.size() == start) records += "\"\"";
  } else {
    if (format_ == RecordFormat::kJson) records += start == 0 ? "\n" : ",\n";
    const size_t opening = records.size();
    RewordingWriter json(reword_, records);
    for (auto key = keys_.begin(); const Field field : fields_) {
      json.set_prefix(*key++);
      WriteField(field, report, json);
    }
    // The brace takes the place of the first key's comma.
    if (records.size() == opening) records += ',';
    records[opening] = '{';
    records += '}';
  }
  if (format_ != RecordFormat::kJson) records += '\n';
}

std::string RecordWriter::Footer() const {
  return format_ == RecordFormat::kJson ? "\n]\n" : "";
}

}  // namespace gavotte::sudoku

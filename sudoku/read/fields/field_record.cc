#include "sudoku/read/fields/field_record.h"

#include "dlx/base/text.h"

namespace gavotte::sudoku::reading {

void FieldRecord::Add(std::string_view name, std::string_view value) {
  text::AppendJsonString(name, json_);
  json_ += ':';
  const bool is_object =
      (name == "meta" || name == "rules") && value.starts_with('{') &&
      tape_.Parse(value, false) == JsonTape::Outcome::kComplete &&
      tape_.position() == value.size();
  if (is_object) {
    json_ += value;
  } else {
    text::AppendJsonString(value, json_);
  }
  json_ += ',';
}

void FieldRecord::Finish(uint64_t line, bool expected, RecordBatch& out) {
  line_ = line;
  json_ += '}';
  if (tape_.Parse(json_, false) != JsonTape::Outcome::kComplete) {
    out.Add(line).error = tape_.error();
  } else if (expected) {
    records_.AddExpected(*tape_.root(), {.in_list = true}, out);
  } else {
    records_.Add(*tape_.root(), {.in_list = true}, out);
  }
  json_.resize(1);
}

}  // namespace gavotte::sudoku::reading

#include "dlx/base/json_writer.h"

#include "dlx/base/text.h"

namespace gavotte::text {

std::string& JsonWriter::BeginValue() {
  if (!prefix_.empty()) out_ += prefix_;
  prefix_ = comma_;
  return out_;
}

void JsonWriter::Open(char bracket) {
  BeginValue() += bracket;
  prefix_ = {};
}

void JsonWriter::Close(char bracket) {
  out_ += bracket;
  prefix_ = comma_;
}

void JsonWriter::Null() { BeginValue() += "null"; }

void JsonWriter::Boolean(bool value) {
  BeginValue() += value ? "true" : "false";
}

void JsonWriter::Number(const absl::AlphaNum& number) {
  BeginValue().append(number.data(), number.size());
}

void JsonWriter::Text(std::string_view text) {
  AppendJsonString(text, BeginValue());
}

void JsonWriter::Json(std::string_view json) { BeginValue() += json; }

std::string& JsonWriter::OpenWord() { return BeginValue() += '"'; }
void JsonWriter::CloseWord() { out_ += '"'; }

void JsonWriter::OpenList() { Open('['); }
void JsonWriter::CloseList() { Close(']'); }

void JsonWriter::OpenObject() { Open('{'); }
void JsonWriter::CloseObject() { Close('}'); }

ValueSink& JsonWriter::Key(std::string_view name) {
  BeginValue() += '"';
  out_ += name;
  out_ += '"';
  prefix_ = colon_;
  return *this;
}

}  // namespace gavotte::text

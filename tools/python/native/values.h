// Records on their way to Python. Searches give them without the GIL, so they
// wait on a tape until Python asks for its objects.

#ifndef TOOLS_PYTHON_NATIVE_VALUES_H_
#define TOOLS_PYTHON_NATIVE_VALUES_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "dlx/base/value_sink.h"
#include "sudoku/write.h"
#include "tools/python/native/bindings.h"

namespace gavotte::python {

class ValueTape final : public text::ValueSink {
 public:
  ValueTape() { bytes_.reserve(kRoomForACheck); }

  // The place of the next value that is written.
  size_t end() const { return bytes_.size(); }
  // Makes the value at `place`, and moves on past it. It needs the GIL.
  py::object Read(size_t& place) const;

  void Null() override { Put(Tag::kNull); }
  void Boolean(bool value) override { Put(value ? Tag::kTrue : Tag::kFalse); }
  void Number(const absl::AlphaNum& number) override {
    Put(Tag::kNumber, {number.data(), number.size()});
  }
  void Text(std::string_view text) override { Put(Tag::kText, text); }
  void Json(std::string_view json) override { Put(Tag::kJson, json); }
  std::string& OpenWord() override;
  void CloseWord() override { bytes_ += '\0'; }
  void OpenList() override { Put(Tag::kList); }
  void CloseList() override { Put(Tag::kEnd); }
  void OpenObject() override { Put(Tag::kObject); }
  ValueSink& Key(std::string_view name) override {
    Word(name);
    return *this;
  }
  void CloseObject() override { Put(Tag::kEnd); }

 private:
  static constexpr size_t kRoomForACheck = 200;

  // A word runs up to a zero byte. Other text has its length before it.
  enum class Tag : char {
    kNull,
    kTrue,
    kFalse,
    kNumber,
    kText,
    kJson,
    kWord,
    kList,
    kObject,
    kEnd
  };

  void Put(Tag tag) { bytes_ += static_cast<char>(tag); }
  void Put(Tag tag, std::string_view text);
  std::string_view TakeText(size_t& place) const;
  bool TakeEnd(size_t& place) const;

  std::string bytes_;
};

// The fields of a puzzle's record that Python's results have: the findings of
// one kind, with None where there is no value.
class ResultFields {
 public:
  // It needs the GIL.
  static const ResultFields& Of(sudoku::RecordKind kind);

  void Write(sudoku::Report report, ValueTape& tape) const;
  py::dict Read(const ValueTape& tape, size_t place) const;
  // Both at once.
  py::dict ToDict(const sudoku::Report& report) const;

 private:
  explicit ResultFields(sudoku::RecordKind kind);

  std::vector<sudoku::Field> fields_;
  std::vector<py::object> names_;
};

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_VALUES_H_

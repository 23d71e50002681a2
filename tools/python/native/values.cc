#include "tools/python/native/values.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <map>

#include "dlx/base/watchdog.h"
#include "tools/python/native/call.h"

namespace gavotte::python {
namespace {

py::object NumberOf(std::string_view text) {
  const char* const end = text.data() + text.size();
  int64_t whole = 0;
  if (const auto [stop, error] = std::from_chars(text.data(), end, whole);
      stop == end)
    return error == std::errc() ? py::int_(whole) : py::int_(py::str(text));
  return py::float_(py::str(text));
}

}  // namespace

void ValueTape::Put(Tag tag, std::string_view text) {
  const auto length = static_cast<uint32_t>(text.size());
  Put(tag);
  bytes_.append(reinterpret_cast<const char*>(&length), sizeof(length));
  bytes_ += text;
}

std::string& ValueTape::OpenWord() {
  Put(Tag::kWord);
  return bytes_;
}

std::string_view ValueTape::TakeText(size_t& place) const {
  uint32_t length = 0;
  std::memcpy(&length, &bytes_[place], sizeof(length));
  place += sizeof(length) + length;
  return {&bytes_[place - length], length};
}

bool ValueTape::TakeEnd(size_t& place) const {
  if (static_cast<Tag>(bytes_[place]) != Tag::kEnd) return false;
  ++place;
  return true;
}

py::object ValueTape::Read(size_t& place) const {
  switch (const auto tag = static_cast<Tag>(bytes_[place++])) {
    case Tag::kTrue:
    case Tag::kFalse:
      return py::bool_(tag == Tag::kTrue);
    case Tag::kNumber:
      return NumberOf(TakeText(place));
    case Tag::kText:
      return ToPython(TakeText(place));
    case Tag::kJson:
      return py::module_::import("json").attr("loads")(
          ToPython(TakeText(place)));
    case Tag::kWord: {
      const std::string_view word = &bytes_[place];
      place += word.size() + 1;
      return py::str(word);
    }
    case Tag::kList: {
      py::list list;
      while (!TakeEnd(place)) list.append(Read(place));
      return list;
    }
    case Tag::kObject: {
      py::dict object;
      while (!TakeEnd(place)) {
        const py::object key = Read(place);
        object[key] = Read(place);
      }
      return object;
    }
    default:
      return py::none();
  }
}

ResultFields::ResultFields(sudoku::RecordKind kind) {
  using sudoku::Field;
  std::vector<Field> offered = FieldsOf(kind);
  // A result with a verdict has all that a check gives.
  if (std::ranges::count(offered, Field::kVerdict) > 0)
    std::ranges::copy(FieldsOf(sudoku::RecordKind::kCheck),
                      std::back_inserter(offered));
  for (const Field field : offered) {
    const bool is_answer =
        field == Field::kCandidates && kind == sudoku::RecordKind::kCandidates;
    if ((RepeatsInput(field) && !is_answer) ||
        std::ranges::count(fields_, field) > 0)
      continue;
    fields_.push_back(field);
    PyObject* name = py::str(FieldName(field)).release().ptr();
    PyUnicode_InternInPlace(&name);
    names_.push_back(py::reinterpret_steal<py::object>(name));
  }
}

const ResultFields& ResultFields::Of(sudoku::RecordKind kind) {
  static auto* const known = new std::map<sudoku::RecordKind, ResultFields>();
  if (const auto found = known->find(kind); found != known->end())
    return found->second;
  return known->emplace(kind, ResultFields(kind)).first->second;
}

void ResultFields::Write(sudoku::Report report, ValueTape& tape) const {
  // Python has no text form in which to say which limit ran out.
  std::string limit;
  if (report.result.verdict == sudoku::Verdict::kUndecided &&
      dlx::IsUndecided(report.result.stop)) {
    limit = "out of " + base::ExceededLimit(report.result.stop);
    report.refusal = limit;
  }
  for (const sudoku::Field field : fields_) {
    const size_t start = tape.end();
    WriteField(field, report, tape);
    if (tape.end() == start) tape.Null();
  }
}

py::dict ResultFields::Read(const ValueTape& tape, size_t place) const {
  py::dict record;
  for (const py::object& name : names_) record[name] = tape.Read(place);
  return record;
}

py::dict ResultFields::ToDict(const sudoku::Report& report) const {
  ValueTape tape;
  Write(report, tape);
  return Read(tape, 0);
}

}  // namespace gavotte::python

// Parses one JSON value, without copying it.
//
// Neither nlohmann/json nor simdjson can do this job. A damaged value must
// still show the parts before the damage, numbers must come out as they were
// written, and Python's NaN, trailing commas and Windows-1252 must be let pass.

#ifndef SUDOKU_FORMS_VALUES_JSON_TAPE_H_
#define SUDOKU_FORMS_VALUES_JSON_TAPE_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "sudoku/forms/values/scan.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms {

// The first quote, backslash or control character from `at` on, or else `end`.
inline const char* FindSpecialInString(const char* at, const char* end) {
  return FindByte(at, end,
                  [](auto c) { return (c == '"') | (c == '\\') | (c < ' '); });
}

// Half a surrogate pair becomes the replacement character.
std::string FromUtf16(std::u16string_view units);

// A JSON string's text, or any other value as written.
std::string PlainText(std::string_view json);

class JsonTape {
 public:
  enum class Outcome : uint8_t { kComplete, kIncomplete, kInvalid, kTooLarge };

  // Reads the value that `text` begins with, on the line `line`. If `text` may
  // go on, a number at its end is incomplete.
  Outcome Parse(std::string_view text, bool may_go_on, uint64_t line = 1);
  // Null unless `text` is one value and nothing else.
  const Value* ParseWhole(std::string_view text);

  // The object that has these members, as in a record's `meta`. It is empty if
  // they are beyond a limit.
  const Value& ParseMembers(std::string_view members);

  // A cell of a table, or an attribute, holds a list or an object as JSON text.
  // Returns that, or else `value` itself.
  const Value& Unpack(const Value& value) {
    const bool is_packed =
        value.text().starts_with('[') || value.text().starts_with('{');
    const Value* const inner = is_packed ? ParseWhole(value.text()) : nullptr;
    return inner != nullptr ? *inner : value;
  }

  // Null if not even a container was begun. After a failure, containers hold
  // what was read of them.
  const Value* root() const { return tree_.root(); }
  // Where the value ended, or the fault is.
  size_t position() const { return at_ - begin_; }
  uint64_t line() const { return line_; }
  const std::string& error() const { return error_; }
  // After a failure: whether it lies within an array that is a member of the
  // root, or of objects within it.
  bool failed_in_array() const { return failed_in_array_; }

 private:
  bool ReadValues();
  void ReadDigits();
  bool ReadKey(std::string_view& key);
  bool ReadValue(std::string_view key);
  bool ReadString(std::string_view& text);
  [[gnu::noinline]] bool ReadEscapes(const char* start, std::string_view& text);
  bool ReadNumber();
  [[gnu::noinline]] bool ReadWord(Value::Type& type);
  bool SkipSpace() {
    if (at_ != end_ && *at_ == ' ') ++at_;
    return (at_ != end_ && *at_ > ' ') || SkipMoreSpace();
  }
  [[gnu::noinline]] bool SkipMoreSpace();
  [[gnu::noinline]] bool Fail(Outcome outcome, std::string error = {});
  [[gnu::noinline]] bool Unexpected(std::string_view wanted);

  ValueTree tree_;
  std::string object_;
  const char* begin_ = nullptr;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
  uint64_t line_ = 0;
  bool may_go_on_ = false;
  bool failed_in_array_ = false;
  Outcome outcome_ = Outcome::kComplete;
  std::string error_;
};

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_VALUES_JSON_TAPE_H_

// Checks one JSON value and indexes its parts, without copying them.
//
// nlohmann/json cannot do this job: a damaged value must still show the parts
// before the damage, ids and other fields must come out as they were written,
// and its parser alone takes longer than solving the puzzles.

#ifndef SUDOKU_READ_SYNTAX_JSON_TAPE_H_
#define SUDOKU_READ_SYNTAX_JSON_TAPE_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gavotte::sudoku::reading {

inline constexpr size_t kMaxJsonBytes = size_t{8} << 20;
inline constexpr size_t kMaxJsonParts = 500'000;
inline constexpr size_t kMaxJsonDepth = 64;

// A value on a tape. Its children follow it, so it is also a range over them.
class JsonValue {
 public:
  enum class Type : uint8_t {
    kNull,
    kBoolean,
    kNumber,
    kString,
    kArray,
    kObject
  };

  class Iterator {
   public:
    using value_type = JsonValue;
    using difference_type = std::ptrdiff_t;
    using reference = const JsonValue&;
    using pointer = const JsonValue*;
    using iterator_category = std::forward_iterator_tag;

    explicit Iterator(const JsonValue* at = nullptr) : at_(at) {}
    const JsonValue& operator*() const { return *at_; }
    const JsonValue* operator->() const { return at_; }
    Iterator& operator++() {
      at_ += at_->extent_;
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    const JsonValue* at_;
  };

  Iterator begin() const { return Iterator(this + 1); }
  Iterator end() const { return Iterator(this + extent_); }
  size_t size() const { return size_; }

  bool is_null() const { return type_ == Type::kNull; }
  bool is_number() const { return type_ == Type::kNumber; }
  bool is_string() const { return type_ == Type::kString; }
  bool is_array() const { return type_ == Type::kArray; }
  bool is_object() const { return type_ == Type::kObject; }
  bool is_container() const { return is_array() || is_object(); }

  // The value as written.
  std::string_view raw() const { return {text_, length_}; }
  // A member's name as written, without quotes.
  std::string_view key() const { return {text_ - key_distance_, key_length_}; }
  // A string as written, without quotes; any other value as written.
  std::string_view unquoted() const {
    return is_string() ? raw().substr(1, length_ - 2) : raw();
  }

  // Appends the value as valid UTF-8 without white space.
  void AppendCompact(std::string& out) const;

 private:
  friend class JsonTape;

  const char* text_ = nullptr;
  uint32_t length_ = 0;
  uint32_t key_distance_ = 0;
  uint32_t key_length_ = 0;
  uint32_t extent_ = 1;  // The value and all its descendants.
  uint32_t size_ = 0;
  Type type_ = Type::kNull;
};

// Resolves the escapes in what stood between a string's quotes. The result is
// `text` itself if it has none, and otherwise lies in `storage`.
std::string_view Unescape(std::string_view text, std::string& storage);

// A string's text, or any other value as written.
std::string PlainText(std::string_view json);

class JsonTape {
 public:
  enum class Outcome : uint8_t { kComplete, kIncomplete, kInvalid, kTooLarge };

  // Reads the value that `text` begins with. Trailing commas and Python's NaN
  // are let pass. If `text` may go on, a number at its end is incomplete.
  Outcome Parse(std::string_view text, bool may_go_on);

  // Null if not even a container was begun. After a failure, containers hold
  // what was read of them.
  const JsonValue* root() const {
    return values_.empty() ? nullptr : values_.data();
  }
  // Where the value ended, or the fault is.
  size_t position() const { return at_ - begin_; }
  const std::string& error() const { return error_; }

 private:
  bool ReadValues();
  bool ReadKey(std::string_view& key);
  bool ReadValue(std::string_view key);
  bool ReadString();
  bool ReadNumber();
  bool ReadWord(JsonValue::Type& type);
  bool SkipSpace();
  void CloseContainer();
  bool Fail(Outcome outcome, std::string error = {});
  bool Unexpected(std::string_view wanted);

  std::vector<JsonValue> values_;
  std::vector<uint32_t> open_;
  const char* begin_ = nullptr;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
  bool may_go_on_ = false;
  Outcome outcome_ = Outcome::kComplete;
  std::string error_;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_READ_SYNTAX_JSON_TAPE_H_

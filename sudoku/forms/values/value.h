// The typed form in which every syntax hands over what it has read.
//
// A record is an object whose members are its fields. Values lie in one array,
// each followed by its descendants, and point into the input where they can. So
// a record costs no allocation.

#ifndef SUDOKU_FORMS_VALUES_VALUE_H_
#define SUDOKU_FORMS_VALUES_VALUE_H_

#include <cstddef>
#include <cstdint>
#include <deque>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gavotte::sudoku::forms {

// Limits on one record, or on any other value that is read as a whole.
inline constexpr size_t kMaxValueBytes = size_t{8} << 20;
inline constexpr size_t kMaxValueParts = 500'000;
inline constexpr size_t kMaxValueDepth = 64;

// Also a range over its children. It is valid only in its place in a tree.
class Value {
 public:
  enum class Type : uint8_t {
    kNull,
    kBoolean,  // "true" or "false".
    kNumber,   // In JSON's notation, and of any length.
    kString,
    kArray,
    kObject,

    kFault,  // A part that could not be read. Its text is the cause.
  };

  class Iterator {
   public:
    using value_type = Value;
    using difference_type = std::ptrdiff_t;
    using reference = const Value&;
    using pointer = const Value*;
    using iterator_category = std::forward_iterator_tag;

    explicit Iterator(const Value* at = nullptr) : at_(at) {}
    const Value& operator*() const { return *at_; }
    const Value* operator->() const { return at_; }
    Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
    Iterator& operator++() {
      at_ += at_->extent_;
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    const Value* at_;
  };

  Iterator begin() const { return Iterator(this + 1); }
  Iterator end() const { return Iterator(this + extent_); }
  size_t size() const { return size_; }
  const Value& front() const { return this[1]; }

  Type type() const { return static_cast<Type>(type_); }
  bool is_null() const { return type() == Type::kNull; }
  bool is_boolean() const { return type() == Type::kBoolean; }
  bool is_number() const { return type() == Type::kNumber; }
  bool is_string() const { return type() == Type::kString; }
  bool is_array() const { return type() == Type::kArray; }
  bool is_object() const { return type() == Type::kObject; }
  bool is_container() const { return is_array() || is_object(); }

  // Without quotes or escapes; empty for a container. It need not be UTF-8.
  std::string_view text() const { return {data_, length_}; }

  // Its name, if it is a member of an object.
  std::string_view key() const { return {key_, key_length_}; }
  uint64_t line() const { return line_; }

  // The value and all its descendants, parents first.
  std::span<const Value> parts() const { return {this, extent_}; }

  // Whether both have the same content, whatever their own names.
  bool SameAs(const Value& other) const;
  // Appends it as JSON, without white space.
  void AppendJson(std::string& out) const;

 private:
  friend class ValueTree;

  const char* data_;
  const char* key_;
  uint32_t length_;
  uint32_t key_length_;
  uint32_t extent_;
  uint32_t size_;
  uint64_t line_ : 56;
  uint64_t type_ : 8;
};

// Adds a member to the JSON text of an object that lacks its braces.
void AppendMember(std::string_view name, const Value& value,
                  std::string& members);

// Builds one value, parents first. It keeps its memory for the next. Text and
// names must outlive their use, which `Keep` can see to.
class ValueTree {
 public:
  ValueTree() = default;
  // A copy would point into the original.
  ValueTree(ValueTree&&) = default;
  ValueTree& operator=(ValueTree&&) = default;

  void Clear() {
    values_.clear();
    open_.clear();
    if (kept_) kept_->clear();
  }

  [[gnu::always_inline]] void Add(std::string_view key, Value::Type type,
                                  std::string_view text, uint64_t line) {
    if (!open_.empty()) ++values_[open_.back()].size_;
    Value& value = values_.emplace_back();
    value.data_ = text.data();
    value.key_ = key.data();
    value.length_ = text.size();
    value.key_length_ = key.size();
    value.extent_ = 1;
    value.line_ = line;
    value.type_ = static_cast<uint8_t>(type);
  }
  // A tree of one string.
  static ValueTree Of(std::string_view text, uint64_t line = 0) {
    ValueTree tree;
    tree.Add({}, Value::Type::kString, text, line);
    return tree;
  }

  // Adds numbers of one digit, which stand `stride` bytes apart, to an array.
  void AddDigits(const char* first, size_t count, size_t stride,
                 uint64_t line) {
    Add({}, Value::Type::kNumber, {first, 1}, line);
    values_[open_.back()].size_ += count - 1;
    const Value digit = values_.back();
    for (size_t i = 1; i < count; ++i) {
      values_.push_back(digit);
      values_.back().data_ = first + i * stride;
    }
  }

  // Values go into an array or object until it is closed.
  void Open(std::string_view key, Value::Type type, uint64_t line) {
    Add(key, type, {}, line);
    open_.push_back(values_.size() - 1);
  }
  void Close() {
    values_[open_.back()].extent_ = values_.size() - open_.back();
    open_.pop_back();
  }

  // Adds a value of another tree, with text of its own.
  void AddCopy(std::string_view key, const Value& value);
  std::string_view Keep(std::string text);

  // Null if nothing was added.
  const Value* root() const {
    return values_.empty() ? nullptr : values_.data();
  }
  // The innermost open container.
  const Value& parent() const { return values_[open_.back()]; }
  size_t depth() const { return open_.size(); }
  size_t size() const { return values_.size(); }

 private:
  std::vector<Value> values_;
  std::vector<uint32_t> open_;
  std::unique_ptr<std::deque<std::string>> kept_;  // Made when first needed.
};

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_VALUES_VALUE_H_

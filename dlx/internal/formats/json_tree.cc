#include "dlx/internal/formats/json_tree.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "nlohmann/json.hpp"

namespace gavotte::dlx::internal {

class JsonTree::Builder final : public nlohmann::json::json_sax_t {
 public:
  absl::StatusOr<JsonTree> Finish() && {
    if (!status_.ok()) return status_;
    Add(JsonKind::kNull, "");
    return std::move(tree_);
  }

  bool null() override { return Add(JsonKind::kNull, "null"); }
  bool boolean(bool value) override {
    return Add(JsonKind::kBoolean, value ? "true" : "false");
  }
  bool number_integer(int64_t value) override {
    return Add(JsonKind::kNumber, absl::StrCat(value));
  }
  bool number_unsigned(uint64_t value) override {
    return Add(JsonKind::kNumber, absl::StrCat(value));
  }
  bool number_float(double value, const std::string& /*written*/) override {
    std::string text = nlohmann::json(value).dump();
    if (text.ends_with(".0")) text.resize(text.size() - 2);
    return Add(JsonKind::kNumber, text);
  }
  bool string(std::string& value) override {
    return Add(JsonKind::kString, value);
  }
  bool binary(binary_t& /*value*/) override { return false; }  // Not in text.
  bool key(std::string& name) override {
    tree_.letters_ += name;
    return true;
  }
  bool start_array(size_t /*size*/) override { return Open(JsonKind::kArray); }
  bool start_object(size_t /*size*/) override {
    return Open(JsonKind::kObject);
  }
  bool end_array() override { return Close(); }
  bool end_object() override { return Close(); }

  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The message begins with a code in brackets, and may quote a long token.
    constexpr size_t kLongestMessage = 200;
    const std::string message = error.what();
    return Fail(message.substr(message.find("] ") + 2, kLongestMessage));
  }

 private:
  // The node's key is whatever has been added to the letters since the last.
  bool Add(JsonKind kind, std::string_view text) {
    tree_.nodes_.push_back(
        {kind, static_cast<uint32_t>(tree_.nodes_.size() + 1), next_key_,
         static_cast<uint32_t>(tree_.letters_.size())});
    next_key_ = static_cast<uint32_t>(tree_.letters_.append(text).size());
    return true;
  }

  // No problem is deep, and "[[[[..." would take twenty times its size.
  bool Open(JsonKind kind) {
    constexpr size_t kMostLevels = 64;
    if (open_.size() == kMostLevels)
      return Fail(
          absl::StrCat("the JSON is nested more than ", kMostLevels, " deep"));
    open_.push_back(tree_.nodes_.size());
    return Add(kind, "");
  }

  bool Close() {
    tree_.nodes_[open_.back()].after =
        static_cast<uint32_t>(tree_.nodes_.size());
    open_.pop_back();
    return true;
  }

  bool Fail(const std::string& message) {
    status_ = absl::InvalidArgumentError(message);
    return false;
  }

  JsonTree tree_;
  std::vector<size_t> open_;
  uint32_t next_key_ = 0;
  absl::Status status_;
};

absl::StatusOr<JsonTree> JsonTree::Parse(std::string_view text) {
  Builder builder;
  nlohmann::json::sax_parse(text, &builder,
                            nlohmann::json::input_format_t::json,
                            /*strict=*/true, /*ignore_comments=*/true);
  return std::move(builder).Finish();
}

const char* JsonTree::Value::kind_name() const {
  constexpr const char* kNames[] = {"null",   "boolean", "number",
                                    "string", "array",   "object"};
  return kNames[static_cast<int>(kind())];
}

size_t JsonTree::Value::size() const {
  size_t count = 0;
  for (Value element = begin(); element != end(); ++element) ++count;
  return count;
}

std::optional<JsonTree::Value> JsonTree::Value::Find(
    std::string_view key) const {
  for (const Value member : *this) {
    if (member.key() == key) return member;
  }
  return std::nullopt;
}

}  // namespace gavotte::dlx::internal

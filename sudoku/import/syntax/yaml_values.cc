#include "sudoku/import/syntax/yaml_values.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/words.h"
#include "yaml-cpp/eventhandler.h"
#include "yaml-cpp/exceptions.h"
#include "yaml-cpp/mark.h"
#include "yaml-cpp/parser.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// An unquoted puzzle is text, though it may be all digits.
Value::Type TypeOfPlainScalar(std::string& text) {
  constexpr size_t kLongestNumber = 15;
  if (IsAmong(text, "true True TRUE false False FALSE")) {
    text = text[0] == 't' || text[0] == 'T' ? "true" : "false";
    return Value::Type::kBoolean;
  }
  JsonTape tape;
  const Value* const value =
      text.size() <= kLongestNumber ? tape.ParseWhole(text) : nullptr;
  return value != nullptr && value->is_number() ? Value::Type::kNumber
                                                : Value::Type::kString;
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(uint64_t first_line, ValueTree& tree)
      : first_line_(first_line), tree_(tree) {}

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    AddScalar(mark, anchor, Value::Type::kNull, "");
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag,
                YAML::anchor_t anchor, const std::string& value) override {
    std::string text = value;
    const Value::Type type =
        tag == "?" ? TypeOfPlainScalar(text) : Value::Type::kString;
    AddScalar(mark, anchor, type, std::move(text));
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end() || ExpectsKey())
      throw YAML::ParserException(mark, "this alias cannot stand here");
    const Value& original = tree_.root()[found->second];
    // Copied in two steps, since adding to the tree may move the original.
    ValueTree copy;
    for (const Value& part : original.parts())
      Spend(mark, part.key().size() + part.text().size());
    copy.AddCopy({}, original);
    if (tree_.depth() + DepthOf(*copy.root()) > kMaxValueDepth)
      throw YAML::ParserException(mark, "nested too deep");
    tree_.AddCopy(TakeKey(), *copy.root());
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/,
                       YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    Open(mark, anchor, Value::Type::kArray);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/,
                  YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    Open(mark, anchor, Value::Type::kObject);
  }
  void OnSequenceEnd() override { Close(); }
  void OnMapEnd() override { Close(); }

 private:
  static size_t DepthOf(const Value& value) {
    size_t depth = 0;
    for (const Value& child : value) depth = std::max(depth, DepthOf(child));
    return depth + (value.is_container() ? 1 : 0);
  }

  bool ExpectsKey() const {
    return tree_.depth() > 0 && tree_.parent().is_object() && !key_;
  }
  std::string_view TakeKey() {
    return std::exchange(key_, std::nullopt).value_or("");
  }

  void Spend(const YAML::Mark& mark, size_t bytes) {
    bytes_ += bytes;
    if (++parts_ > kMaxValueParts || bytes_ > kMaxValueBytes)
      throw YAML::ParserException(
          mark,
          absl::StrCat("with its aliases, it has more than ", kMaxValueParts,
                       " values or ", kMaxValueBytes, " bytes"));
  }

  void AddScalar(const YAML::Mark& mark, YAML::anchor_t anchor,
                 Value::Type type, std::string text) {
    Spend(mark, text.size());
    const std::string_view kept = tree_.Keep(std::move(text));
    if (ExpectsKey()) {
      key_ = kept;
      return;
    }
    if (anchor != YAML::NullAnchor) anchors_[anchor] = tree_.size();
    tree_.Add(TakeKey(), type, kept, first_line_ + mark.line);
  }

  void Open(const YAML::Mark& mark, YAML::anchor_t anchor, Value::Type type) {
    if (ExpectsKey())
      throw YAML::ParserException(mark, "a key must be plain text");
    if (tree_.depth() == kMaxValueDepth)
      throw YAML::ParserException(mark, "nested too deep");
    Spend(mark, 0);
    open_.emplace_back(anchor, tree_.size());
    tree_.Open(TakeKey(), type, first_line_ + mark.line);
  }

  // Only now does its anchor count, so that nothing can contain itself.
  void Close() {
    tree_.Close();
    if (open_.back().first != YAML::NullAnchor) anchors_.insert(open_.back());
    open_.pop_back();
  }

  uint64_t first_line_;
  ValueTree& tree_;
  std::optional<std::string_view> key_;
  std::vector<std::pair<YAML::anchor_t, size_t>> open_;
  std::map<YAML::anchor_t, size_t> anchors_;  // Their positions in the tree.
  size_t parts_ = 0;
  size_t bytes_ = 0;
};

void AddMerged(std::string_view key, const Value& value, ValueTree& tree);

// A mapping's own keys override those that it merges with "<<", and earlier
// merged ones override later.
void AddMergedMembers(const Value& mapping, std::set<std::string_view>& taken,
                      ValueTree& tree) {
  const auto merges = [](const Value& member) {
    return member.key() == "<<" &&
           (member.is_object() ||
            (member.is_array() &&
             std::ranges::all_of(member, &Value::is_object)));
  };
  const std::set<std::string_view> overridden = taken;
  for (const Value& member : mapping) {
    if (merges(member) || overridden.contains(member.key())) continue;
    taken.insert(member.key());
    AddMerged(member.key(), member, tree);
  }
  for (const Value& member : mapping) {
    if (!merges(member)) continue;
    if (member.is_object()) AddMergedMembers(member, taken, tree);
    for (auto other = member.begin();
         member.is_array() && other != member.end(); ++other)
      AddMergedMembers(*other, taken, tree);
  }
}

void AddMerged(std::string_view key, const Value& value, ValueTree& tree) {
  if (!value.is_container()) return tree.AddCopy(key, value);
  tree.Open(tree.Keep(std::string(key)), value.type(), value.line());
  if (std::set<std::string_view> taken; value.is_object()) {
    AddMergedMembers(value, taken, tree);
  } else {
    for (const Value& element : value) AddMerged({}, element, tree);
  }
  tree.Close();
}

}  // namespace

YamlFault ParseYaml(std::string_view text, uint64_t first_line,
                    ValueTree& tree) {
  tree.Clear();
  // yaml-cpp holds a token for each of these until its brackets close.
  const auto is_token = [](char c) { return c == '[' || c == '{' || c == ','; };
  if (static_cast<size_t>(std::count_if(text.begin(), text.end(), is_token)) >
      kMaxValueParts)
    return {absl::StrCat("it has more than ", kMaxValueParts, " values"),
            first_line};
  std::istringstream stream{text::ToUtf8(text)};
  TreeBuilder builder(first_line, tree);
  try {
    YAML::Parser parser(stream);
    parser.HandleNextDocument(builder);
    // It would leave out whatever does not go on with the first value.
    if (parser)
      return {"the indentation does not match that of the first line",
              first_line};
  } catch (const YAML::Exception& error) {
    while (tree.depth() > 0) tree.Close();
    return {error.msg, first_line + std::max(error.mark.line, 0)};
  }
  if (tree.root() != nullptr && text.find("<<") != text.npos) {
    const ValueTree written = std::exchange(tree, {});
    AddMerged({}, *written.root(), tree);
  }
  return {};
}

}  // namespace gavotte::sudoku::forms::importer

#include "sudoku/import/syntax/yaml_values.h"

#include <algorithm>
#include <map>
#include <new>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/words.h"
#include "yaml.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// An unquoted puzzle is text, though it may be all digits.
Value::Type TypeOfPlainScalar(std::string& text, JsonTape& tape) {
  constexpr size_t kLongestNumber = 15;
  if (text.size() > kLongestNumber) return Value::Type::kString;
  if (text.empty() || IsAmong(text, "~ null Null NULL")) {
    text.clear();
    return Value::Type::kNull;
  }
  if (IsAmong(text, "true True TRUE false False FALSE")) {
    text = text[0] == 't' || text[0] == 'T' ? "true" : "false";
    return Value::Type::kBoolean;
  }
  const Value* const value = tape.ParseWhole(text);
  return value != nullptr && value->is_number() ? Value::Type::kNumber
                                                : Value::Type::kString;
}

const char* AsText(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

class TreeBuilder {
 public:
  explicit TreeBuilder(ValueTree& tree) : tree_(tree) {}

  // Returns the cause of a fault, or else nothing.
  std::string Take(const yaml_event_t& event, uint64_t line) {
    line_ = line;
    switch (event.type) {
      case YAML_SCALAR_EVENT:
        return AddScalar(event);
      case YAML_ALIAS_EVENT:
        return AddAlias(AsText(event.data.alias.anchor));
      case YAML_SEQUENCE_START_EVENT:
        return Open(AsText(event.data.sequence_start.anchor),
                    Value::Type::kArray);
      case YAML_MAPPING_START_EVENT:
        return Open(AsText(event.data.mapping_start.anchor),
                    Value::Type::kObject);
      case YAML_SEQUENCE_END_EVENT:
      case YAML_MAPPING_END_EVENT:
        Close();
        return "";
      default:
        return "";
    }
  }

 private:
  static size_t DepthOf(const Value& value) {
    size_t depth = 0;
    for (const Value& child : value) depth = std::max(depth, DepthOf(child));
    return depth + (value.is_container() ? 1 : 0);
  }
  static std::string TooLarge() {
    return absl::StrCat("with its aliases, it has more than ", kMaxValueParts,
                        " values or ", kMaxValueBytes, " bytes");
  }

  bool ExpectsKey() const {
    return tree_.depth() > 0 && tree_.parent().is_object() && !key_;
  }
  std::string_view TakeKey() {
    return std::exchange(key_, std::nullopt).value_or("");
  }
  bool Spend(size_t bytes) {
    return ++parts_ <= kMaxValueParts && (bytes_ += bytes) <= kMaxValueBytes;
  }

  std::string AddScalar(const yaml_event_t& event) {
    const auto& scalar = event.data.scalar;
    std::string text(AsText(scalar.value), scalar.length);
    const bool is_plain =
        scalar.style == YAML_PLAIN_SCALAR_STYLE && scalar.tag == nullptr;
    const Value::Type type = is_plain && !ExpectsKey()
                                 ? TypeOfPlainScalar(text, tape_)
                                 : Value::Type::kString;
    if (!Spend(text.size())) return TooLarge();
    const std::string_view kept = tree_.Keep(std::move(text));
    if (scalar.anchor != nullptr)
      anchors_[AsText(scalar.anchor)] =
          ExpectsKey() ? std::nullopt : std::optional(tree_.size());
    if (ExpectsKey()) {
      key_ = kept;
    } else {
      tree_.Add(TakeKey(), type, kept, line_);
    }
    return "";
  }

  std::string AddAlias(const std::string& anchor) {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) return "the anchor is not defined";
    if (!found->second || ExpectsKey()) return "this alias cannot stand here";
    const Value& original = tree_.root()[*found->second];
    for (const Value& part : original.parts()) {
      if (!Spend(part.key().size() + part.text().size())) return TooLarge();
    }
    // Copied in two steps, since adding to the tree may move the original.
    ValueTree copy;
    copy.AddCopy({}, original);
    if (tree_.depth() + DepthOf(*copy.root()) > kMaxValueDepth)
      return "nested too deep";
    tree_.AddCopy(TakeKey(), *copy.root());
    return "";
  }

  std::string Open(const std::string& anchor, Value::Type type) {
    if (ExpectsKey()) return "a key must be plain text";
    if (tree_.depth() == kMaxValueDepth) return "nested too deep";
    if (!Spend(0)) return TooLarge();
    if (!anchor.empty()) anchors_[anchor].reset();
    open_.emplace_back(anchor, tree_.size());
    tree_.Open(TakeKey(), type, line_);
    return "";
  }

  // Only now does its anchor count, so that nothing can contain itself.
  void Close() {
    tree_.Close();
    const auto& [anchor, position] = open_.back();
    if (!anchor.empty() && !anchors_[anchor]) anchors_[anchor] = position;
    open_.pop_back();
  }

  ValueTree& tree_;
  JsonTape tape_;
  uint64_t line_ = 0;
  std::optional<std::string_view> key_;
  std::vector<std::pair<std::string, size_t>> open_;
  // Their positions in the tree. None for one that cannot be copied.
  std::map<std::string, std::optional<size_t>> anchors_;
  size_t parts_ = 0;
  size_t bytes_ = 0;
};

// Given more than a line, the parser would refuse a bad character before it had
// reported the values ahead of that.
int GiveLine(void* text, unsigned char* buffer, size_t room, size_t* given) {
  std::string_view& rest = *static_cast<std::string_view*>(text);
  const std::string_view ahead = rest.substr(0, room);
  *given = std::min(ahead.find('\n'), ahead.size() - 1) + 1;
  std::copy_n(rest.begin(), *given, buffer);
  rest.remove_prefix(*given);
  return 1;
}

YamlFault BuildTree(const std::string& text, uint64_t first_line,
                    ValueTree& tree) {
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
  const absl::Cleanup delete_parser = [&] { yaml_parser_delete(&parser); };
  yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
  std::string_view rest = text;
  yaml_parser_set_input(&parser, GiveLine, &rest);
  TreeBuilder builder(tree);
  for (bool has_ended = false;;) {
    yaml_event_t event;
    const bool is_parsed = yaml_parser_parse(&parser, &event) != 0;
    const absl::Cleanup delete_event = [&] { yaml_event_delete(&event); };
    if (parser.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
    if (is_parsed && event.type == YAML_STREAM_END_EVENT) return {};
    // Whatever does not go on with the first value would be left out.
    if (has_ended)
      return {"the indentation does not match that of the first line",
              first_line};
    if (!is_parsed) {
      return {
          parser.problem,
          first_line + (parser.error == YAML_READER_ERROR
                            ? std::ranges::count(
                                  text.substr(0, parser.problem_offset), '\n')
                            : parser.problem_mark.line)};
    }
    const uint64_t line = first_line + event.start_mark.line;
    if (std::string cause = builder.Take(event, line); !cause.empty())
      return {std::move(cause), line};
    has_ended = event.type == YAML_DOCUMENT_END_EVENT;
  }
}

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
  if (YamlFault fault = BuildTree(text::ToUtf8(text), first_line, tree);
      !fault.cause.empty()) {
    while (tree.depth() > 0) tree.Close();
    return fault;
  }
  if (tree.root() != nullptr && text.find("<<") != text.npos) {
    const ValueTree written = std::exchange(tree, {});
    AddMerged({}, *written.root(), tree);
  }
  return {};
}

}  // namespace gavotte::sudoku::forms::importer

// The JSON form of a problem.

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <set>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "dlx/internal/formats/json_tree.h"
#include "dlx/internal/formats/table.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {
namespace {

using JsonValue = JsonTree::Value;

constexpr char kFormatVersion[] = "1";

// An unknown or repeated key may be a constraint, which must not be ignored.
bool HasOnly(JsonValue object, std::initializer_list<std::string_view> keys,
             ProblemReader& reader) {
  if (!object.is(JsonKind::kObject)) {
    reader.Fail(
        absl::StrCat("a JSON ", object.kind_name(), " cannot stand here"));
    return false;
  }
  for (const JsonValue member : object) {
    const std::string_view key = member.key();
    if (std::ranges::count(keys, key) == 0) {
      reader.Fail("unknown key " + text::Quote(key));
    } else if (key != "comment" && object.Find(key) != member) {
      reader.Fail(absl::StrCat("the key ", text::Quote(key), " comes twice"));
    }
    if (!reader.ok()) break;
  }
  return reader.ok();
}

// None if it is absent, or of the wrong kind.
std::optional<JsonValue> Member(JsonValue object, const char* key,
                                JsonKind kind, ProblemReader& reader) {
  const std::optional<JsonValue> member = object.Find(key);
  if (!member || member->is(kind)) return member;
  reader.Fail(absl::StrCat("\"", key, "\" must be ",
                           kind == JsonKind::kArray    ? "an array"
                           : kind == JsonKind::kString ? "a string"
                                                       : "a whole number"));
  return std::nullopt;
}

std::optional<std::string_view> TextIn(JsonValue object, const char* key,
                                       JsonKind kind, ProblemReader& reader) {
  const std::optional<JsonValue> member = Member(object, key, kind, reader);
  return member ? std::optional(member->text()) : std::nullopt;
}

std::string_view NameIn(JsonValue object, ProblemReader& reader) {
  const std::string_view name =
      TextIn(object, "name", JsonKind::kString, reader).value_or("");
  if (name.empty()) reader.Fail("\"name\" is missing or empty");
  return name;
}

int32_t BoundIn(JsonValue object, const char* key, int32_t fallback,
                ProblemReader& reader) {
  const auto number = TextIn(object, key, JsonKind::kNumber, reader);
  if (!number) return fallback;
  int32_t bound = 0;
  if (absl::SimpleAtoi(text::Absl(*number), &bound) && bound >= 0) return bound;
  reader.Fail(absl::StrCat("\"", key, "\" must be a whole number from 0 to ",
                           INT32_MAX));
  return fallback;
}

void ReadJsonItem(JsonValue item, bool primary, ProblemReader& reader) {
  if (item.is(JsonKind::kString)) {
    reader.DeclareWord(item.text(), primary);
  } else if (!primary) {
    if (HasOnly(item, {"name"}, reader))
      reader.Declare(NameIn(item, reader), std::nullopt);
  } else if (HasOnly(item, {"name", "min", "max"}, reader)) {
    const int32_t least = BoundIn(item, "min", 1, reader);
    const int32_t most = BoundIn(item, "max", std::max(least, 1), reader);
    reader.Declare(NameIn(item, reader), Multiplicity{least, most});
  }
}

void ReadJsonEntries(JsonValue entries, ProblemReader& reader) {
  for (const JsonValue entry : entries) {
    if (entry.is(JsonKind::kString)) {
      reader.UseWord(entry.text());
    } else if (HasOnly(entry, {"name", "colour"}, reader)) {
      const auto colour = TextIn(entry, "colour", JsonKind::kString, reader);
      reader.Use(NameIn(entry, reader), colour);
    }
  }
}

void ReadJsonOption(JsonValue option, ProblemReader& reader) {
  if (option.is(JsonKind::kArray)) {
    ReadJsonEntries(option, reader);
    return reader.EndOption();
  }
  if (!HasOnly(option, {"name", "items", "cost"}, reader)) return;
  if (const auto cost = TextIn(option, "cost", JsonKind::kNumber, reader))
    reader.AddCost(*cost);
  if (const auto entries = Member(option, "items", JsonKind::kArray, reader))
    ReadJsonEntries(*entries, reader);
  reader.EndOption(
      TextIn(option, "name", JsonKind::kString, reader).value_or(""));
}

void ReadItemsAndOptions(JsonValue root, ProblemReader& reader) {
  if (!HasOnly(root, {"version", "comment", "primary", "secondary", "options"},
               reader))
    return;
  if (const auto version = root.Find("version");
      version &&
      (!version->is(JsonKind::kNumber) || version->text() != kFormatVersion))
    return reader.Fail(
        absl::StrCat("only version ", kFormatVersion, " of the form is known"));
  const auto primary = Member(root, "primary", JsonKind::kArray, reader);
  const auto secondary = Member(root, "secondary", JsonKind::kArray, reader);
  const auto options = Member(root, "options", JsonKind::kArray, reader);
  const auto read_each = [&](std::optional<JsonValue> list, const char* path,
                             const auto& read) {
    if (!list) return;
    uint64_t index = 0;
    for (const JsonValue element : *list) {
      if (!reader.ok()) break;
      reader.SetPlace(path, index++);
      read(element);
    }
  };
  read_each(primary, "primary/", [&](JsonValue item) {
    ReadJsonItem(item, /*primary=*/true, reader);
  });
  read_each(secondary, "secondary/", [&](JsonValue item) {
    ReadJsonItem(item, /*primary=*/false, reader);
  });
  read_each(options, "options/",
            [&](JsonValue option) { ReadJsonOption(option, reader); });
}

// Each element names a primary item. The set's key, if any, names the option.
void ReadSet(JsonValue set, ProblemReader& reader) {
  for (const JsonValue element : set) {
    if (!element.is(JsonKind::kString) && !element.is(JsonKind::kNumber))
      return reader.Fail(
          absl::StrCat("a JSON ", element.kind_name(), " cannot name an item"));
    reader.UseOrDeclare(element.text());
  }
  reader.EndOption(set.key());
}

bool IsMapOfSets(JsonValue root) {
  for (const JsonValue member : root) {
    if (!member.is(JsonKind::kArray) || member.key() == "primary" ||
        member.key() == "secondary" || member.key() == "options")
      return false;
  }
  return root.is(JsonKind::kObject);
}

void ReadNamedSets(JsonValue sets, ProblemReader& reader) {
  std::set<std::string_view> seen;
  for (const JsonValue set : sets) {
    if (!reader.ok()) break;
    reader.SetPlace("set " + text::Quote(set.key()));
    if (!seen.insert(set.key()).second) reader.Fail("two sets have this name");
    ReadSet(set, reader);
  }
}

// The first row declares the items.
void ReadBits(JsonValue row, size_t width, bool is_first,
              ProblemReader& reader) {
  constexpr char kAdvice[] =
      R"(; write sets of numbers as {"A": [1, 4], "B": [2]})";
  if (row.size() != width)
    return reader.Fail(absl::StrCat("the row has ",
                                    text::Plural(row.size(), "cell"), ", not ",
                                    width, kAdvice));
  int32_t column = 0;
  for (const JsonValue cell : row) {
    const Item item{column++};
    if (is_first) reader.Declare(absl::StrCat("c", column), Multiplicity());
    const bool is_scalar =
        cell.is(JsonKind::kNumber) || cell.is(JsonKind::kBoolean);
    const std::string_view bit = is_scalar ? cell.text() : "";
    if (bit == "1" || bit == "true") {
      reader.Use(item);
    } else if (bit != "0" && bit != "-0" && bit != "false") {
      return reader.Fail(
          absl::StrCat("column ", column, " holds ",
                       is_scalar ? text::Quote(bit)
                                 : absl::StrCat("a JSON ", cell.kind_name()),
                       ", not 0 or 1", kAdvice));
    }
  }
  reader.EndOption();
}

// A 0/1 matrix, or lists of names.
void ReadRows(JsonValue rows, ProblemReader& reader) {
  bool has_names = false;
  for (const JsonValue row : rows)
    has_names |= row.is(JsonKind::kArray) && row.begin() != row.end() &&
                 row.begin().is(JsonKind::kString);
  size_t width = 0;
  uint64_t number = 0;
  for (const JsonValue row : rows) {
    if (!reader.ok()) break;
    reader.SetPlace("row ", ++number);
    if (!row.is(JsonKind::kArray)) return reader.Fail("a row must be an array");
    if (number == 1) width = row.size();
    if (has_names) {
      ReadSet(row, reader);
    } else {
      ReadBits(row, width, number == 1, reader);
    }
  }
}

// Whether a string would be read back as this name.
bool IsPlainName(std::string_view name) {
  return name.find_first_of(":|") == name.npos;
}

void AppendElement(const std::string& element, std::string& list) {
  absl::StrAppend(&list, list.empty() ? "" : ",", element);
}

std::string ItemAsJson(const Problem& problem, Item item) {
  std::string name = text::JsonString(problem.name(item));
  const auto [least, most] = problem.multiplicity(item);
  if (problem.is_primary(item) && (least != 1 || most != 1))
    return absl::StrCat(R"({"name":)", name, R"(,"min":)", least, R"(,"max":)",
                        most, "}");
  if (IsPlainName(problem.name(item))) return name;
  return absl::StrCat(R"({"name":)", name, "}");
}

std::string EntryAsJson(const Problem& problem, Entry entry) {
  const std::string_view name = problem.name(entry.item);
  const std::string_view colour = problem.name(entry.colour);
  const bool plain = entry.colour == Colour::kNone;
  if (IsPlainName(name))
    return text::JsonString(
        absl::StrCat(text::Absl(name), plain ? "" : ":", text::Absl(colour)));
  return absl::StrCat(R"({"name":)", text::JsonString(name),
                      plain ? "" : R"(,"colour":)" + text::JsonString(colour),
                      "}");
}

std::string OptionAsJson(const Problem& problem, OptionId option) {
  std::string items;
  for (const Entry entry : problem.entries(option))
    AppendElement(EntryAsJson(problem, entry), items);
  const std::string_view name = problem.option_name(option);
  const int64_t cost = problem.cost(option);
  if (name.empty() && cost == 0) return absl::StrCat("[", items, "]");
  return absl::StrCat(
      "{",
      name.empty() ? ""
                   : absl::StrCat(R"("name":)", text::JsonString(name), ","),
      R"("items":[)", items, "]",
      cost == 0 ? "" : absl::StrCat(R"(,"cost":)", cost), "}");
}

}  // namespace

// An item's name may begin with a brace too, but hardly with a quote after it.
bool LooksLikeJson(std::string_view text) {
  for (text = text::Trim(text); text.starts_with("//"); text = text::Trim(text))
    text::TakeLine(text);
  const bool is_array = text.starts_with('[') && text.ends_with(']');
  if (!is_array && !text.starts_with('{')) return false;
  text = text::Trim(text.substr(1));
  if (is_array) return text.starts_with('[');
  return text.starts_with('"') || text.starts_with('}');
}

void ReadJson(std::string_view text, ProblemReader& reader) {
  const absl::StatusOr<JsonTree> tree = JsonTree::Parse(text);
  if (!tree.ok()) return reader.Fail(text::Message(tree.status()));
  const JsonValue root = tree->root();
  if (root.is(JsonKind::kArray)) return ReadRows(root, reader);
  if (IsMapOfSets(root)) return ReadNamedSets(root, reader);
  ReadItemsAndOptions(root, reader);
}

absl::StatusOr<std::string> WriteJson(const Problem& problem) {
  const ProblemData& data = ProblemData::Of(problem);
  for (const auto* names :
       {&data.item_names, &data.colour_names, &data.option_names}) {
    if (const auto name = std::ranges::find_if_not(*names, text::IsUtf8);
        name != names->end())
      return absl::InvalidArgumentError("JSON cannot hold the name " +
                                        text::Quote(*name));
  }
  std::string primary;
  std::string secondary;
  for (int32_t index = 0; index < problem.num_items(); ++index)
    AppendElement(ItemAsJson(problem, Item{index}),
                  problem.is_primary(Item{index}) ? primary : secondary);
  std::string text = absl::StrCat(
      "{\n  \"version\": ", kFormatVersion, ",\n  \"primary\": [", primary,
      "],\n  \"secondary\": [", secondary, "],\n  \"options\": [");
  for (OptionId option = 0; option < problem.num_options(); ++option)
    absl::StrAppend(&text, option == 0 ? "\n    " : ",\n    ",
                    OptionAsJson(problem, option));
  return text.append("\n  ]\n}\n");
}

}  // namespace gavotte::dlx::internal

// The JSON form of a problem.

#include <algorithm>
#include <initializer_list>
#include <set>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "dlx/base/json.h"
#include "dlx/base/text.h"
#include "dlx/internal/formats/table.h"

namespace gavotte::dlx::internal {
namespace {

using nlohmann::json;

constexpr int kFormatVersion = 1;

// An unknown key may be a constraint, which must not be ignored.
bool HasOnly(const json& object, std::initializer_list<std::string_view> keys,
             ProblemReader& reader) {
  if (!object.is_object()) {
    reader.Fail(
        absl::StrCat("a JSON ", object.type_name(), " cannot stand here"));
    return false;
  }
  for (const auto& member : object.items()) {
    if (std::find(keys.begin(), keys.end(), member.key()) == keys.end()) {
      reader.Fail(absl::StrCat("unknown key ", text::Quote(member.key())));
    }
  }
  return reader.ok();
}

const json& Member(const json& object, const char* key, json::value_t type,
                   ProblemReader& reader) {
  static const auto* const absent = new json();
  const auto found = object.find(key);
  if (found == object.end()) return *absent;
  if (found->type() == type ||
      (type == json::value_t::number_integer && found->is_number_integer()))
    return *found;
  reader.Fail(absl::StrCat("\"", key, "\" must be ",
                           type == json::value_t::array    ? "an array"
                           : type == json::value_t::string ? "a string"
                                                           : "a whole number"));
  return *absent;
}

std::string NameIn(const json& object, ProblemReader& reader) {
  const json& name = Member(object, "name", json::value_t::string, reader);
  if (name.is_string() && !name.get<std::string>().empty()) return name;
  reader.Fail("\"name\" is missing or empty");
  return "";
}

int32_t BoundIn(const json& object, const char* key, int32_t fallback,
                ProblemReader& reader) {
  const json& bound =
      Member(object, key, json::value_t::number_integer, reader);
  if (bound.is_null()) return fallback;
  if (bound.is_number_unsigned() && bound.get<uint64_t>() <= INT32_MAX)
    return bound;
  reader.Fail(absl::StrCat("\"", key, "\" must be from 0 to ", INT32_MAX));
  return fallback;
}

void ReadJsonItem(const json& item, bool primary, ProblemReader& reader) {
  if (item.is_string()) {
    reader.DeclareWord(item.get<std::string>(), primary);
  } else if (!primary) {
    if (HasOnly(item, {"name"}, reader))
      reader.Declare(NameIn(item, reader), std::nullopt);
  } else if (HasOnly(item, {"name", "min", "max"}, reader)) {
    const int32_t least = BoundIn(item, "min", 1, reader);
    const int32_t most = BoundIn(item, "max", std::max(least, 1), reader);
    reader.Declare(NameIn(item, reader), Multiplicity{least, most});
  }
}

void ReadJsonOption(const json& option, ProblemReader& reader) {
  if (!option.is_array()) {
    if (!HasOnly(option, {"items", "cost"}, reader)) return;
    if (const auto cost = option.find("cost"); cost != option.end()) {
      if (!cost->is_number())
        return reader.Fail("\"cost\" must be a whole number");
      reader.AddCost(cost->dump());
    }
  }
  for (const json& entry :
       option.is_array()
           ? option
           : Member(option, "items", json::value_t::array, reader)) {
    if (entry.is_string()) {
      reader.UseWord(entry.get_ref<const std::string&>());
    } else if (HasOnly(entry, {"name", "colour"}, reader)) {
      const json& colour =
          Member(entry, "colour", json::value_t::string, reader);
      reader.Use(NameIn(entry, reader),
                 colour.is_null() ? std::nullopt
                                  : std::optional<std::string_view>(
                                        colour.get_ref<const std::string&>()));
    }
  }
  reader.EndOption();
}

// Each element names a primary item.
void ReadSet(const json& set, ProblemReader& reader) {
  for (const json& element : set) {
    if (!element.is_string() && !element.is_number())
      return reader.Fail(
          absl::StrCat("a JSON ", element.type_name(), " cannot name an item"));
    std::string name =
        element.is_string() ? element.get<std::string>() : element.dump();
    // pandas and R turn whole numbers into floats, so 4.0 names the same item
    // as 4.
    if (element.is_number_float() && name.ends_with(".0"))
      name.resize(name.size() - 2);
    reader.UseOrDeclare(name);
  }
  reader.EndOption();
}

bool IsMapOfSets(const json& root) {
  return root.is_object() && !root.empty() && !root.contains("primary") &&
         !root.contains("secondary") && !root.contains("options") &&
         std::ranges::all_of(root, &json::is_array);
}

// The parsed object has its keys sorted, but options are numbered as they come.
void ReadNamedSets(std::string_view text, const json& root,
                   ProblemReader& reader) {
  std::set<std::string> seen;
  const auto on_key = [&](int depth, json::parse_event_t event,
                          const json& key) {
    if (event != json::parse_event_t::key || !reader.ok()) return depth == 0;
    const auto& name = key.get_ref<const std::string&>();
    reader.SetPlace("set " + text::Quote(name));
    if (!seen.insert(name).second) reader.Fail("two sets have this name");
    if (root.contains(name)) ReadSet(root[name], reader);
    return false;
  };
  std::ignore = json::parse(text, on_key);
}

// A 0/1 matrix, or lists of names.
void ReadRows(const json& rows, ProblemReader& reader) {
  const bool has_names = std::ranges::any_of(rows, [](const json& row) {
    return row.is_array() && !row.empty() && row[0].is_string();
  });
  for (size_t i = 0; i < rows.size() && reader.ok(); ++i) {
    const json& row = rows[i];
    reader.SetPlace("row ", i + 1);
    if (!row.is_array()) return reader.Fail("a row must be an array");
    if (has_names) {
      ReadSet(row, reader);
      continue;
    }
    constexpr char kAdvice[] =
        R"(; write sets of numbers as {"A": [1, 4], "B": [2]})";
    if (row.size() != rows[0].size())
      return reader.Fail(absl::StrCat("the row has ",
                                      text::Plural(row.size(), "cell"),
                                      ", not ", rows[0].size(), kAdvice));
    for (int32_t column = 0; column < std::ssize(row); ++column) {
      if (i == 0) reader.Declare(absl::StrCat("c", column + 1), Multiplicity());
      const json& cell = row[column];
      if (cell == json(1) || cell == json(true)) {
        reader.Use(Item{column});
      } else if (cell != json(0) && cell != json(false)) {
        return reader.Fail(absl::StrCat("column ", column + 1, " holds ",
                                        text::Quote(cell.dump()),
                                        ", not 0 or 1", kAdvice));
      }
    }
    reader.EndOption();
  }
}

// Whether a string would be read back as this name.
bool IsPlainName(std::string_view name) {
  return name.find_first_of(":|") == name.npos;
}

}  // namespace

// An item's name may begin with a brace too, but hardly with a quote after it.
bool LooksLikeJson(std::string_view text) {
  text = text::Trim(text);
  const bool is_array = text.starts_with('[') && text.ends_with(']');
  if (!is_array && !text.starts_with('{')) return false;
  text = text::Trim(text.substr(1));
  if (is_array) return text.starts_with('[');
  return text.starts_with('"') || text.starts_with('}');
}

void ReadJson(std::string_view text, ProblemReader& reader) {
  const absl::StatusOr<json> parsed = text::ParseJson(text);
  if (!parsed.ok()) return reader.Fail(text::Message(parsed.status()));
  const json& root = *parsed;
  if (root.is_array()) return ReadRows(root, reader);
  if (IsMapOfSets(root)) return ReadNamedSets(text, root, reader);
  if (!HasOnly(root, {"version", "comment", "primary", "secondary", "options"},
               reader))
    return;
  if (root.contains("version") && root["version"] != kFormatVersion) {
    return reader.Fail(
        absl::StrCat("only version ", kFormatVersion, " of the form is known"));
  }
  const json& primary = Member(root, "primary", json::value_t::array, reader);
  const json& secondary =
      Member(root, "secondary", json::value_t::array, reader);
  const json& options = Member(root, "options", json::value_t::array, reader);
  for (size_t i = 0; i < primary.size() && reader.ok(); ++i) {
    reader.SetPlace("primary/", i);
    ReadJsonItem(primary[i], /*primary=*/true, reader);
  }
  for (size_t i = 0; i < secondary.size() && reader.ok(); ++i) {
    reader.SetPlace("secondary/", i);
    ReadJsonItem(secondary[i], /*primary=*/false, reader);
  }
  for (size_t i = 0; i < options.size() && reader.ok(); ++i) {
    reader.SetPlace("options/", i);
    ReadJsonOption(options[i], reader);
  }
}

absl::StatusOr<std::string> WriteJson(const Problem& problem) {
  using text::Json;
  Json primary = Json::array();
  Json secondary = Json::array();
  for (int32_t index = 0; index < problem.num_items(); ++index) {
    const Item item{index};
    const std::string name(problem.name(item));
    if (text::ToUtf8(name) != name)
      return absl::InvalidArgumentError("JSON cannot hold the name " +
                                        text::Quote(name));
    Json entry = {{"name", name}};
    if (const auto [least, most] = problem.multiplicity(item);
        problem.is_primary(item) && (least != 1 || most != 1))
      entry.update({{"min", least}, {"max", most}});
    (problem.is_primary(item) ? primary : secondary)
        .push_back(entry.size() == 1 && IsPlainName(name) ? Json(name) : entry);
  }
  std::string text = absl::StrCat("{\n  \"version\": ", kFormatVersion,
                                  ",\n  \"primary\": ", text::Dump(primary),
                                  ",\n  \"secondary\": ", text::Dump(secondary),
                                  ",\n  \"options\": [");
  for (OptionId option = 0; option < problem.num_options(); ++option) {
    Json items = Json::array();
    for (const auto [item, colour] : problem.entries(option)) {
      std::string word(problem.name(item));
      Json entry = {{"name", word}};
      if (colour != Colour::kNone) {
        const std::string shade(problem.name(colour));
        if (text::ToUtf8(shade) != shade)
          return absl::InvalidArgumentError("JSON cannot hold the colour " +
                                            text::Quote(shade));
        entry["colour"] = shade;
        absl::StrAppend(&word, ":", shade);
      }
      items.push_back(IsPlainName(problem.name(item)) ? Json(word) : entry);
    }
    const int64_t cost = problem.cost(option);
    absl::StrAppend(
        &text, option == 0 ? "\n    " : ",\n    ",
        text::Dump(cost == 0 ? items : Json{{"items", items}, {"cost", cost}}));
  }
  return text + "\n  ]\n}\n";
}

}  // namespace gavotte::dlx::internal

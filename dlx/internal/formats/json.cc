// The JSON form of a problem.

#include <initializer_list>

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
    const json& cost =
        Member(option, "cost", json::value_t::number_integer, reader);
    if (!cost.is_null()) reader.AddCost(cost.dump());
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

}  // namespace

// An item's name may begin with a brace too, but hardly with a quote after it.
bool LooksLikeJson(std::string_view text) {
  text = text::Trim(text);
  if (!text.starts_with('{')) return false;
  text = text::Trim(text.substr(1));
  return text.starts_with('"') || text.starts_with('}');
}

void ReadJson(std::string_view text, ProblemReader& reader) {
  const absl::StatusOr<json> parsed = text::ParseJson(text);
  if (!parsed.ok()) return reader.Fail(text::Message(parsed.status()));
  const json& root = *parsed;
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

}  // namespace gavotte::dlx::internal

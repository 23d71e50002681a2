// Puts JSON together from the text of its parts. Unlike nlohmann/json, this
// cannot end the program when memory runs out.

#ifndef SUDOKU_FORMS_VALUES_JSON_TEXT_H_
#define SUDOKU_FORMS_VALUES_JSON_TEXT_H_

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::forms {

// Names, and their values as JSON.
using JsonMembers = std::vector<std::pair<std::string, std::string>>;

// `to_json` gives an element as JSON text, or as a number.
template <typename Range, typename ToJson = std::identity>
std::string JsonArray(const Range& elements, ToJson to_json = {}) {
  std::string json = "[";
  for (const auto& element : elements)
    absl::StrAppend(&json, json.size() > 1 ? "," : "", to_json(element));
  return json + "]";
}

// From `JsonMembers`, or from a map, which sorts them.
template <typename Pairs = JsonMembers>
std::string JsonObject(const Pairs& members) {
  std::string json = JsonArray(members, [](const auto& member) {
    return absl::StrCat(text::JsonString(member.first), ":", member.second);
  });
  json.front() = '{';
  json.back() = '}';
  return json;
}

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_VALUES_JSON_TEXT_H_

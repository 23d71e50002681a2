#include "dlx/base/json.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace gavotte::text {
namespace {

// Comes before parsing, which would take sixty times the memory of "[[[[...".
bool IsNestedTooDeep(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (size_t at = 0; at < text.size() && depth <= kMaxJsonDepth;
       at += in_string && text[at] == '\\' ? 2 : 1) {
    in_string ^= text[at] == '"';
    if (in_string) continue;
    depth += (text[at] == '[' || text[at] == '{' ? 1 : 0) -
             (text[at] == ']' || text[at] == '}' ? 1 : 0);
  }
  return depth > kMaxJsonDepth;
}

}  // namespace

absl::StatusOr<nlohmann::json> ParseJson(std::string_view text) {
  if (IsNestedTooDeep(text)) {
    return absl::InvalidArgumentError(
        absl::StrCat("the JSON is nested more than ", kMaxJsonDepth, " deep"));
  }
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::exception& error) {
    // The message begins with a code in brackets, and may quote a long token.
    constexpr size_t kLongestMessage = 200;
    const std::string message = error.what();
    return absl::InvalidArgumentError(
        message.substr(message.find("] ") + 2, kLongestMessage));
  }
}

std::string Dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string DumpSpaced(const Json& object) {
  return absl::StrReplaceAll(
      object.dump(0, ' ', false, Json::error_handler_t::replace),
      {{"{\n", "{"}, {"\n}", "}"}, {"[\n", "["}, {"\n]", "]"}, {"\n", " "}});
}

}  // namespace gavotte::text

#include "tools/service/json_request.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "nlohmann/json.hpp"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

// nlohmann/json checks the syntax and undoes escapes, but builds no tree here.
// A tree allocates in its destructor, and would lose the digits of a long
// number and the repeated keys of an input, which have readers of their own.
// So a value is its own piece of the valid text.
using JsonText = std::string_view;

absl::Status CheckSyntax(std::string_view text) {
  // nlohmann/json would take either for no part of the text.
  if (text.starts_with(text::kByteOrderMark) || text.find('\0') != text.npos)
    return absl::InvalidArgumentError(
        "the request is not JSON: it has a byte order mark or a zero byte");
  try {
    [[maybe_unused]] const auto discarded = nlohmann::json::parse(
        text,
        [](int /*depth*/, auto /*event*/, auto& /*value*/) { return false; });
    return absl::OkStatus();
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause =
        error.what();  // After its number in brackets.
    return absl::InvalidArgumentError(
        "the request is not JSON:" +
        text::Printable(cause.substr(cause.find(']') + 1)));
  }
}

// The elements of a list, or the names and values of an object in turn.
std::vector<JsonText> PartsOf(JsonText container) {
  std::vector<JsonText> parts;
  size_t start = 1;
  size_t depth = 0;
  for (size_t at = 0; at < container.size(); ++at) {
    const char c = container[at];
    if (c == '"') {
      while (container[++at] != '"') at += container[at] == '\\' ? 1 : 0;
    }
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
    if (depth > 1 || (depth == 1 && c != ',' && c != ':')) continue;
    const JsonText part = text::Trim(container.substr(start, at - start));
    if (!part.empty()) parts.push_back(part);
    start = at + 1;
  }
  return parts;
}

bool IsString(JsonText value) { return value[0] == '"'; }
bool IsStringOrNumber(JsonText value) {
  return IsString(value) || value[0] == '-' || text::IsDigit(value[0]);
}

// A string's content, or any other value as it was written.
std::string ContentOf(JsonText value) {
  return IsString(value) ? nlohmann::json::parse(value).get<std::string>()
                         : std::string(value);
}

absl::Status TakeMember(const Option& option, JsonText value,
                        Request& request) {
  std::vector<JsonText> parts = {value};
  switch (option.kind) {
    case Option::Kind::kSwitch:
      if (value == "false") return absl::OkStatus();
      if (value != "true")
        return OptionError(option.name, "must be true or false");
      break;
    case Option::Kind::kValue:
      if (!IsStringOrNumber(value))
        return OptionError(option.name, "must be a string or a number");
      break;
    case Option::Kind::kNames:
    case Option::Kind::kNumbers:
      if (value[0] == '[') parts = PartsOf(value);
      if (value[0] != '[' || !std::ranges::all_of(parts, IsStringOrNumber))
        return OptionError(option.name, option.kind == Option::Kind::kNames
                                            ? "must be a list of names"
                                            : "must be a list of numbers");
      break;
    default:  // Any value stands for a file that holds it.
      break;
  }
  std::vector<std::string> values(parts.size());
  std::ranges::transform(parts, values.begin(), ContentOf);
  return SetOption(option, values, request);
}

template <typename Row>
std::string NamesOf(const std::vector<Row>& rows) {
  return absl::StrJoin(
      rows, ", ", [](std::string* out, const Row& row) { *out += row.name; });
}

absl::Status TakeMember(const std::string& name, JsonText value,
                        Request& request) {
  static const auto* const input = new Option{
      .name = "input", .kind = Option::Kind::kInput, .source = &Request::input};
  const Task& task = *request.task;
  const Option* const option =
      name == "input" && task.reads != Task::Reads::kNothing
          ? input
          : task.FindOption(name);
  if (option == nullptr)
    return OptionError(name,
                       absl::StrCat(task.name, " has no such option, only ",
                                    NamesOf(task.options)));
  return value == "null" ? absl::OkStatus()
                         : TakeMember(*option, value, request);
}

}  // namespace

absl::StatusOr<Request> ParseRequest(std::string_view json) {
  if (absl::Status status = CheckSyntax(json); !status.ok()) return status;
  json = text::Trim(json);
  if (json[0] != '{')
    return absl::InvalidArgumentError("the request must be a JSON object");
  const std::vector<JsonText> parts = PartsOf(json);
  Request request;
  std::set<std::string> names;
  for (size_t i = 0; i < parts.size(); i += 2) {
    const auto [name, is_new] = names.insert(ContentOf(parts[i]));
    if (!is_new) return OptionError(*name, "is given twice");
    if (*name == "command") request.task = FindTask(ContentOf(parts[i + 1]));
  }
  if (request.task == nullptr)
    return OptionError("command", "must be one of " + NamesOf(ListTasks()));
  for (size_t i = 0; i < parts.size(); i += 2) {
    const std::string name = ContentOf(parts[i]);
    if (name == "command") continue;
    if (absl::Status status = TakeMember(name, parts[i + 1], request);
        !status.ok())
      return status;
  }
  return request;
}

}  // namespace gavotte::service

#include "tools/cli/flag_names.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::cli {
namespace {

// So that it can be pasted into a shell.
std::string AsArgument(std::string_view value) {
  double number = 0;
  const bool is_plain =
      absl::SimpleAtod(text::Absl(value), &number) ||
      std::ranges::all_of(value, [](char c) {
        return absl::ascii_isalnum(c) || c == '_' || c == '-' || c == ',';
      });
  return is_plain ? std::string(value)
                  : absl::StrCat("'", text::Printable(value), "'");
}

// The text between a pair of quotes or backticks that `open` begins, with them.
// Empty if it begins none: a mark within a word is an apostrophe.
std::string_view SpanAt(std::string_view text, size_t open) {
  if (open > 0 && absl::ascii_isalnum(text[open - 1])) return {};
  for (size_t close = open;
       (close = text.find(text[open], close + 1)) != text.npos;) {
    if (close + 1 == text.size() || !absl::ascii_isalnum(text[close + 1]))
      return text.substr(open, close + 1 - open);
  }
  return {};
}

}  // namespace

std::string FlagOf(std::string_view option) {
  if (option == "ignore_fields") return "--ignore-field";
  std::string flag = absl::StrCat("--", text::Absl(option));
  std::ranges::replace(flag, '_', '-');
  return flag;
}

std::string WithFlags(std::string_view message, const service::Task& task) {
  if (message.find('`') == message.npos) return std::string(message);
  std::string worded;
  size_t copied = 0;
  for (size_t at = 0; (at = message.find_first_of("`'", at)) != message.npos;) {
    const std::string_view span = SpanAt(message, at);
    const size_t start =
        std::exchange(at, at + std::max<size_t>(span.size(), 1));
    if (!span.starts_with('`')) continue;
    const std::string_view mention = span.substr(1, span.size() - 2);
    const std::string_view name = mention.substr(0, mention.find('='));
    if (task.FindOption(name) == nullptr) continue;
    worded.append(message.substr(copied, start - copied)).append(FlagOf(name));
    if (name != mention)
      worded.append(" ").append(AsArgument(mention.substr(name.size() + 1)));
    copied = at;
  }
  return worded.append(message.substr(copied));
}

}  // namespace gavotte::cli

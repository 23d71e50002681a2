#include "sudoku/import/syntax/json_recovery.h"

#include <algorithm>
#include <utility>

#include "dlx/base/text.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms::importer {
namespace {

constexpr size_t kLookAhead = 64;

size_t CountOpeningBrackets(std::string_view text) {
  text = text.substr(0, kLookAhead);
  text = text.substr(0, text.find_first_not_of("[ \t\r\n"));
  return std::count(text.begin(), text.end(), '[');
}

}  // namespace

JsonRecovery::JsonRecovery(std::string_view damaged, bool by_line)
    : by_line_(by_line),
      opener_(damaged[0]),
      opening_brackets_(CountOpeningBrackets(damaged)) {}

size_t JsonRecovery::Skip(std::string_view bytes, bool may_go_on) {
  const bool container = opener_ == '{' || opener_ == '[';
  size_t at = 0;
  for (; at < bytes.size() && !done_; ++at) {
    const char c = bytes[at];
    if (by_line_) {
      done_ = c == '\n' || c == '\r';
      continue;
    }
    if (c == '[' && last_ == ',' && may_go_on && bytes.size() - at < kLookAhead)
      break;
    done_ = last_ != 0 && StartsSibling(bytes.substr(at));
    if (done_) break;
    Track(c);
    done_ = container && open_.empty();
  }
  return at;
}

bool JsonRecovery::StartsSibling(std::string_view rest) const {
  const char c = rest[0];
  if (last_ != ',' && !new_line_) return false;
  if (opener_ == '{') {
    return c == '{' && last_ != ':' &&
           (in_string_ ? before_last_ == '}' : open_.size() == 1);
  }
  if (opener_ == '[')
    return c == '[' && last_ == ',' &&
           CountOpeningBrackets(rest) == opening_brackets_;
  return open_.empty() &&
         (c == '"' || c == '{' || c == '[' || c == ']' || c == '}');
}

void JsonRecovery::Track(char c) {
  if (text::IsSpace(c)) {
    new_line_ |= c == '\n';
    in_string_ &= c != '\n';
    return;
  }
  new_line_ = false;
  before_last_ = std::exchange(last_, c);
  if (std::exchange(escaped_, false)) return;
  escaped_ = in_string_ && c == '\\';
  in_string_ ^= c == '"';
  if (in_string_) return;
  if (c == '[' || c == '{') {
    if (open_.size() < kMaxValueDepth) {
      open_ += c;
    } else {
      ++deeper_;
    }
  } else if (c == ']' || c == '}') {
    const size_t match = open_.rfind(c == ']' ? '[' : '{');
    if (deeper_ > 0) {
      --deeper_;
    } else if (match != open_.npos) {
      open_.resize(match);
    }
  }
}

}  // namespace gavotte::sudoku::forms::importer

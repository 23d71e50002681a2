#include "dlx/tiling/statements.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "dlx/tiling/picture.h"

namespace gavotte::dlx::tiling {
namespace {

constexpr absl::string_view kKeywords[] = {"lattice", "region", "wrap", "holes",
                                           "pieces",  "piece",  "flips"};

// Without its comment and trailing space, and with spaces for tabs.
std::string PlainLine(std::string_view line) {
  constexpr size_t kTabStop = 8;
  std::string plain;
  for (const char c : line.substr(0, line.find("//")))
    plain.append(c == '\t' ? kTabStop - plain.size() % kTabStop : 1,
                 c == '\t' ? ' ' : c);
  absl::StripTrailingAsciiWhitespace(&plain);
  return plain;
}

}  // namespace

absl::StatusOr<std::vector<Statement>> SplitStatements(std::string_view text) {
  const std::string whole = absl::StrReplaceAll(
      text::ToUtf8(text),
      {{text::Absl(text::kByteOrderMark), ""}, {"\u00A0", " "}});
  std::vector<Statement> statements;
  int number = 0;
  for (std::string_view rest = whole; !rest.empty();) {
    ++number;
    std::string line = PlainLine(text::TakeLine(rest));
    if (line.empty()) continue;
    if (!statements.empty() && IsPictureRow(line)) {
      statements.back().picture.push_back({number, std::move(line)});
      continue;
    }
    std::vector<std::string> words =
        absl::StrSplit(line, ' ', absl::SkipEmpty());
    const std::string keyword = absl::AsciiStrToLower(words[0]);
    words.erase(words.begin());
    if (!statements.empty() && keyword == "layer") {
      statements.back().picture.push_back({number});
    } else if (std::ranges::count(kKeywords, keyword) > 0) {
      statements.push_back({number, keyword, std::move(words)});
    } else {
      return AtLine(number,
                    absl::InvalidArgumentError(absl::StrCat(
                        "expected ", absl::StrJoin(kKeywords, ", "),
                        ", or after one of those a picture of '#' and '.', "
                        "not ",
                        text::Quote(text::Trim(line)))));
    }
  }
  return statements;
}

absl::Status AtLine(int line, const absl::Status& cause) {
  if (cause.ok()) return cause;
  base::RethrowIfOutOfMemory(cause);
  return {cause.code(), absl::StrCat("line ", line, ": ", cause.message())};
}

}  // namespace gavotte::dlx::tiling

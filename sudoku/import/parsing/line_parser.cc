#include "sudoku/import/parsing/line_parser.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/values/scan.h"

namespace gavotte::sudoku::forms::importer {

size_t FindLineEnd(std::string_view text) {
  return FindByte(text.data(), text.data() + text.size(),
                  [](auto c) { return (c == '\n') | (c == '\r'); }) -
         text.data();
}

size_t LineParser::Parse(std::string_view bytes, Supply supply,
                         RecordBatch& out) {
  std::string_view rest = bytes;
  while (!rest.empty() && !out.full()) {
    if (std::exchange(after_carriage_return_, false) && rest[0] == '\n') {
      rest.remove_prefix(1);
      continue;
    }
    if (const size_t taken = skipping_ ? 0 : TakeQuickly(rest, out);
        taken > 0) {
      rest.remove_prefix(taken);
      continue;
    }
    const size_t length = skipping_ ? FindLineEnd(rest)
                                    : LineLength(rest, supply != Supply::kEnd);
    const bool ended = length < rest.size();
    if (ended || supply == Supply::kEnd || length > max_line_bytes())
      out.ParseDeferred();
    if (!skipping_ && length > max_line_bytes()) {
      Release(Supply::kEnd, out);
      out.Add(NextLine()).error =
          absl::StrCat("the line is longer than ", max_line_bytes(), " bytes");
      skipping_ = true;
    }
    if (!skipping_) {
      if (!ended && supply != Supply::kEnd) break;
      std::string_view line = rest.substr(0, length);
      // Files that were joined have one at the start of each part.
      if (line.starts_with(text::kByteOrderMark)) line.remove_prefix(3);
      NextLine();
      TakeLine(line, out);
      for (size_t at = FindLineEnd(line); at < line.size(); ++at)
        line_ += text::EndsLine(&line[at], line.data() + line.size()) ? 1 : 0;
    }
    skipping_ &= !ended;
    after_carriage_return_ = ended && rest[length] == '\r';
    rest.remove_prefix(length + (ended ? 1 : 0));
  }
  if (supply != Supply::kMore && !out.full()) Release(supply, out);
  return bytes.size() - rest.size();
}

}  // namespace gavotte::sudoku::forms::importer

#include "dlx/base/csv.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"

namespace gavotte::text {
namespace {

// Returns the position after the closing quote, or `npos`.
size_t Unquote(std::string_view row, size_t open, std::string& cell) {
  for (size_t at = open + 1;;) {
    const size_t quote = row.find('"', at);
    if (quote == row.npos) return quote;
    cell += row.substr(at, quote - at);
    if (!row.substr(quote + 1).starts_with('"')) return quote + 1;
    cell += '"';
    at = quote + 2;
  }
}

// Whether a leading apostrophe is a guard. Text that only looks guarded gets
// one more, so that it reads back.
bool IsGuarded(std::string_view cell) {
  const size_t first = cell.find_first_not_of('\'');
  return first != 0 && first != cell.npos &&
         std::string_view("=+-@\t\r.0123456789").find(cell[first]) != cell.npos;
}

}  // namespace

void AppendCell(std::string_view text, std::string& out) {
  const bool guard = text.find_first_of("=+-@\t\r") == 0 || IsGuarded(text);
  const bool quote =
      text.find_first_of(",;\"\t\r\n") != text.npos || text != Trim(text);
  absl::StrAppend(&out, quote ? "\"" : "", guard ? "'" : "",
                  absl::StrReplaceAll(ToUtf8(text), {{"\"", "\"\""}}),
                  quote ? "\"" : "");
}

std::string_view Unguarded(std::string_view cell) {
  if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"'))
    return cell.substr(2, cell.size() - 3);
  return cell.substr(cell.starts_with('\'') && IsGuarded(cell) ? 1 : 0);
}

bool SplitRow(std::string_view row, char separator,
              std::vector<std::string>& cells) {
  bool closed = true;
  size_t count = 0;
  for (size_t at = 0; at <= row.size(); ++count) {
    if (count == cells.size()) cells.emplace_back();
    std::string& cell = cells[count];
    cell.clear();
    while (at < row.size() && row[at] == ' ') ++at;
    if (closed && at < row.size() && row[at] == '"') {
      const size_t after = Unquote(row, at, cell);
      closed = after != row.npos;
      if (!closed) cell.clear();
      at = closed ? after : at + 1;
    }
    const size_t end = std::min(row.find(separator, at), row.size());
    cell += Trim(row.substr(at, end - at));
    at = end + 1;
  }
  cells.resize(count);
  return closed;
}

}  // namespace gavotte::text

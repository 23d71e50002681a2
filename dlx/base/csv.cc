#include "dlx/base/csv.h"

#include <algorithm>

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

}  // namespace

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

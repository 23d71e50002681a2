// Engines and formats each stand in a table whose rows have a `name` and an
// `about`. The value of a public enum is its row's position, so a new row needs
// no enumerator to be found by name.

#ifndef DLX_BASE_TABLE_H_
#define DLX_BASE_TABLE_H_

#include <iterator>
#include <string>
#include <vector>

#include "dlx/base/assert.h"
#include "dlx/named.h"

namespace gavotte::base {

template <typename Enum, typename Table>
std::vector<Named<Enum>> ListRows(const Table& table) {
  std::vector<Named<Enum>> list;
  list.reserve(std::size(table));
  for (const auto& row : table)
    list.push_back({static_cast<Enum>(list.size()), row.name, row.about});
  return list;
}

template <typename Table, typename Enum>
const auto& RowOf(const Table& table, Enum value) {
  GAVOTTE_ASSERT(static_cast<size_t>(value) < std::size(table));
  return table[static_cast<size_t>(value)];
}

// "auto|dlx|sat".
template <typename Value>
std::string JoinNames(const std::vector<Named<Value>>& list) {
  std::string names;
  for (const Named<Value>& entry : list)
    names.append(names.empty() ? "" : "|").append(entry.name);
  return names;
}

}  // namespace gavotte::base

#endif  // DLX_BASE_TABLE_H_

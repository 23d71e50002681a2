#include "sudoku/import/syntax/cell_columns.h"

#include <algorithm>
#include <set>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::forms::importer {
namespace {

constexpr size_t kColumnsOfGrid = 81;

std::string WithoutNumbers(std::string name) {
  std::erase_if(name, text::IsDigit);
  return name;
}

bool BeginsRun(const std::vector<std::string>& header, size_t first) {
  // Anything longer is a puzzle, or a rating beside one.
  constexpr size_t kMostDigitsInName = 4;
  const std::string stem = WithoutNumbers(header[first]);
  std::set<std::string_view> names;
  for (size_t i = first; i < first + kColumnsOfGrid; ++i) {
    const std::string& name = header[i];
    if (name == stem || name.size() > stem.size() + kMostDigitsInName ||
        WithoutNumbers(name) != stem || !names.insert(name).second) {
      return false;
    }
  }
  return true;
}

}  // namespace

CellColumns::CellColumns(const std::vector<std::string>& header) {
  for (size_t first = 0; first + kColumnsOfGrid <= header.size(); ++first) {
    if (!BeginsRun(header, first)) continue;
    size_t end = first + kColumnsOfGrid;
    while (end < header.size() && BeginsRun(header, end + 1 - kColumnsOfGrid))
      ++end;
    // In a run of any other length, the grid's place is unknown.
    for (; (end - first) % kColumnsOfGrid == 0 && first < end;
         first += kColumnsOfGrid)
      runs_.push_back(first);
    first = end - 1;
  }
  std::reverse(runs_.begin(), runs_.end());
}

void CellColumns::FoldHeader(std::vector<std::string>& header) const {
  for (const size_t first : runs_) {
    header[first] =
        absl::StrCat(header[first], "..", header[first + kColumnsOfGrid - 1]);
    header.erase(header.begin() + first + 1,
                 header.begin() + first + kColumnsOfGrid);
  }
}

void CellColumns::FoldRow(std::vector<std::string>& row) const {
  for (const size_t first : runs_) {
    const size_t end = first + kColumnsOfGrid;
    std::string grid;
    for (size_t i = first; i < end; ++i)
      absl::StrAppend(&grid, i > first ? " " : "",
                      row[i].empty() ? "." : row[i]);
    row[first] = std::move(grid);
    row.erase(row.begin() + first + 1, row.begin() + end);
  }
}

}  // namespace gavotte::sudoku::forms::importer

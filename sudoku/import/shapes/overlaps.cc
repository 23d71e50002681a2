#include "sudoku/import/shapes/overlaps.h"

#include <algorithm>
#include <vector>

namespace gavotte::sudoku::forms::importer {
namespace {

// The most digits that two grids have in common where, moved by whole boxes,
// one covers a part of the other and agrees with it. -1 if they never agree.
int SharedDigits(const Record& a, const Record& b) {
  const bool solved =
      a.has_claim && b.has_claim && !a.claimed.empty() && !b.claimed.empty();
  const Grid& first = solved ? a.claimed : a.puzzle.clues;
  const Grid& second = solved ? b.claimed : b.puzzle.clues;
  // A copy with its bands or stacks in another order agrees in just that way.
  if (std::ranges::is_permutation(a.puzzle.clues, b.puzzle.clues)) return -1;
  const int size = a.puzzle.rules.size();
  const RuleOptions& box = a.puzzle.rules.options();
  int most = -1;
  for (int down = box.box_rows - size; down < size; down += box.box_rows) {
    for (int right = box.box_columns - size; right < size;
         right += box.box_columns) {
      int shared = down == 0 && right == 0 ? -1 : 0;
      for (Cell cell = 0; cell < size * size && shared >= 0; ++cell) {
        const int row = cell / size + down;
        const int column = cell % size + right;
        if (std::min(row, column) < 0 || std::max(row, column) >= size)
          continue;
        const Cell under = row * size + column;
        shared = first[under] != second[cell] ||
                         a.puzzle.clues[under] != b.puzzle.clues[cell]
                     ? -1
                     : shared + (second[cell] != 0 ? 1 : 0);
      }
      most = std::max(most, shared);
    }
  }
  return most;
}

}  // namespace

void RefuseIfOverlapping(std::span<Record> records,
                         const ReadOptions& options) {
  // Small boxes match too easily.
  constexpr int kLeastSize = 9;
  constexpr int kFewestShared = 3;
  const auto fits = [&](const Record& record) {
    return !record.malformed() && record.puzzle.rules.size() >= kLeastSize &&
           record.puzzle.rules.size() == records[0].puzzle.rules.size() &&
           record.puzzle.rules.has_boxes() &&
           record.puzzle.rules.board().is_square();
  };
  if (options.rules || records.size() < 2 ||
      records.size() > kMostOverlappingGrids ||
      !std::ranges::all_of(records, fits))
    return;
  std::vector<const Record*> joined = {records.data()};
  int most_shared = 0;
  for (size_t next = 0; next < joined.size(); ++next) {
    for (const Record& other : records) {
      const int shared =
          &other == joined[next] ? -1 : SharedDigits(*joined[next], other);
      most_shared = std::max(most_shared, shared);
      if (shared >= 0 && std::ranges::count(joined, &other) == 0)
        joined.push_back(&other);
    }
  }
  if (joined.size() < records.size() || most_shared < kFewestShared) return;
  for (Record& record : records)
    record.error =
        "it shares boxes with the grids beside it, so they seem to be one "
        "puzzle of overlapping grids; give that as one large grid, or "
        "`rules={}` checks each alone";
}

}  // namespace gavotte::sudoku::forms::importer

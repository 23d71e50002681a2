#include "sudoku/generate/classic_view.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "dlx/base/isa.h"

namespace gavotte::sudoku {
namespace {

struct Position {
  uint8_t houses[3];  // Its row, column and box,
  uint8_t places[3];  // and its place in each.
  uint8_t band;
  uint8_t stack;
};

constexpr auto kPositions = [] {
  std::array<Position, 81> positions = {};
  for (uint8_t row = 0; row < 9; ++row) {
    for (uint8_t column = 0; column < 9; ++column) {
      const uint8_t band = row / 3;
      const uint8_t stack = column / 3;
      const uint8_t box = 3 * band + stack;
      const uint8_t in_box = row % 3 * 3 + column % 3;
      positions[9 * row + column] = {
          {row, column, box}, {column, row, in_box}, band, stack};
    }
  }
  return positions;
}();

// Each of three bits, three times.
constexpr uint16_t kTripled[8] = {0, 07, 070, 077, 0700, 0707, 0770, 0777};

}  // namespace

void ClassicView::Reset(const Grid& solution, const Grid& clues) {
  std::memcpy(solution_, solution.data(), sizeof(solution_));
  std::memcpy(clues_, solution.data(), sizeof(clues_));
  for (auto* const sets : {&houses_with_, &digits_in_, &clues_in_}) {
    for (auto& kind : *sets) std::ranges::fill(kind, 0777);
  }
  int16_t in_column[9][9];
  int16_t in_box[9][9];
  Cell blanks[81];
  int num_blanks = 0;
  for (int row = 0; row < 9; ++row) {
    GAVOTTE_UNROLL
    for (int column = 0; column < 9; ++column) {
      const Cell cell = 9 * row + column;
      const int digit = solution_[cell] - 1;
      in_column[column][digit] = in_box[row / 3 * 3 + column / 3][digit] =
          static_cast<int16_t>(1 << row);
      column_of_[digit][row] = column;
      blanks[num_blanks] = cell;
      num_blanks += static_cast<int>(clues[cell] == 0);
    }
  }
  for (int house = 0; house < 9; ++house) {
    std::memcpy(&row_in_column_[house], in_column[house], sizeof(Rows));
    std::memcpy(&row_in_box_[house], in_box[house], sizeof(Rows));
  }
  for (int i = 0; i < num_blanks; ++i) Toggle(blanks[i], /*really=*/true);
}

void ClassicView::Restore(Cell cell, bool given) { Toggle(cell, given); }

PlainView::Finding ClassicView::Remove(Cell cell) {
  Toggle(cell, /*really=*/true);
  if (IsSingle(cell)) return PlainView::Finding::kForced;
  return IsInFreeChain(cell) ? PlainView::Finding::kFree
                             : PlainView::Finding::kUnknown;
}

GAVOTTE_INLINE void ClassicView::Toggle(Cell cell, bool really) {
  const Position at = kPositions[cell];
  const int digit = solution_[cell] - 1;
  const auto one = static_cast<unsigned>(really);
  clues_[cell] ^= (digit + 1) * one;
  GAVOTTE_UNROLL
  for (int kind = 0; kind < 3; ++kind) {
    houses_with_[kind][digit] ^= one << at.houses[kind];
    digits_in_[kind][at.houses[kind]] ^= one << digit;
    clues_in_[kind][at.houses[kind]] ^= one << at.places[kind];
  }
}

GAVOTTE_INLINE bool ClassicView::IsSingle(Cell cell) const {
  const Position at = kPositions[cell];
  const int digit = solution_[cell] - 1;
  const unsigned rows = houses_with_[0][digit];
  const unsigned columns = houses_with_[1][digit];
  const unsigned boxes = houses_with_[2][digit];
  // The places of each house that see a clue of the digit.
  const unsigned barred[3] = {
      columns | kTripled[boxes >> 3 * at.band & 7],
      rows | (boxes >> at.stack & 0111) * 7,
      kTripled[rows >> 3 * at.band & 7] | (columns >> 3 * at.stack & 7) * 0111};
  unsigned seen = 1U << digit;
  // A set that has all nine bits carries into the tenth.
  unsigned full = 0;
  GAVOTTE_UNROLL
  for (int kind = 0; kind < 3; ++kind) {
    seen |= digits_in_[kind][at.houses[kind]];
    full |= (barred[kind] | clues_in_[kind][at.houses[kind]] |
             1U << at.places[kind]) +
            1;
  }
  return (full | (seen + 1)) > 0777;
}

// Two digits swap within a row, so a chain is a set of rows. With each row, it
// has those where the other digit meets the column and the box of this one.
GAVOTTE_INLINE bool ClassicView::IsInFreeChain(Cell cell) const {
  const int digit = solution_[cell] - 1;
  Rows next[9];
  GAVOTTE_UNROLL
  for (int row = 0; row < 9; ++row) {
    const unsigned column = column_of_[digit][row];
    next[row] = row_in_column_[column] |
                row_in_box_[kPositions[9 * row + column].houses[2]];
  }
  const auto grow = [&next](Rows chain) {
    Rows grown = chain;
    GAVOTTE_UNROLL
    for (int row = 0; row < 9; ++row) {
      const auto bit = static_cast<int16_t>(1 << row);
      grown |= next[row] & ((chain & bit) == bit);
    }
    return grown;
  };
  const int row = kPositions[cell].houses[0];
  const Rows chain = grow(next[row] | static_cast<int16_t>(1 << row));
  Rows clues;
  std::memcpy(&clues, houses_with_[0], sizeof(clues));
  clues |= static_cast<int16_t>(houses_with_[0][digit]);
  const Rows is_free =
      (grow(chain) == (chain & ~clues)) &
      (Rows{0, 1, 2, 3, 4, 5, 6, 7} != static_cast<int16_t>(digit));
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(is_free);
  return (halves[0] | halves[1]) != 0;
}

}  // namespace gavotte::sudoku

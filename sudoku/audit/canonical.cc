// Each line gets a hash of its surroundings that no disguise changes. Only the
// arrangements that sort the lines by hash are compared, which is usually one,
// and the least of those, with digits numbered as they appear, is the form.

#include "sudoku/canonical.h"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "dlx/base/random.h"

namespace gavotte::sudoku {
namespace {

using base::Mix;

using Line = std::array<uint8_t, 9>;
using Square = std::array<Line, 9>;
using Hashes = std::array<uint64_t, 9>;

uint64_t HashOfGroup(const Hashes& lines, int group) {
  return Mix(lines[3 * group] + lines[3 * group + 1] + lines[3 * group + 2]);
}

// Returns those of the rows and of the columns. Transposing only swaps the two.
std::array<Hashes, 2> HashLines(const Square& square) {
  std::array<Hashes, 2> lines = {};
  Hashes boxes = {};
  std::array<uint64_t, 10> digits = {};
  for (int round = 0; round < 3; ++round) {
    std::array<Hashes, 2> placed;
    for (int side = 0; side < 2; ++side) {
      for (int i = 0; i < 9; ++i)
        placed[side][i] =
            Mix(lines[side][i] + HashOfGroup(lines[side], i / 3) + 1);
    }
    const Hashes old_boxes = boxes;
    const std::array<uint64_t, 10> old_digits = digits;
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        const int digit = square[row][column];
        if (digit == 0) continue;
        const int box = row / 3 * 3 + column / 3;
        const uint64_t clue = Mix(placed[0][row] + placed[1][column] +
                                  3 * old_boxes[box] + 5 * old_digits[digit]);
        lines[0][row] += clue;
        lines[1][column] += clue;
        boxes[box] += clue;
        digits[digit] += clue;
      }
    }
  }
  return lines;
}

// Whether `line` may come next, after the set `used`, of which `last` came
// last. Of equal lines in a group only the first may, since the rest add
// nothing.
bool MayComeNext(const Square& lines, const Hashes& hashes, uint32_t used,
                 int last, int line) {
  const auto is_used = [used](int other) { return (used >> other & 1) != 0; };
  const int group = line / 3;
  if (is_used(line)) return false;
  if (std::popcount(used) % 3 != 0) {
    if (group != last / 3) return false;
  } else {
    for (int other = 0; other < 3; ++other) {
      if (!is_used(3 * other) &&
          HashOfGroup(hashes, other) < HashOfGroup(hashes, group))
        return false;
    }
  }
  for (int other = 3 * group; other < 3 * group + 3; ++other) {
    if (is_used(other)) continue;
    if (hashes[other] < hashes[line] ||
        (other < line && lines[other] == lines[line]))
      return false;
  }
  return true;
}

class Arranger {
 public:
  Arranger() {
    for (Line& line : best_) line.fill(UINT8_MAX);
  }

  void Try(const Square& rows, const Square& columns, const Hashes& row_hashes,
           const Hashes& column_hashes) {
    rows_ = &rows;
    columns_ = &columns;
    row_hashes_ = &row_hashes;
    column_hashes_ = &column_hashes;
    next_rows_.assign(1 << 9, -1);
    PlaceColumns(0, 0);
  }

  const Square& best() const { return best_; }

 private:
  // The first holds how many there are.
  using Labels = std::array<uint8_t, 10>;

  void PlaceColumns(int position, uint32_t used) {
    if (position == 9) return PlaceRows(0, 0, 0, {});
    for (int column = 0; column < 9; ++column) {
      if (!MayComeNext(*columns_, *column_hashes_, used,
                       position > 0 ? order_[position - 1] : 0, column))
        continue;
      order_[position] = column;
      PlaceColumns(position + 1, used | 1 << column);
    }
  }

  // The rows placed so far equal those of `best_`.
  void PlaceRows(int position, uint32_t used, int last, const Labels& labels) {
    if (position == 9) return;
    for (uint32_t rows = NextRows(used, last); rows != 0; rows &= rows - 1) {
      const int row = std::countr_zero(rows);
      Labels extended = labels;
      Line line;
      for (int i = 0; i < 9; ++i) {
        const uint8_t digit = (*rows_)[row][order_[i]];
        if (digit != 0 && extended[digit] == 0) extended[digit] = ++extended[0];
        line[i] = digit != 0 ? extended[digit] : 0;
      }
      if (line > best_[position]) continue;
      if (line < best_[position]) {
        best_[position] = line;
        for (int later = position + 1; later < 9; ++later)
          best_[later].fill(UINT8_MAX);
      }
      PlaceRows(position + 1, used | 1 << row, row, extended);
    }
  }

  // Remembered, since a full grid asks the same for each of 1296 column orders.
  uint32_t NextRows(uint32_t used, int last) {
    int16_t& rows = next_rows_[used];
    if (rows >= 0) return rows;
    rows = 0;
    for (int row = 0; row < 9; ++row)
      rows |= MayComeNext(*rows_, *row_hashes_, used, last, row) ? 1 << row : 0;
    return rows;
  }

  const Square* rows_ = nullptr;
  const Square* columns_ = nullptr;
  const Hashes* row_hashes_ = nullptr;
  const Hashes* column_hashes_ = nullptr;
  std::vector<int16_t> next_rows_;
  std::array<int, 9> order_ = {};
  Square best_ = {};
};

}  // namespace

Grid CanonicalForm(const Grid& grid) {
  std::array<Square, 2> sides = {};
  for (int cell = 0; cell < 81; ++cell)
    sides[0][cell / 9][cell % 9] = sides[1][cell % 9][cell / 9] = grid[cell];
  const std::array<Hashes, 2> hashes = HashLines(sides[0]);
  const auto signature = [&](int side) {
    return HashOfGroup(hashes[side], 0) + HashOfGroup(hashes[side], 1) +
           HashOfGroup(hashes[side], 2);
  };
  Arranger arranger;
  for (int side = 0; side < 2; ++side) {
    if (signature(side) <= signature(1 - side))
      arranger.Try(sides[side], sides[1 - side], hashes[side],
                   hashes[1 - side]);
  }
  Grid form;
  form.reserve(81);
  for (const Line& line : arranger.best())
    form.insert(form.end(), line.begin(), line.end());
  return form;
}

}  // namespace gavotte::sudoku

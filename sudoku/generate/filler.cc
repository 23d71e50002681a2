#include "sudoku/generate/filler.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "sudoku/engines/cover.h"

namespace gavotte::sudoku {
namespace {

// None of these is for tuning: each decides which grid a seed gives.
constexpr int kBoxOrder[] = {0, 4, 8, 1, 5, 6, 2, 3, 7};
constexpr int kSweeps = 3;
constexpr int kChangedBoxesWhenStalled = 4;
constexpr uint64_t kNodesBeforeExactCover = 4096;

using Candidates = std::array<DigitSet, 81>;

constexpr Cell CellOfBox(int box, int i) {
  return box / 3 * 27 + box % 3 * 3 + i / 3 * 9 + i % 3;
}
constexpr DigitSet DropLowest(DigitSet set) { return set & (set - 1); }

// The candidates of each row of a box, and then of each column.
using Lines = std::array<DigitSet, 6>;
inline Lines LinesOf(const std::array<DigitSet, 9>& box) {
  Lines lines = {};
  for (int i = 0; i < 9; ++i) {
    lines[i / 3] |= box[i];
    lines[3 + i % 3] |= box[i];
  }
  return lines;
}

// Propagates singles and locked candidates box by box.
class Board {
 public:
  Board() {
    cells_.fill(AllDigits(9));
    for (Lines& lines : lines_) lines.fill(AllDigits(9));
  }

  DigitSet at(Cell cell) const { return cells_[cell]; }

  void Restrict(Cell cell, DigitSet digits) {
    const int box = cell / 27 * 3 + cell % 9 / 3;
    cells_[cell] &= digits;
    lines_[box] = LinesOf(CellsOf(box));
    Disturb(box);
  }

  // Returns the number of boxes whose lines changed, or -1 at a dead end.
  int Sweep() {
    int changed = 0;
    for (const int box : kBoxOrder) {
      if ((disturbed_ >> box & 1) == 0) continue;
      const Lines before = lines_[box];
      if (!Visit(box)) return -1;
      changed += lines_[box] != before ? 1 : 0;
    }
    return changed;
  }

 private:
  std::array<DigitSet, 9> CellsOf(int box) const {
    std::array<DigitSet, 9> cells = {};
    const Cell corner = CellOfBox(box, 0);
    for (int i = 0; i < 9; ++i) cells[i] = cells_[corner + CellOfBox(0, i)];
    return cells;
  }

  // The boxes of its band and stack need another visit.
  void Disturb(int box) { disturbed_ |= 07 << box / 3 * 3 | 0111 << box % 3; }

  // The digits that the other two boxes of the band or stack leave each line.
  Lines LeftFor(int box) const {
    const int band = box / 3 * 3;
    const int others[2][2] = {{band + (box + 1) % 3, band + (box + 2) % 3},
                              {(box + 3) % 9, (box + 6) % 9}};
    Lines left = {};
    for (int i = 0; i < 6; ++i) {
      const Lines& a = lines_[others[i / 3][0]];
      const Lines& b = lines_[others[i / 3][1]];
      const int p = i / 3 * 3 + (i + 1) % 3;
      const int q = i / 3 * 3 + (i + 2) % 3;
      left[i] = (a[p] & b[q]) | (a[q] & b[p]);
    }
    return left;
  }

  bool Visit(int box) {
    const std::array<DigitSet, 9> before = CellsOf(box);
    const Lines left = LeftFor(box);
    std::array<DigitSet, 9> cells = before;
    DigitSet once = 0;
    DigitSet twice = 0;
    for (int i = 0; i < 9; ++i) {
      cells[i] &= left[i / 3] & left[3 + i % 3];
      twice |= once & cells[i];
      once |= cells[i];
    }
    DigitSet placed = 0;
    DigitSet clashes = 0;
    std::array<DigitSet, 9> singles = {};
    for (int i = 0; i < 9; ++i) {
      const DigitSet hidden = cells[i] & ~twice;
      cells[i] &= ~twice | -DigitSet{hidden == 0};
      singles[i] = cells[i] & -DigitSet{DropLowest(cells[i]) == 0};
      clashes |= placed & singles[i];
      placed |= singles[i];
    }
    bool alive = clashes == 0;
    const Cell corner = CellOfBox(box, 0);
    for (int i = 0; i < 9; ++i) {
      cells[i] = (cells[i] & ~placed) | singles[i];
      cells_[corner + CellOfBox(0, i)] = cells[i];
      alive &= cells[i] != 0;
    }
    const Lines lines = lines_[box] = LinesOf(cells);
    disturbed_ &= ~(1 << box);
    if (cells != before) Disturb(box);
    return alive && (lines[0] | lines[1] | lines[2]) == AllDigits(9);
  }

  Candidates cells_;
  std::array<Lines, 9> lines_;
  int disturbed_ = 0777;
};

// The last cell of two candidates with the most open cells in its houses, where
// those of two count double. Failing that, the first that has fewest. -1 if no
// cell is open.
Cell ChooseCell(const Board& board) {
  std::array<int, 27> houses = {};
  std::array<int, 81> weights = {};
  for (Cell cell = 0; cell < 81; ++cell) {
    const DigitSet rest = DropLowest(board.at(cell));
    weights[cell] = rest == 0 ? 0 : DropLowest(rest) == 0 ? 2 : 1;
  }
  for (int house = 0; house < 9; ++house) {
    for (int i = 0; i < 9; ++i) {
      houses[house] += weights[9 * house + i];
      houses[9 + house] += weights[house + 9 * i];
      houses[18 + house] += weights[CellOfBox(house, i)];
    }
  }
  Cell best = -1;
  int most = 0;
  for (Cell cell = 0; cell < 81; ++cell) {
    if (weights[cell] != 2) continue;
    const int score = houses[cell / 9] + houses[9 + cell % 9] +
                      houses[18 + cell / 27 * 3 + cell % 9 / 3];
    if (score >= most) best = cell;
    most = std::max(most, score);
  }
  int fewest = best >= 0 ? 2 : 10;
  for (Cell cell = 0; cell < 81 && fewest > 3; ++cell) {
    const int count = std::popcount(board.at(cell));
    if (count > 1 && count < fewest) {
      best = cell;
      fewest = count;
    }
  }
  return best;
}

enum class Filling : uint8_t { kDone, kDeadEnd, kOutOfNodes };

Filling Fill(Board& board, uint64_t& nodes_left) {
  for (;;) {
    int changed = 0;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
      changed = board.Sweep();
      if (changed < 0) return Filling::kDeadEnd;
    }
    if (changed > kChangedBoxesWhenStalled) continue;
    const Cell cell = ChooseCell(board);
    if (cell < 0 && changed == 0) return Filling::kDone;
    if (cell < 0) continue;

    const DigitSet others = DropLowest(board.at(cell));
    Board guess = board;
    guess.Restrict(cell, ~others);
    if (nodes_left-- == 0) return Filling::kOutOfNodes;
    if (const Filling end = Fill(guess, nodes_left); end != Filling::kDeadEnd) {
      board = guess;
      return end;
    }
    if (nodes_left-- == 0) return Filling::kOutOfNodes;
    board.Restrict(cell, others);
  }
}

}  // namespace

CheckResult FillClassicGrid(const Puzzle& puzzle, const dlx::Limits& limits) {
  Board board;
  for (Cell cell = 0; cell < 81; ++cell) {
    if (puzzle.clues[cell] != 0) board.Restrict(cell, puzzle.Allowed(cell));
  }
  uint64_t nodes_left = std::min(limits.max_nodes, kNodesBeforeExactCover);
  const Filling end = Fill(board, nodes_left);
  if (end == Filling::kOutOfNodes &&
      limits.max_nodes > kNodesBeforeExactCover) {
    return engines::CoverSearcher({.max_solutions = 1}, dlx::Engine::kAuto)
        .SearchTimed(puzzle, limits);
  }
  CheckResult result;
  for (Cell cell = 0; cell < 81 && end == Filling::kDone; ++cell) {
    result.solution.push_back(std::bit_width(board.at(cell)));
  }
  return result;
}

}  // namespace gavotte::sudoku

#include "sudoku/generate/filler.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "dlx/base/isa.h"
#include "sudoku/engines/methods/cover_solvers.h"

namespace gavotte::sudoku {
namespace {

// None of these is for tuning: each decides which grid a seed gives.
constexpr int kBoxOrder[] = {0, 4, 8, 1, 5, 6, 2, 3, 7};
constexpr int kSweeps = 3;
constexpr int kChangedBoxesWhenStalled = 4;
constexpr uint64_t kNodesBeforeExactCover = 4096;

// A number for each of eight grids. A comparison gives -1 where it holds.
constexpr int kGrids = 8;
using Lanes = int16_t __attribute__((vector_size(2 * kGrids)));
using Boards = std::array<Lanes, 81>;  // The candidates of each cell.
// The candidates of each row of a box, and then of each column.
using Lines = std::array<Lanes, 6>;

constexpr Cell CellOfBox(int box, int i) {
  return box / 3 * 27 + box % 3 * 3 + i / 3 * 9 + i % 3;
}
inline Lanes DropLowest(Lanes set) { return set & (set - 1); }

inline Lines LinesOf(const Lanes* corner) {
  Lines lines = {};
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) {
    lines[i / 3] |= corner[CellOfBox(0, i)];
    lines[3 + i % 3] |= corner[CellOfBox(0, i)];
  }
  return lines;
}

// The digits that the other two boxes of the band or stack leave for each line.
inline Lines LeftFor(int box, const Lines* lines) {
  const int band = box / 3 * 3;
  const int others[2][2] = {{band + (box + 1) % 3, band + (box + 2) % 3},
                            {(box + 3) % 9, (box + 6) % 9}};
  Lines left = {};
  GAVOTTE_UNROLL
  for (int i = 0; i < 6; ++i) {
    const Lines& a = lines[others[i / 3][0]];
    const Lines& b = lines[others[i / 3][1]];
    const int p = i / 3 * 3 + (i + 1) % 3;
    const int q = i / 3 * 3 + (i + 2) % 3;
    left[i] = (a[p] & b[q]) | (a[q] & b[p]);
  }
  return left;
}

// Applies locked candidates, hidden singles and naked singles to a box. The
// result is not 0 at a dead end.
inline Lanes Visit(Lanes* corner, const Lines& left) {
  Lanes cells[9];
  Lanes once = {};
  Lanes twice = {};
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) {
    cells[i] = corner[CellOfBox(0, i)] & left[i / 3] & left[3 + i % 3];
    twice |= once & cells[i];
    once |= cells[i];
  }
  Lanes faults = {};
  Lanes placed = {};
  Lanes singles[9];
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) {
    cells[i] &= ~twice | ((cells[i] & ~twice) == 0);
    singles[i] = cells[i] & (DropLowest(cells[i]) == 0);
    faults |= placed & singles[i];
    placed |= singles[i];
  }
  Lanes present = {};
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) {
    const Lanes cell = corner[CellOfBox(0, i)] =
        (cells[i] & ~placed) | singles[i];
    faults |= cell == 0;
    present |= cell;
  }
  return faults | (present ^ 0x1ff);
}

struct Round {
  Lanes dead = {};
  Lanes changed_boxes = {};  // Whose lines the last sweep changed.
};

Round Propagate(Boards& boards) {
  Lines lines[9];
  for (int box = 0; box < 9; ++box)
    lines[box] = LinesOf(&boards[CellOfBox(box, 0)]);
  Round round;
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    round.changed_boxes = Lanes{};
    for (const int box : kBoxOrder) {
      Lanes* const corner = &boards[CellOfBox(box, 0)];
      round.dead |= Visit(corner, LeftFor(box, lines));
      const Lines after = LinesOf(corner);
      Lanes change = {};
      GAVOTTE_UNROLL
      for (int i = 0; i < 6; ++i) change |= after[i] ^ lines[box][i];
      round.changed_boxes -= change != 0;
      lines[box] = after;
    }
  }
  return round;
}

// The last cell of two candidates with the most open cells in its houses, where
// those of two count double. Failing that, the first with fewest candidates.
// -1 if no cell is open.
Lanes ChooseCells(const Boards& boards) {
  Boards counts;
  Lanes houses[27] = {};
  for (int row = 0; row < 9; ++row) {
    GAVOTTE_UNROLL
    for (int column = 0; column < 9; ++column) {
      const Lanes set = boards[9 * row + column];
      const Lanes threes = (set & 0111) + (set >> 1 & 0111) + (set >> 2 & 0111);
      const Lanes count = counts[9 * row + column] =
          (threes & 7) + (threes >> 3 & 7) + (threes >> 6);
      for (const int house : {row, 9 + column, 18 + row / 3 * 3 + column / 3})
        houses[house] -= (count > 1) + (count == 2);
    }
  }
  Lanes best = {};
  Lanes chosen = Lanes{} - 1;
  for (int row = 0; row < 9; ++row) {
    GAVOTTE_UNROLL
    for (int column = 0; column < 9; ++column) {
      const auto cell = static_cast<int16_t>(9 * row + column);
      const Lanes score = houses[row] + houses[9 + column] +
                          houses[18 + row / 3 * 3 + column / 3];
      const Lanes pair = counts[cell] == 2;
      const Lanes rank =
          (counts[cell] > 1) & (10 - counts[cell] + (pair & score));
      chosen = rank - pair > best ? Lanes{} + cell : chosen;
      best = rank > best ? rank : best;
    }
  }
  return chosen;
}

// Backtracking on eight grids in step.
class Filler {
 public:
  explicit Filler(const dlx::Limits& limits) : limits_(limits) {}

  void Fill(std::span<const Puzzle* const> puzzles,
            std::span<CheckResult> results) {
    history_.clear();
    for (size_t lane = 0; lane < puzzles.size(); ++lane) {
      searches_[lane] = {puzzles[lane], &results[lane]};
      for (Cell cell = 0; cell < 81 && puzzles[lane] != nullptr; ++cell)
        boards_[cell][lane] = puzzles[lane]->Allowed(cell);
    }
    while (std::ranges::any_of(searches_, &Search::puzzle)) {
      const Round round = Propagate(boards_);
      const Lanes cells = ChooseCells(boards_);
      history_.push_back(boards_);
      for (int lane = 0; lane < kGrids; ++lane) {
        if (searches_[lane].puzzle == nullptr) continue;
        if (round.dead[lane] != 0) {
          Backtrack(lane);
        } else if (cells[lane] >= 0) {
          if (round.changed_boxes[lane] <= kChangedBoxesWhenStalled)
            Guess(lane, cells[lane]);
        } else if (round.changed_boxes[lane] == 0) {
          Finish(lane);
        }
      }
    }
  }

 private:
  struct Search {
    const Puzzle* puzzle = nullptr;  // Null once it has ended.
    CheckResult* result = nullptr;
    std::vector<std::pair<size_t, Cell>> guesses;  // With their rounds.
    uint64_t nodes = 0;
  };

  void Guess(int lane, Cell cell) {
    if (!SpendNode(searches_[lane])) return;
    searches_[lane].guesses.emplace_back(history_.size() - 1, cell);
    boards_[cell][lane] &= -boards_[cell][lane];
  }

  void Backtrack(int lane) {
    Search& search = searches_[lane];
    if (search.guesses.empty() || !SpendNode(search)) {
      search.puzzle = nullptr;
      return;
    }
    const auto [round, guessed] = search.guesses.back();
    search.guesses.pop_back();
    for (Cell cell = 0; cell < 81; ++cell)
      boards_[cell][lane] = history_[round][cell][lane];
    boards_[guessed][lane] = DropLowest(boards_[guessed])[lane];
  }

  void Finish(int lane) {
    for (const Lanes& cell : boards_)
      searches_[lane].result->solution.push_back(
          std::bit_width<DigitSet>(cell[lane]));
    searches_[lane].puzzle = nullptr;
  }

  bool SpendNode(Search& search) const {
    if (search.nodes++ < std::min(limits_.max_nodes, kNodesBeforeExactCover))
      return true;
    if (limits_.max_nodes > kNodesBeforeExactCover) {
      *search.result = engines::CoverSolvers().Search(
          *search.puzzle, /*max_solutions=*/1, dlx::Engine::kAuto, limits_);
    }
    search.puzzle = nullptr;
    return false;
  }

  dlx::Limits limits_;
  Boards boards_ = {};
  std::vector<Boards> history_;  // After each round.
  std::array<Search, kGrids> searches_;
};

}  // namespace

void FillClassicGrids(std::span<const Puzzle* const> puzzles,
                      const dlx::Limits& limits,
                      std::vector<CheckResult>& results) {
  results.assign(puzzles.size(), {});
  Filler filler(limits);
  for (size_t at = 0; at < puzzles.size(); at += kGrids) {
    const size_t count = std::min<size_t>(kGrids, puzzles.size() - at);
    filler.Fill(puzzles.subspan(at, count), {&results[at], count});
  }
}

}  // namespace gavotte::sudoku

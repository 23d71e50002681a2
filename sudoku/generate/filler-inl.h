// The search behind filler.h, which is compiled for each width of vector.

#ifndef SUDOKU_GENERATE_FILLER_INL_H_
#define SUDOKU_GENERATE_FILLER_INL_H_

namespace gavotte::sudoku::filler::GAVOTTE_TARGET {

// None of these is for tuning: each decides which grid a seed gives.
inline constexpr int kBoxOrder[] = {0, 4, 8, 1, 5, 6, 2, 3, 7};
inline constexpr int kSweeps = 3;
inline constexpr int kChangedBoxesWhenStalled = 4;
inline constexpr uint64_t kNodesBeforeExactCover = 4096;

// By the clue, or 0.
inline constexpr int16_t kAllowed[10] = {0x1ff, 1,  2,  4,   8,
                                         16,    32, 64, 128, 256};

// A number for each of several grids. A comparison gives -1 where it holds.
inline constexpr int kGrids = GAVOTTE_VECTOR_BYTES / 2;
using Lanes = int16_t __attribute__((vector_size(2 * kGrids)));
// The alignment is spelled out for the code that allocates them, which lies
// outside the target region.
struct alignas(sizeof(Lanes)) Boards {
  Lanes cells[81];  // Their candidates.
};
// The candidates of each row of a box, and then of each column.
struct Lines {
  Lanes digits[6];
};

constexpr Cell CellOfBox(int box, int i) {
  return box / 3 * 27 + box % 3 * 3 + i / 3 * 9 + i % 3;
}
GAVOTTE_INLINE Lanes DropLowest(Lanes set) { return set & (set - 1); }

GAVOTTE_INLINE Lanes CountDigits(Lanes set) {
  // It sums the bits in twos, and then in fours. The product adds those up in
  // its top four bits.
  using Unsigned = uint16_t __attribute__((vector_size(sizeof(Lanes))));
  const Lanes twos = set - (set >> 1 & 0x55);
  const Lanes fours = (twos & 0x133) + (twos >> 2 & 0x33);
  return Lanes(Unsigned(fours) * 0x1110 >>
               12);  // NOLINT(google-readability-casting)
}

GAVOTTE_INLINE Lines LinesOf(const Lanes* corner) {
  Lines lines = {};
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) {
    lines.digits[i / 3] |= corner[CellOfBox(0, i)];
    lines.digits[3 + i % 3] |= corner[CellOfBox(0, i)];
  }
  return lines;
}

// The digits that the other two boxes of the band or stack leave for each line.
GAVOTTE_INLINE Lines LeftFor(int box, const Lines* lines) {
  static constexpr uint8_t kOthers[9][2][2] = {
      {{1, 2}, {3, 6}}, {{0, 2}, {4, 7}}, {{0, 1}, {5, 8}},
      {{4, 5}, {0, 6}}, {{3, 5}, {1, 7}}, {{3, 4}, {2, 8}},
      {{7, 8}, {0, 3}}, {{6, 8}, {1, 4}}, {{6, 7}, {2, 5}}};
  const auto& others = kOthers[box];
  Lines left = {};
  GAVOTTE_UNROLL
  for (int i = 0; i < 6; ++i) {
    const Lanes* const a = lines[others[i / 3][0]].digits;
    const Lanes* const b = lines[others[i / 3][1]].digits;
    const int p = i / 3 * 3 + (i + 1) % 3;
    const int q = i / 3 * 3 + (i + 2) % 3;
    left.digits[i] = (a[p] & b[q]) | (a[q] & b[p]);
  }
  return left;
}

// Applies locked candidates, hidden singles and naked singles to a box. The
// result is not 0 at a dead end.
GAVOTTE_INLINE Lanes Visit(Lanes* corner, const Lines& left) {
  Lanes cells[9];
  Lanes once = {};
  Lanes twice = {};
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) {
    cells[i] =
        corner[CellOfBox(0, i)] & left.digits[i / 3] & left.digits[3 + i % 3];
    twice |= once & cells[i];
    once |= cells[i];
  }
  Lanes faults = {};
  Lanes placed = {};
  Lanes singles[9];
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) {
    const Lanes hidden = cells[i] & ~twice;
    cells[i] = hidden != 0 ? hidden : cells[i];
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

// Faults never heal, so only the last sweep need report.
GAVOTTE_INLINE Round Sweep(Boards& boards, Lines* lines) {
  Round round;
  GAVOTTE_ROLLED
  for (const int box : kBoxOrder) {
    Lanes* const corner = &boards.cells[CellOfBox(box, 0)];
    round.dead |= Visit(corner, LeftFor(box, lines));
    const Lines after = LinesOf(corner);
    Lanes change = {};
    GAVOTTE_UNROLL
    for (int i = 0; i < 6; ++i) {
      change |= after.digits[i] ^ lines[box].digits[i];
      lines[box].digits[i] = after.digits[i];
    }
    round.changed_boxes -= change != 0;
  }
  return round;
}

inline Round Propagate(Boards& boards) {
  Lines lines[9];
  for (int box = 0; box < 9; ++box)
    lines[box] = LinesOf(&boards.cells[CellOfBox(box, 0)]);
  for (int sweep = 1; sweep < kSweeps; ++sweep) Sweep(boards, lines);
  return Sweep(boards, lines);
}

// The last cell of two candidates with the most open cells in its houses, where
// those of two count double. Failing that, the first with fewest candidates.
// -1 if no cell is open.
inline Lanes ChooseCells(const Boards& boards) {
  Boards counts;  // NOLINT(*-member-init)
  Lanes rows[9] = {};
  Lanes columns[9] = {};
  Lanes boxes[3][3] = {};
  GAVOTTE_ROLLED
  for (int row = 0; row < 9; ++row) {
    Lanes triads[3] = {};
    GAVOTTE_UNROLL
    for (int column = 0; column < 9; ++column) {
      const Lanes count = counts.cells[9 * row + column] =
          CountDigits(boards.cells[9 * row + column]);
      const Lanes weight = (count > 1) + (count == 2);
      triads[column / 3] -= weight;
      columns[column] -= weight;
    }
    rows[row] = triads[0] + triads[1] + triads[2];
    GAVOTTE_UNROLL
    for (int stack = 0; stack < 3; ++stack)
      boxes[row / 3][stack] += triads[stack];
  }
  // The greatest key wins. Above its lowest seven bits, which tell the cell, a
  // pair has 16 more than its score, and another cell 10 less its candidates.
  Lanes best = {};
  Lanes cell = {};
  GAVOTTE_ROLLED
  for (int row = 0; row < 9; ++row) {
    GAVOTTE_UNROLL
    for (int column = 0; column < 9; ++column) {
      const Lanes count = counts.cells[9 * row + column];
      const Lanes score =
          rows[row] + 16 + boxes[row / 3][column / 3] + columns[column];
      const Lanes key =
          (count > 1) & (count == 2 ? (score << 7) + cell
                                    : 11 * 128 - 1 - (count << 7) - cell);
      best = key > best ? key : best;
      cell += 1;
    }
  }
  const Lanes chosen = (best ^ (best < 16 * 128)) & 127;
  return chosen | (best == 0);
}

// Backtracking on several grids in step. A lane that ends takes up the next.
class Filler {
 public:
  explicit Filler(const dlx::Limits& limits) : limits_(limits) {}

  void Fill(std::span<const Puzzle* const> puzzles,
            std::span<CheckResult> results) {
    for (size_t next = 0;;) {
      for (int lane = 0; lane < kGrids && next < puzzles.size(); ++lane) {
        if (searches_[lane].puzzle != nullptr) continue;
        Begin(lane, *puzzles[next], results[next]);
        ++next;
      }
      if (std::ranges::none_of(searches_, &Search::puzzle)) return;
      RunRound();
    }
  }

 private:
  struct Search {
    const Puzzle* puzzle = nullptr;  // Null once it has ended.
    CheckResult* result = nullptr;
    std::vector<std::pair<size_t, Cell>> guesses;  // With their rounds.
    uint64_t nodes = 0;
  };

  void Begin(int lane, const Puzzle& puzzle, CheckResult& result) {
    Search& search = searches_[lane];
    search.puzzle = &puzzle;
    search.result = &result;
    search.guesses.clear();
    search.nodes = 0;
    const uint8_t* const clues = puzzle.clues.data();
    for (Cell cell = 0; cell < 81; ++cell)
      boards_.cells[cell][lane] = kAllowed[clues[cell]];
  }

  void RunRound() {
    const Round round = Propagate(boards_);
    const Lanes cells = ChooseCells(boards_);
    Remember();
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

  // Adds the boards to the history, over the oldest if no guess needs those.
  void Remember() {
    const size_t size = history_.size();
    const auto needs_oldest = [&](const Search& search) {
      return search.puzzle != nullptr && !search.guesses.empty() &&
             search.guesses[0].first + size == rounds_;
    };
    if (std::ranges::any_of(searches_, needs_oldest)) {
      // Whatever the round, its remainder finds the same boards in both halves.
      history_.resize(2 * size);
      std::copy_n(history_.data(), size, history_.data() + size);
    }
    After(rounds_++) = boards_;
  }
  Boards& After(size_t round) {
    return history_[round & (history_.size() - 1)];
  }

  void Guess(int lane, Cell cell) {
    if (!SpendNode(searches_[lane])) return;
    searches_[lane].guesses.emplace_back(rounds_ - 1, cell);
    boards_.cells[cell][lane] &= -boards_.cells[cell][lane];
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
      boards_.cells[cell][lane] = After(round).cells[cell][lane];
    boards_.cells[guessed][lane] = DropLowest(boards_.cells[guessed])[lane];
  }

  void Finish(int lane) {
    Grid solution(81);
    for (Cell cell = 0; cell < 81; ++cell)
      solution[cell] =
          std::countr_zero<DigitSet>(boards_.cells[cell][lane]) + 1;
    searches_[lane].result->solution = std::move(solution);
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
  size_t rounds_ = 0;
  // A ring, whose size is a power of two.
  std::vector<Boards> history_ = std::vector<Boards>(1);
  std::array<Search, kGrids> searches_;
};

}  // namespace gavotte::sudoku::filler::GAVOTTE_TARGET

#endif  // SUDOKU_GENERATE_FILLER_INL_H_

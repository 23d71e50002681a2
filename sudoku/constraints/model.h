// The primitives of one puzzle, and the calls by which rules add them.

#ifndef SUDOKU_CONSTRAINTS_MODEL_H_
#define SUDOKU_CONSTRAINTS_MODEL_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "sudoku/board.h"
#include "sudoku/constraints/nfa.h"
#include "sudoku/constraints/primitives.h"

namespace gavotte::sudoku::internal {

using Relation = std::function<bool(int first, int second)>;

class Model {
 public:
  // It begins with the board's own houses. The board must outlive it.
  explicit Model(const Board& board);

  // For the rules, which speak of the digits' values. A cell may occur more
  // than once, except among cells that must differ.

  void set_origin(int origin) { origin_ = origin; }
  void Restrict(Cell cell, const std::function<bool(int value)>& allows);
  void Contradict() { Keep(board_.cells()[0], 0); }
  void MakePeers(std::span<const Cell> cells);
  // Cells that differ. They are a house only if they are as many as the digits.
  void AddHouse(House house);
  void AddDistinct(std::vector<Cell> cells);
  void AddCage(std::vector<Cell> cells, int sum);
  // Cells that differ, and whose digits form one of the sets.
  void AddSets(std::vector<Cell> cells, std::vector<DigitSet> sets);
  // The same for all sets that pass a test of their values, in rising order.
  void AddSets(std::vector<Cell> cells,
               const std::function<bool(std::span<const int>)>& allows);
  void AddPair(Cell first, Cell second, const Relation& allows);
  // For cells of which any two are such a pair. If that makes them differ, the
  // sets of digits that they can hold tell more than the pairs alone.
  void AddSetsOfPairs(const std::vector<Cell>& cells, const Relation& allows);
  void AddLinear(std::vector<Linear::Term> terms, int total);
  void AddEqualSums(const std::vector<std::vector<Cell>>& groups);
  void AddAutomaton(std::vector<Cell> cells, const Transition& next);
  // One for each of the lines, which are of one length.
  void AddAutomata(const std::vector<std::vector<Cell>>& lines,
                   const Transition& next);
  // For groups of so many cells.
  void AddNfa(const std::vector<Cell>& cells,
              const std::vector<int>& group_sizes, const Nfa& nfa);
  // `lower(i)` adds what branch i requires.
  void AddAnyOf(int num_branches, const std::function<void(int)>& lower);
  // A helper is a cell beyond the board's. The board's digits must determine
  // it, or solutions would be counted twice.
  Cell AddHelper();
  // What `lower` adds is in force even if it serves one branch alone. So it may
  // only define helpers.
  void Define(const std::function<void()>& lower);
  // Defines a helper whose value is the last state of `next`. That may fail
  // only on grids that break the rules so far.
  Cell AddFunction(std::vector<Cell> cells, const Transition& next);
  // Call it after the last rule.
  void Finish();

  // For the engines.

  const Board& board() const { return board_; }

  int num_digits() const { return board_.num_digits(); }
  int num_cells() const { return static_cast<int>(allowed_.size()); }
  // A hole may hold only the first digit.
  DigitSet allowed(Cell cell) const { return allowed_[cell]; }
  // Likewise, and going by the puzzle's clues and marks.
  DigitSet allowed(Cell cell, const Puzzle& puzzle) const {
    return cell < board_.num_cells() && !board_.is_hole(cell)
               ? allowed_[cell] & puzzle.Allowed(cell)
               : allowed_[cell];
  }
  // All cells that are known to differ from this one, in order.
  const std::vector<Cell>& peers(Cell cell) const { return peers_[cell]; }
  const std::vector<Cell>& peers_on_board(Cell cell) const {
    return (board_peers_.empty() ? peers_ : board_peers_)[cell];
  }
  bool ArePeers(Cell a, Cell b) const {
    return are_peers_[a * stride_ + b] != 0;
  }
  bool AreAllPeers(std::span<const Cell> cells) const;

  const std::vector<House>& houses() const { return houses_; }
  int origin_of_house(int index) const { return house_origins_[index]; }
  // `allowed` and `peers` sum these two up.
  const std::vector<Restriction>& restrictions() const { return restrictions_; }
  const std::vector<Peers>& peer_groups() const { return peer_groups_; }
  const std::vector<Distinct>& distincts() const { return distincts_; }
  const std::vector<Linear>& linears() const { return linears_; }
  const std::vector<Pair>& pairs() const { return pairs_; }
  const std::vector<Automaton>& automata() const { return automata_; }
  const std::vector<AnyOf>& choices() const { return choices_; }

  // Then it is incomplete. The bound holds the memory and time that any one
  // puzzle can ask for.
  bool is_too_large() const { return bulk_ > kMostBulk; }

 private:
  static constexpr int64_t kMostBulk = 10'000'000;

  void GiveUp() { bulk_ += kMostBulk + 1; }
  void Keep(Cell cell, DigitSet digits);
  void NotePeers(std::span<const Cell> cells);
  void Add(Distinct distinct);
  void Add(Automaton automaton);
  std::optional<Automaton> TryUnroll(std::vector<Cell> cells,
                                     const Transition& next,
                                     int64_t most_moves);

  const Board& board_;
  int origin_ = kFromBoard;
  AnyOf::Branch* branch_ = nullptr;  // The one that is being lowered.
  // About as many entries as the primitives have once they are unrolled.
  int64_t bulk_ = 0;
  int64_t moves_left_;  // For unrolling automata.
  std::vector<DigitSet> allowed_;
  int stride_;
  std::vector<uint8_t> are_peers_;
  std::vector<std::vector<Cell>> peers_;
  std::vector<std::vector<Cell>> board_peers_;  // Only if there are helpers.
  std::vector<House> houses_;
  std::vector<int> house_origins_;
  std::set<std::pair<House::Kind, int>> house_names_;
  std::vector<Restriction> restrictions_;
  std::vector<Peers> peer_groups_;
  std::vector<Distinct> distincts_;
  std::vector<Linear> linears_;
  std::vector<Pair> pairs_;
  std::vector<Automaton> automata_;
  std::vector<AnyOf> choices_;
};

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_MODEL_H_

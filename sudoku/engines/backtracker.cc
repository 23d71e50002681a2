// The baseline engine: backtracking with forward checking, on the cell with the
// fewest candidates (Haralick and Elliott, "Increasing tree search efficiency
// for constraint satisfaction problems", 1980). It deduces nothing else.

#include <algorithm>
#include <bit>
#include <utility>
#include <variant>
#include <vector>

#include "dlx/base/scheduler.h"
#include "dlx/base/watchdog.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/engines/table.h"

namespace gavotte::sudoku::engines {
namespace {

// A grid whose placements can be taken back.
class PartialGrid {
 public:
  explicit PartialGrid(const Puzzle& puzzle)
      : rules_(puzzle.rules),
        model_(internal::RuleSet::Of(rules_).model()),
        grid_(model_.num_cells()) {
    for (Cell cell = 0; cell < model_.num_cells(); ++cell) {
      candidates_.push_back(model_.allowed(cell, puzzle));
    }
    watchers_.resize(grid_.size());
    for (const internal::Distinct& distinct : model_.distincts()) {
      for (const Cell cell : distinct.cells)
        watchers_[cell].emplace_back(&distinct);
    }
    for (const internal::Linear& linear : model_.linears()) {
      for (const auto& term : linear.terms)
        watchers_[term.cell].emplace_back(&linear);
    }
    for (const internal::Pair& pair : model_.pairs()) {
      for (const Cell cell : {pair.first, pair.second})
        watchers_[cell].emplace_back(&pair);
    }
    for (const internal::AnyOf& choice : model_.choices())
      choices_.push_back(Unroll(choice, model_.num_digits()));
    for (const auto* automata :
         {&model_.automata(), &std::as_const(choices_)}) {
      for (const internal::Automaton& automaton : *automata) {
        for (const Cell cell : automaton.cells)
          watchers_[cell].emplace_back(&automaton);
      }
    }
  }

  // Without helpers, and with blank holes.
  Grid Solution() const {
    Grid solution(rules_.num_cells());
    for (const Cell cell : rules_.board().cells()) solution[cell] = grid_[cell];
    return solution;
  }
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  size_t mark() const { return struck_.size(); }

  // Returns false if that breaks a rule or leaves some cell no candidate.
  bool Place(Cell cell, int digit) {
    const DigitSet bit = DigitBit(digit);
    grid_[cell] = digit;
    if ((candidates_[cell] & bit) == 0) return false;
    for (const Primitive& primitive : watchers_[cell]) {
      if (!std::visit([this](const auto* one) { return CanHold(*one); },
                      primitive))
        return false;
    }
    for (const Cell peer : model_.peers(cell)) {
      if (grid_[peer] != 0 || (candidates_[peer] & bit) == 0) continue;
      struck_.push_back(peer);
      candidates_[peer] &= ~bit;
      if (candidates_[peer] == 0) return false;
    }
    return true;
  }

  // Takes back the last placement, if it was in `cell`.
  void Clear(Cell cell, size_t mark) {
    for (; struck_.size() > mark; struck_.pop_back()) {
      candidates_[struck_.back()] |= DigitBit(grid_[cell]);
    }
    grid_[cell] = 0;
  }

  // The blank with fewest candidates, or -1 if the grid is full.
  Cell NarrowestBlank() const {
    Cell best = -1;
    int fewest = kMaxSize + 1;
    for (Cell cell = 0; cell < model_.num_cells() && fewest > 1; ++cell) {
      if (grid_[cell] == 0 && std::popcount(candidates_[cell]) < fewest) {
        best = cell;
        fewest = std::popcount(candidates_[cell]);
      }
    }
    return best;
  }

 private:
  using Primitive =
      std::variant<const internal::Distinct*, const internal::Linear*,
                   const internal::Pair*, const internal::Automaton*>;

  // These take a blank for any digit.

  bool CanHold(const internal::Distinct& distinct) const {
    DigitSet placed = 0;
    int missing = distinct.sum;
    int blanks = 0;
    for (const Cell cell : distinct.cells) {
      placed |= DigitSet{1} << grid_[cell] >> 1;
      missing -= grid_[cell];
      blanks += grid_[cell] == 0 ? 1 : 0;
    }
    if (distinct.sum != 0)
      return missing >= blanks && missing <= blanks * rules_.size();
    return distinct.sets.empty() ||
           std::ranges::any_of(distinct.sets, [placed](DigitSet set) {
             return (placed & ~set) == 0;
           });
  }

  bool CanHold(const internal::Linear& linear) const {
    int least = 0;
    int most = 0;
    for (const auto& [cell, weight] : linear.terms) {
      const int low = weight * std::max<int>(grid_[cell], 1);
      const int high = grid_[cell] != 0 ? low : weight * rules_.size();
      least += std::min(low, high);
      most += std::max(low, high);
    }
    return least <= linear.total && linear.total <= most;
  }

  bool CanHold(const internal::Pair& pair) const {
    const int first = grid_[pair.first];
    const int second = grid_[pair.second];
    return first == 0 || second == 0 ||
           (pair.partners[first - 1] & DigitBit(second)) != 0;
  }

  bool CanHold(const internal::Automaton& automaton) const {
    std::vector<bool> reached(automaton.num_states);
    reached[0] = true;
    for (size_t layer = 0; layer < automaton.cells.size(); ++layer) {
      const int digit = grid_[automaton.cells[layer]];
      for (const auto& [from, to, digits] : automaton.layers[layer]) {
        if (reached[from] && (digit == 0 || (digits & DigitBit(digit)) != 0))
          reached[to] = true;
      }
    }
    return reached.back();
  }

  const Rules& rules_;
  const internal::Model& model_;
  std::vector<internal::Automaton> choices_;
  std::vector<std::vector<Primitive>> watchers_;  // Per cell.
  Grid grid_;
  std::vector<DigitSet> candidates_;
  std::vector<Cell> struck_;  // Cells that lost a candidate, oldest first.
};

struct Choice {
  Cell cell;
  DigitSet untried;
  size_t mark;
};

CheckResult Backtrack(const Puzzle& puzzle, uint64_t max_solutions,
                      const dlx::Limits& limits) {
  CheckResult result;
  PartialGrid board(puzzle);
  for (Cell cell = 0; cell < puzzle.rules.num_cells(); ++cell) {
    const int clue = puzzle.clues[cell];
    if (clue != 0 && !board.Place(cell, clue)) return result;
  }

  const base::Watchdog watchdog(limits);
  std::vector<Choice> stack;
  for (bool consistent = true;; ++result.nodes) {
    if (const Cell cell = consistent ? board.NarrowestBlank() : -1; cell >= 0) {
      stack.push_back({cell, board.candidates(cell), board.mark()});
    } else if (consistent) {
      if (result.count == 0) result.solution = board.Solution();
      if (result.count == 1) result.other_solution = board.Solution();
      if (++result.count == max_solutions) {
        result.stop = dlx::Stop::kLimit;
        return result;
      }
    }
    for (; !stack.empty(); stack.pop_back()) {
      board.Clear(stack.back().cell, stack.back().mark);
      if (stack.back().untried != 0) break;
    }
    if (stack.empty()) return result;
    if (const auto stop = watchdog.Check(result.nodes)) {
      result.stop = *stop;
      return result;
    }
    Choice& choice = stack.back();
    consistent = board.Place(choice.cell, std::countr_zero(choice.untried) + 1);
    choice.untried &= choice.untried - 1;
  }
}

class Backtracker final : public OneByOneSearcher {
 public:
  using OneByOneSearcher::OneByOneSearcher;

 private:
  CheckResult Search(const Puzzle& puzzle, uint64_t max_solutions,
                     const dlx::Limits& limits) override {
    CheckResult result = Backtrack(puzzle, max_solutions, limits);
    result.statistics.Reset(
        base::SoleTurn("backtracking", result.nodes, result.stop));
    return result;
  }
};

}  // namespace

std::unique_ptr<Searcher> NewBacktracker(const CheckOptions& options) {
  return std::make_unique<Backtracker>(options);
}

}  // namespace gavotte::sudoku::engines

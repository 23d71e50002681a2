#include "sudoku/constraints/model.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <utility>

#include "sudoku/constraints/sums.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::internal {
namespace {

// The moves of one automaton and of all. A million take some 20 ms to try.
constexpr int64_t kMostMoves = 8'000'000;
constexpr int64_t kMostMovesInAll = 200'000'000;

}  // namespace

Model::Model(const Board& board)
    : board_(board),
      moves_left_(kMostMovesInAll),
      allowed_(board.num_cells(), AllDigits(board.num_digits())),
      stride_(board.num_cells()),
      are_peers_(static_cast<size_t>(stride_) * stride_) {
  for (const Cell hole : board.holes()) Keep(hole, DigitBit(1));
  for (const House& line : board.lines()) AddHouse(line);
  if (!board.has_regions() && !board.is_square()) return;
  // Without boxes the rows stand in for them, so that every square board has
  // three kinds of house.
  const bool has_own =
      board.has_regions() || board.box_rows() == 1 || board.box_columns() == 1;
  for (const House& region : board.regions())
    AddHouse({region.kind, region.number,
              has_own ? region.cells : board.lines()[region.number - 1].cells});
}

void Model::Restrict(Cell cell, const std::function<bool(int)>& allows) {
  DigitSet digits = 0;
  for (int digit = 1; digit <= num_digits(); ++digit)
    digits |= allows(board_.ValueOf(digit)) ? DigitBit(digit) : 0;
  Keep(cell, digits);
}

void Model::Keep(Cell cell, DigitSet digits) {
  if (branch_ != nullptr)
    return AddAutomaton({cell}, [&](int64_t, int, int value) {
      return (digits & DigitBit(board_.DigitOf(value))) != 0
                 ? std::optional<int64_t>(0)
                 : std::nullopt;
    });
  allowed_[cell] &= digits;
  restrictions_.push_back({cell, digits, origin_});
}

void Model::NotePeers(std::span<const Cell> cells) {
  for (const Cell a : cells) {
    for (const Cell b : cells) are_peers_[a * stride_ + b] |= a != b ? 1 : 0;
  }
}

bool Model::AreAllPeers(std::span<const Cell> cells) const {
  for (size_t i = 0; i < cells.size(); ++i) {
    for (const Cell earlier : cells.first(i)) {
      if (!ArePeers(earlier, cells[i])) return false;
    }
  }
  return true;
}

void Model::MakePeers(std::span<const Cell> cells) {
  if (branch_ == nullptr) {
    peer_groups_.push_back({{cells.begin(), cells.end()}, origin_});
    return NotePeers(cells);
  }
  for (size_t i = 0; i < cells.size() && !is_too_large(); ++i) {
    for (const Cell earlier : cells.first(i)) {
      if (earlier != cells[i] && !ArePeers(earlier, cells[i]))
        AddPair(earlier, cells[i], std::not_equal_to<>());
    }
  }
}

void Model::AddHouse(House house) {
  if (std::ssize(house.cells) != num_digits() || branch_ != nullptr)
    return AddDistinct(std::move(house.cells));
  // Rules within rules may repeat a name, which only one house can have.
  if (!house_names_.emplace(house.kind, house.number).second)
    return AddDistinct(std::move(house.cells));
  NotePeers(house.cells);
  bulk_ += num_digits() * num_digits();
  houses_.push_back(std::move(house));
  house_origins_.push_back(origin_);
}

void Model::AddDistinct(std::vector<Cell> cells) {
  Add(Distinct{std::move(cells)});
}

void Model::AddCage(std::vector<Cell> cells, int sum) {
  const auto count = static_cast<int>(cells.size());
  const int of_digits = sum + count * board_.DigitOf(0);
  if (CombinationsOf(count, of_digits, num_digits(), 1).empty())
    return Contradict();
  if (branch_ == nullptr) return Add(Distinct{std::move(cells), of_digits});
  MakePeers(cells);
  AddLinear(TermsOf(cells), sum);
}

void Model::AddSets(std::vector<Cell> cells, std::vector<DigitSet> sets) {
  if (sets.empty()) return Contradict();
  bulk_ += std::ssize(sets) * num_digits();
  if (branch_ == nullptr)
    return Add(Distinct{std::move(cells), 0, std::move(sets)});
  std::sort(sets.begin(), sets.end());
  const auto last = std::ssize(cells) - 1;
  AddAutomaton(
      std::move(cells),
      [&](int64_t seen, int position, int value) -> std::optional<int64_t> {
        const int64_t more = seen | DigitBit(board_.DigitOf(value));
        if (more == seen ||
            (position == last && !std::ranges::binary_search(sets, more)))
          return std::nullopt;
        return more;
      });
}

void Model::AddSets(std::vector<Cell> cells,
                    const std::function<bool(std::span<const int>)>& allows) {
  constexpr int kMostTried = 200'000;
  const auto count = static_cast<int>(cells.size());
  std::vector<DigitSet> sets;
  std::vector<int> values;
  int tried = 0;
  for (DigitSet set = count <= num_digits() ? AllDigits(count) : ~DigitSet{0};
       set <= AllDigits(num_digits());) {
    if (++tried > kMostTried) return GiveUp();
    values.clear();
    for (int digit = 1; digit <= num_digits(); ++digit) {
      if ((set & DigitBit(digit)) != 0) values.push_back(board_.ValueOf(digit));
    }
    if (allows(values)) sets.push_back(set);
    // The next greater number with as many bits (HAKMEM, item 175).
    const DigitSet lowest = set & -set;
    set = (set + lowest) | (((set + lowest) ^ set) >> 2) / lowest;
  }
  AddSets(std::move(cells), std::move(sets));
}

void Model::Add(Distinct distinct) {
  if (std::ssize(distinct.cells) > num_digits()) return Contradict();
  if (branch_ != nullptr) return MakePeers(distinct.cells);
  NotePeers(distinct.cells);
  const int64_t entries = std::ssize(distinct.cells) * num_digits();
  bulk_ += distinct.sum == 0 ? entries : entries * entries / 4;
  distinct.origin = origin_;
  distincts_.push_back(std::move(distinct));
}

void Model::AddPair(Cell first, Cell second, const Relation& allows) {
  if (first == second)
    return Restrict(first, [&](int value) { return allows(value, value); });
  if (branch_ != nullptr)
    return AddAutomaton(
        {first, second},
        [&](int64_t before, int position, int value) -> std::optional<int64_t> {
          if (position == 1 && !allows(static_cast<int>(before), value))
            return std::nullopt;
          return value;
        });
  Pair pair{first, second, {}, origin_};
  DigitSet with_itself = 0;
  for (int a = 1; a <= num_digits(); ++a) {
    for (int b = 1; b <= num_digits(); ++b)
      pair.partners[a - 1] |=
          allows(board_.ValueOf(a), board_.ValueOf(b)) ? DigitBit(b) : 0;
    with_itself |= pair.partners[a - 1] & DigitBit(a);
  }
  if (with_itself == 0) NotePeers(std::array{first, second});
  bulk_ += num_digits() * num_digits();
  pairs_.push_back(pair);
}

void Model::AddSetsOfPairs(const std::vector<Cell>& cells,
                           const Relation& allows) {
  constexpr int kMostDigits = 12;
  if (cells.size() < 3 || num_digits() > kMostDigits || branch_ != nullptr ||
      !AreAllPeers(cells))
    return;
  AddSets(cells, [&](std::span<const int> values) {
    for (size_t i = 0; i < values.size(); ++i) {
      for (const int other : values.first(i)) {
        if (!allows(other, values[i]) && !allows(values[i], other))
          return false;
      }
    }
    return true;
  });
}

void Model::AddLinear(std::vector<Linear::Term> terms, int total) {
  std::sort(terms.begin(), terms.end());
  Linear linear{.total = total, .origin = origin_};
  for (const Linear::Term& term : terms) {
    if (linear.terms.empty() || linear.terms.back().cell != term.cell)
      linear.terms.push_back({term.cell, 0});
    linear.terms.back().weight += term.weight;
    linear.total += term.weight * board_.DigitOf(0);
  }
  std::erase_if(linear.terms,
                [](const Linear::Term& term) { return term.weight == 0; });
  if (linear.terms.empty()) return total == 0 ? void() : Contradict();
  if (linear.terms.size() > kMostTerms) return GiveUp();
  int64_t weights = 0;
  for (const Linear::Term& term : linear.terms)
    weights += std::abs(term.weight);
  bulk_ += weights * num_digits() * num_digits() * std::ssize(linear.terms) / 4;
  if (branch_ == nullptr) return linears_.push_back(std::move(linear));
  if (!is_too_large()) Add(Unroll(linear, *this));
}

void Model::AddEqualSums(const std::vector<std::vector<Cell>>& groups) {
  const auto equate = [this](const std::vector<Cell>& a,
                             const std::vector<Cell>& b) {
    std::vector<Linear::Term> terms = TermsOf(a);
    for (const Cell cell : b) terms.push_back({cell, -1});
    AddLinear(std::move(terms), 0);
  };
  // Tying each to the shortest would do. Ties to the next few prune more.
  constexpr int kNextFew = 3;
  const auto shortest =
      std::ranges::min_element(groups, {}, &std::vector<Cell>::size);
  for (auto a = groups.begin(); a != groups.end(); ++a) {
    for (auto b = a + 1; b != groups.end(); ++b) {
      if (a == shortest || b == shortest ||
          (shortest->size() > 1 && b - a <= kNextFew))
        equate(*a, *b);
    }
  }
}

void Model::AddAutomaton(std::vector<Cell> cells, const Transition& next) {
  AddAutomata({std::move(cells)}, next);
}

std::optional<Automaton> Model::TryUnroll(std::vector<Cell> cells,
                                          const Transition& next,
                                          int64_t most_moves) {
  const int64_t granted = std::min(moves_left_, most_moves);
  int64_t moves = granted;
  const Transition by_digit = [&](int64_t state, int position, int digit) {
    return next(state, position, board_.ValueOf(digit));
  };
  std::optional<Automaton> automaton =
      UnrollWithin(std::move(cells), num_digits(),
                   board_.least_value() == 1 ? next : by_digit, moves);
  moves_left_ -= granted - std::max<int64_t>(moves, 0);
  return automaton;
}

// Within a branch it must be deterministic. Elsewhere that is only quicker, as
// long as it has few states.
void Model::AddNfa(const std::vector<Cell>& cells,
                   const std::vector<int>& group_sizes, const Nfa& nfa) {
  constexpr size_t kMostEdges = 1'000'000;
  if (is_too_large()) return;
  const int64_t moves_to_try =
      nfa.IsDeterministic() || branch_ != nullptr
          ? kMostMoves
          : tuning::kMovesToDeterminise * std::ssize(cells);
  std::optional<Automaton> automaton = TryUnroll(
      cells, nfa.Determinised(group_sizes), std::min(moves_to_try, kMostMoves));
  if (!automaton && branch_ == nullptr)
    automaton = nfa.Unrolled(cells, group_sizes, board_, kMostEdges);
  if (!automaton) return GiveUp();
  for (const std::vector<Automaton::Edge>& layer : automaton->layers)
    bulk_ += std::ssize(layer);
  Add(*std::move(automaton));
}

void Model::AddAutomata(const std::vector<std::vector<Cell>>& lines,
                        const Transition& next) {
  if (lines.empty() || is_too_large()) return;
  std::optional<Automaton> automaton = TryUnroll(lines[0], next, kMostMoves);
  if (!automaton) return GiveUp();
  for (const std::vector<Cell>& cells : lines) {
    automaton->cells = cells;
    if (!is_too_large()) Add(*automaton);
  }
}

void Model::Add(Automaton automaton) {
  bulk_ += int64_t{automaton.num_states} * num_digits();
  automaton.origin = origin_;
  (branch_ != nullptr ? branch_->automata : automata_)
      .push_back(std::move(automaton));
}

void Model::AddAnyOf(int num_branches, const std::function<void(int)>& lower) {
  if (num_branches == 1) return lower(0);
  AnyOf choice{std::vector<AnyOf::Branch>(num_branches), origin_};
  AnyOf::Branch* const outer = branch_;
  for (int i = 0; i < num_branches && !is_too_large(); ++i) {
    branch_ = &choice.branches[i];
    lower(i);
  }
  branch_ = outer;
  (outer != nullptr ? outer->choices : choices_).push_back(std::move(choice));
}

Cell Model::AddHelper() {
  constexpr int kMostHelpers = 2000;
  if (num_cells() - board_.num_cells() == kMostHelpers) {
    GiveUp();
    return num_cells() - 1;
  }
  if (num_cells() == stride_) {
    const int wider = stride_ + stride_ / 2 + 1;
    std::vector<uint8_t> moved(static_cast<size_t>(wider) * wider);
    for (Cell cell = 0; cell < stride_; ++cell)
      std::copy_n(&are_peers_[cell * stride_], stride_, &moved[cell * wider]);
    are_peers_ = std::move(moved);
    stride_ = wider;
  }
  allowed_.push_back(AllDigits(num_digits()));
  return num_cells() - 1;
}

void Model::Define(const std::function<void()>& lower) {
  AnyOf::Branch* const branch = std::exchange(branch_, nullptr);
  lower();
  branch_ = branch;
}

Cell Model::AddFunction(std::vector<Cell> cells, const Transition& next) {
  const auto length = std::ssize(cells);
  const Cell helper = cells.emplace_back(AddHelper());
  Define([&] {
    AddAutomaton(
        std::move(cells),
        [&](int64_t state, int position, int value) -> std::optional<int64_t> {
          if (position < length) return next(state, position, value);
          return state == value ? std::optional(state) : std::nullopt;
        });
  });
  return helper;
}

void Model::Finish() {
  peers_.resize(num_cells());
  for (Cell a = 0; a < num_cells(); ++a) {
    for (Cell b = 0; b < num_cells(); ++b) {
      if (ArePeers(a, b)) peers_[a].push_back(b);
    }
  }
  if (num_cells() == board_.num_cells()) return;
  board_peers_ = peers_;
  for (std::vector<Cell>& peers : board_peers_)
    std::erase_if(peers, [&](Cell cell) { return cell >= board_.num_cells(); });
}

}  // namespace gavotte::sudoku::internal

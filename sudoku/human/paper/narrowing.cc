#include "sudoku/human/paper/narrowing.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "sudoku/human/paper/digit_sets.h"

namespace gavotte::sudoku::human {
namespace {

using internal::AnyOf;
using internal::Automaton;
using internal::TermClique;

struct Reach {
  int64_t least = 0;
  int64_t most = 0;
};

// What a clique can add to its sum, without the cell `skipped`. Each cell takes
// the most extreme digit that is still free.
std::optional<Reach> ReachOf(const TermClique& clique, Cell skipped,
                             std::span<const DigitSet> digits) {
  DigitSet free_low = 0;
  for (const Cell cell : clique.cells)
    free_low |= cell != skipped ? digits[cell] : 0;
  DigitSet free_high = free_low;
  int64_t low = 0;
  int64_t high = 0;
  for (const Cell cell : clique.cells) {
    if (cell == skipped) continue;
    const DigitSet above = free_low & ~AllDigits(LowestDigit(digits[cell]) - 1);
    const DigitSet below = free_high & AllDigits(HighestDigit(digits[cell]));
    if (above == 0 || below == 0) return std::nullopt;
    low += LowestDigit(above);
    high += HighestDigit(below);
    free_low ^= DigitBit(LowestDigit(above));
    free_high ^= DigitBit(HighestDigit(below));
  }
  low *= clique.weight;
  high *= clique.weight;
  return Reach{std::min(low, high), std::max(low, high)};
}

struct CellLister {
  void operator()(const internal::Restriction* restriction) const {
    cells.push_back(restriction->cell);
  }
  void operator()(const internal::Pair* pair) const {
    cells.insert(cells.end(), {pair->first, pair->second});
  }
  void operator()(const Combination& combination) const {
    Add(combination.cells);
  }
  void operator()(const Total& sum) const {
    for (const TermClique& clique : sum.cliques) Add(clique.cells);
  }
  void operator()(const Automaton* automaton) const { Add(automaton->cells); }
  void operator()(const AnyOf* choice) const {
    for (const AnyOf::Branch& branch : choice->branches) {
      for (const Automaton& automaton : branch.automata) (*this)(&automaton);
      for (const AnyOf& inner : branch.choices) (*this)(&inner);
    }
  }
  void Add(const std::vector<Cell>& more) const {
    cells.insert(cells.end(), more.begin(), more.end());
  }

  std::vector<Cell>& cells;
};

}  // namespace

bool MayForm(DigitSet set, std::span<const DigitSet> digits) {
  DigitSet held = 0;
  for (const DigitSet own : digits) {
    if ((own & set) == 0) return false;
    held |= own & set;
  }
  return held == set;
}

void ListCells(const Part& part, std::vector<Cell>& cells) {
  std::visit(CellLister{cells}, part);
}

bool Narrower::Narrow(const internal::Restriction* restriction) {
  return Keep(restriction->cell, restriction->digits);
}

bool Narrower::Narrow(const internal::Pair* pair) {
  work_ += 4;
  DigitSet firsts = 0;
  DigitSet seconds = 0;
  for (const int digit : DigitsIn(digits_[pair->first])) {
    const DigitSet partners = pair->partners[digit - 1] & digits_[pair->second];
    firsts |= partners != 0 ? DigitBit(digit) : 0;
    seconds |= partners;
  }
  return Keep(pair->first, firsts) && Keep(pair->second, seconds);
}

bool Narrower::Narrow(const Combination& combination) {
  work_ += std::ssize(combination.cells) + std::ssize(combination.sets);
  std::array<DigitSet, kMaxSize> own;
  DigitSet held = 0;
  size_t count = 0;
  for (const Cell cell : combination.cells)
    held |= own[count++] = digits_[cell];
  if (combination.sets.empty()) return CountOf(held) >= static_cast<int>(count);
  DigitSet usable = 0;
  for (const DigitSet set : combination.sets) {
    if ((set & ~held) == 0 && (set & ~usable) != 0 &&
        MayForm(set, {own.data(), count}))
      usable |= set;
  }
  return std::ranges::all_of(combination.cells,
                             [&](Cell cell) { return Keep(cell, usable); });
}

bool Narrower::Narrow(const Total& sum) {
  Reach all;
  std::vector<Reach> each;
  each.reserve(sum.cliques.size());
  for (const TermClique& clique : sum.cliques) {
    const std::optional<Reach> own = ReachOf(clique, -1, digits_);
    if (!own) return false;
    all = {all.least + own->least, all.most + own->most};
    each.push_back(*own);
  }
  for (size_t i = 0; i < each.size(); ++i) {
    const TermClique& clique = sum.cliques[i];
    work_ += 2 * std::ssize(clique.cells) * (std::ssize(clique.cells) + 2);
    const Reach own = each[i];
    for (const Cell cell : clique.cells) {
      const std::optional<Reach> rest = ReachOf(clique, cell, digits_);
      if (!rest) return false;
      const int64_t least = sum.total - (all.most - own.most + rest->most);
      const int64_t most = sum.total - (all.least - own.least + rest->least);
      DigitSet fitting = 0;
      for (const int digit : DigitsIn(digits_[cell])) {
        const int64_t term = int64_t{digit} * clique.weight;
        fitting |= least <= term && term <= most ? DigitBit(digit) : 0;
      }
      if (!Keep(cell, fitting)) return false;
    }
  }
  return true;
}

// Keeps the digits on the paths from the first state to the last.
bool Narrower::Narrow(const Automaton* automaton) {
  constexpr uint8_t kReached = 1;
  constexpr uint8_t kOnPath = 2;
  if (automaton->layers.empty()) return true;
  if (automaton->layers[0].empty()) return false;
  states_.assign(automaton->num_states, 0);
  states_.front() = kReached;
  for (size_t i = 0; i < automaton->cells.size(); ++i) {
    work_ += std::ssize(automaton->layers[i]);
    const DigitSet digits = digits_[automaton->cells[i]];
    for (const Automaton::Edge& edge : automaton->layers[i])
      states_[edge.to] |= (edge.digits & digits) != 0 ? states_[edge.from] : 0;
  }
  if (states_.back() == 0) return false;
  states_.back() = kOnPath;
  for (size_t i = automaton->cells.size(); i-- > 0;) {
    const DigitSet digits = digits_[automaton->cells[i]];
    DigitSet used = 0;
    for (const Automaton::Edge& edge : automaton->layers[i]) {
      if (states_[edge.to] != kOnPath || states_[edge.from] == 0 ||
          (edge.digits & digits) == 0)
        continue;
      states_[edge.from] = kOnPath;
      used |= edge.digits;
    }
    if (!Keep(automaton->cells[i], used)) return false;
  }
  return true;
}

// Keeps the digits that some branch keeps.
bool Narrower::Narrow(const AnyOf* choice) {
  const std::vector<DigitSet> before = digits_;
  const int64_t changes = changes_;
  std::vector<DigitSet> kept(before.size());
  bool is_possible = false;
  for (const AnyOf::Branch& branch : choice->branches) {
    work_ += std::ssize(before) / 4;
    if (Narrow(branch)) {
      is_possible = true;
      for (size_t i = 0; i < kept.size(); ++i) kept[i] |= digits_[i];
    }
    digits_ = before;
  }
  changes_ = changes + (kept != before ? 1 : 0);
  if (is_possible) digits_ = kept;
  return is_possible;
}

bool Narrower::Narrow(const AnyOf::Branch& branch) {
  for (int64_t known = -1; known != changes_;) {
    known = changes_;
    for (const Automaton& automaton : branch.automata) {
      if (!Narrow(&automaton)) return false;
    }
    for (const AnyOf& inner : branch.choices) {
      if (!Narrow(&inner)) return false;
    }
  }
  return true;
}

}  // namespace gavotte::sudoku::human

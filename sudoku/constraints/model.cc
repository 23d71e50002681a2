#include "sudoku/constraints/model.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gavotte::sudoku::internal {
namespace {

void AddCombinations(int count, int sum, int greatest, DigitSet chosen,
                     size_t most, std::vector<DigitSet>& all) {
  const int least_sum = count * (count + 1) / 2;
  if (count > greatest || sum < least_sum ||
      sum > least_sum + count * (greatest - count) || all.size() == most)
    return;
  if (count == 0) return all.push_back(chosen);
  AddCombinations(count - 1, sum - greatest, greatest - 1,
                  chosen | DigitBit(greatest), most, all);
  AddCombinations(count, sum, greatest - 1, chosen, most, all);
}

}  // namespace

Model::Model(int size)
    : size_(size),
      allowed_(num_cells(), AllDigits(size)),
      are_peers_(static_cast<size_t>(num_cells()) * num_cells()),
      peers_(num_cells()) {}

void Model::AddHouse(House house) {
  MakePeers(house.cells);
  bulk_ += size_ * size_;
  houses_.push_back(std::move(house));
}

void Model::AddDistinct(Distinct distinct) {
  MakePeers(distinct.cells);
  const int64_t entries = std::ssize(distinct.cells) * size_;
  bulk_ += distinct.sum == 0 ? entries : entries * entries / 4;
  distincts_.push_back(std::move(distinct));
}

void Model::MakePeers(std::span<const Cell> cells) {
  for (const Cell a : cells) {
    for (const Cell b : cells)
      are_peers_[a * num_cells() + b] |= a != b ? 1 : 0;
  }
}

void Model::AddPair(Cell first, Cell second, const Relation& allows) {
  Pair pair{first, second, {}};
  DigitSet with_itself = 0;
  for (int a = 1; a <= size_; ++a) {
    for (int b = 1; b <= size_; ++b)
      pair.partners[a - 1] |= allows(a, b) ? DigitBit(b) : 0;
    with_itself |= pair.partners[a - 1] & DigitBit(a);
  }
  if (first == second) return Restrict(first, with_itself);
  if (with_itself == 0) MakePeers(std::array{first, second});
  bulk_ += size_ * size_;
  pairs_.push_back(pair);
}

void Model::AddLinear(std::vector<Linear::Term> terms, int total) {
  std::sort(terms.begin(), terms.end());
  Linear linear{.total = total};
  for (const Linear::Term& term : terms) {
    if (linear.terms.empty() || linear.terms.back().cell != term.cell)
      linear.terms.push_back({term.cell, 0});
    linear.terms.back().weight += term.weight;
  }
  std::erase_if(linear.terms,
                [](const Linear::Term& term) { return term.weight == 0; });
  if (linear.terms.empty())
    return Restrict(0, total == 0 ? AllDigits(size_) : 0);
  int64_t weights = 0;
  for (const Linear::Term& term : linear.terms)
    weights += std::abs(term.weight);
  bulk_ += weights * size_ * size_ * std::ssize(linear.terms) / 4;
  linears_.push_back(std::move(linear));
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
  automata_.push_back(Unroll(std::move(cells), size_, next));
  bulk_ += int64_t{automata_.back().num_states} * size_;
}

void Model::Finish() {
  for (Cell a = 0; a < num_cells(); ++a) {
    for (Cell b = 0; b < num_cells(); ++b) {
      if (ArePeers(a, b)) peers_[a].push_back(b);
    }
  }
}

std::vector<Linear::Term> TermsOf(std::span<const Cell> cells, int weight) {
  std::vector<Linear::Term> terms;
  for (const Cell cell : cells) terms.push_back({cell, weight});
  return terms;
}

Automaton Unroll(const Linear& linear, int size) {
  const auto length = static_cast<int>(linear.terms.size());
  std::vector<Cell> cells(length);
  // What the terms from each one on can add up to.
  std::vector<int64_t> least(length + 1);
  std::vector<int64_t> most(length + 1);
  for (int i = length - 1; i >= 0; --i) {
    const auto [cell, weight] = linear.terms[i];
    cells[i] = cell;
    least[i] = least[i + 1] + std::min(weight, weight * size);
    most[i] = most[i + 1] + std::max(weight, weight * size);
  }
  return Unroll(
      std::move(cells), size,
      [&](int64_t sum, int position, int digit) -> std::optional<int64_t> {
        sum += linear.terms[position].weight * digit;
        const int64_t missing = linear.total - sum;
        if (missing < least[position + 1] || missing > most[position + 1])
          return std::nullopt;
        return sum;
      });
}

std::vector<DigitSet> CombinationsOf(int count, int sum, int size,
                                     size_t most) {
  std::vector<DigitSet> all;
  AddCombinations(count, sum, size, 0, most, all);
  return all;
}

}  // namespace gavotte::sudoku::internal

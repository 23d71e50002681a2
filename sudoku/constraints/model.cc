#include "sudoku/constraints/model.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gavotte::sudoku::internal {
namespace {

void AddCombinations(int count, int sum, int greatest, DigitSet chosen,
                     size_t most, std::vector<DigitSet>& all) {
  if (count > greatest || sum < LeastSum(count) ||
      sum > GreatestSum(count, greatest) || all.size() == most)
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

std::vector<TermClique> CliquesOf(const Linear& linear, const Model& model) {
  std::vector<TermClique> cliques;
  for (std::vector<Linear::Term> left = linear.terms; !left.empty();) {
    TermClique& best = cliques.emplace_back();
    for (const Linear::Term& seed : left) {
      std::vector<Cell> cells = {seed.cell};
      for (const Linear::Term& term : left) {
        if (term.weight == seed.weight && std::ssize(cells) < model.size() &&
            std::ranges::all_of(cells, [&](Cell cell) {
              return model.ArePeers(cell, term.cell);
            }))
          cells.push_back(term.cell);
      }
      if (cells.size() <= best.cells.size()) continue;
      best = {std::move(cells), seed.weight};
      if (best.cells.size() == left.size() ||
          std::ssize(best.cells) == model.size())
        break;
    }
    std::erase_if(left, [&](const Linear::Term& term) {
      return std::ranges::count(best.cells, term.cell) > 0;
    });
  }
  return cliques;
}

Automaton Unroll(const Linear& linear, const Model& model) {
  struct Range {
    Range Plus(int weight, int count, int size) const {
      const int64_t low = int64_t{weight} * LeastSum(count);
      const int64_t high = int64_t{weight} * GreatestSum(count, size);
      return {least + std::min(low, high), most + std::max(low, high)};
    }
    bool Has(int64_t sum) const { return least <= sum && sum <= most; }

    int64_t least = 0;
    int64_t most = 0;
  };
  // For each term, what those up to it and those after it can add up to.
  struct Step {
    int weight;
    Range so_far;
    Range to_come;
  };
  const int size = model.size();
  const std::vector<TermClique> cliques = CliquesOf(linear, model);
  std::vector<Range> after(cliques.size());
  for (size_t i = cliques.size() - 1; i > 0; --i) {
    after[i - 1] = after[i].Plus(
        cliques[i].weight, static_cast<int>(cliques[i].cells.size()), size);
  }
  std::vector<Cell> order;
  std::vector<Step> steps;
  for (size_t i = 0; i < cliques.size(); ++i) {
    const auto& [cells, weight] = cliques[i];
    const Range before = steps.empty() ? Range() : steps.back().so_far;
    const auto count = static_cast<int>(cells.size());
    for (int read = 1; read <= count; ++read) {
      steps.push_back({weight, before.Plus(weight, read, size),
                       after[i].Plus(weight, count - read, size)});
    }
    order.insert(order.end(), cells.begin(), cells.end());
  }
  return Unroll(
      std::move(order), size,
      [&](int64_t sum, int position, int digit) -> std::optional<int64_t> {
        const Step& step = steps[position];
        sum += step.weight * digit;
        if (!step.so_far.Has(sum) || !step.to_come.Has(linear.total - sum))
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

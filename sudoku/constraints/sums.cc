#include "sudoku/constraints/sums.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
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

std::vector<Linear::Term> TermsOf(std::span<const Cell> cells, int weight) {
  std::vector<Linear::Term> terms;
  for (const Cell cell : cells) terms.push_back({cell, weight});
  return terms;
}

namespace {

// Takes the largest clique first.
std::vector<TermClique> GreedyCliquesOf(const Linear& linear,
                                        const Model& model) {
  std::vector<TermClique> cliques;
  for (std::vector<Linear::Term> left = linear.terms; !left.empty();) {
    TermClique& best = cliques.emplace_back();
    for (const Linear::Term& seed : left) {
      std::vector<Cell> cells = {seed.cell};
      for (const Linear::Term& term : left) {
        if (term.weight == seed.weight &&
            std::ssize(cells) < model.num_digits() &&
            std::ranges::all_of(cells, [&](Cell cell) {
              return model.ArePeers(cell, term.cell);
            }))
          cells.push_back(term.cell);
      }
      if (cells.size() <= best.cells.size()) continue;
      best = {std::move(cells), seed.weight};
      if (best.cells.size() == left.size() ||
          std::ssize(best.cells) == model.num_digits())
        break;
    }
    std::erase_if(left, [&](const Linear::Term& term) {
      return std::ranges::count(best.cells, term.cell) > 0;
    });
  }
  return cliques;
}

// A clique for each weight in each house of a kind.
std::vector<TermClique> CliquesByHouse(const Linear& linear, const Model& model,
                                       House::Kind kind) {
  std::map<std::pair<int, int>, std::vector<Cell>> groups;
  for (const auto& [cell, weight] : linear.terms) {
    const auto house = std::ranges::find_if(
        model.houses(), [&, cell = cell](const House& other) {
          return other.kind == kind &&
                 std::ranges::count(other.cells, cell) > 0;
        });
    groups[{house != model.houses().end() ? house->number : -1 - cell, weight}]
        .push_back(cell);
  }
  std::vector<TermClique> cliques;
  cliques.reserve(groups.size());
  for (auto& [key, cells] : groups)
    cliques.push_back({std::move(cells), key.second});
  return cliques;
}

// Moves cells to cliques that are no smaller than their own, while there are
// any.
void Consolidate(std::vector<TermClique>& cliques, const Model& model) {
  for (bool has_moved = true; std::exchange(has_moved, false);) {
    for (TermClique& from : cliques) {
      for (const Cell cell : std::vector(from.cells)) {
        const auto to =
            std::ranges::find_if(cliques, [&](const TermClique& other) {
              return other.weight == from.weight &&
                     other.cells.size() >= from.cells.size() &&
                     std::ssize(other.cells) < model.num_digits() &&
                     std::ranges::all_of(
                         other.cells,
                         [&](Cell member) {
                           return model.ArePeers(member, cell);
                         });
            });
        if (to == cliques.end()) continue;
        to->cells.push_back(cell);
        std::erase(from.cells, cell);
        has_moved = true;
      }
    }
  }
  std::erase_if(cliques,
                [](const TermClique& clique) { return clique.cells.empty(); });
}

int64_t TightnessOf(const std::vector<TermClique>& cliques) {
  int64_t tightness = 0;
  for (const auto& [cells, weight] : cliques)
    tightness += std::abs(weight) * std::ssize(cells) * std::ssize(cells);
  return tightness;
}

}  // namespace

std::vector<TermClique> CliquesOf(const Linear& linear, const Model& model) {
  std::vector<TermClique> best = GreedyCliquesOf(linear, model);
  if (std::ssize(linear.terms) <= model.num_digits()) return best;
  Consolidate(best, model);
  using enum House::Kind;
  for (const House::Kind kind : {kBox, kRegion, kRow, kColumn}) {
    std::vector<TermClique> cliques = CliquesByHouse(linear, model, kind);
    Consolidate(cliques, model);
    if (TightnessOf(cliques) > TightnessOf(best)) best = std::move(cliques);
  }
  return best;
}

Automaton Unroll(const Linear& linear, const Model& model) {
  struct Range {
    Range Plus(int weight, int count, int num_digits) const {
      const int64_t low = int64_t{weight} * LeastSum(count);
      const int64_t high = int64_t{weight} * GreatestSum(count, num_digits);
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
  const int num_digits = model.num_digits();
  const std::vector<TermClique> cliques = CliquesOf(linear, model);
  std::vector<Range> after(cliques.size());
  for (size_t i = cliques.size() - 1; i > 0; --i) {
    after[i - 1] =
        after[i].Plus(cliques[i].weight,
                      static_cast<int>(cliques[i].cells.size()), num_digits);
  }
  std::vector<Cell> order;
  std::vector<Step> steps;
  for (size_t i = 0; i < cliques.size(); ++i) {
    const auto& [cells, weight] = cliques[i];
    const Range before = steps.empty() ? Range() : steps.back().so_far;
    const auto count = static_cast<int>(cells.size());
    for (int read = 1; read <= count; ++read) {
      steps.push_back({weight, before.Plus(weight, read, num_digits),
                       after[i].Plus(weight, count - read, num_digits)});
    }
    order.insert(order.end(), cells.begin(), cells.end());
  }
  return Unroll(
      std::move(order), num_digits,
      [&](int64_t sum, int position, int digit) -> std::optional<int64_t> {
        const Step& step = steps[position];
        sum += step.weight * digit;
        if (!step.so_far.Has(sum) || !step.to_come.Has(linear.total - sum))
          return std::nullopt;
        return sum;
      });
}

std::vector<DigitSet> CombinationsOf(int count, int sum, int num_digits,
                                     size_t most) {
  std::vector<DigitSet> all;
  AddCombinations(count, sum, num_digits, 0, most, all);
  return all;
}

}  // namespace gavotte::sudoku::internal

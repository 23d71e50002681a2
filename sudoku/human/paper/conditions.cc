#include "sudoku/human/paper/conditions.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "dlx/base/memory.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::human {
namespace {

using internal::Linear;
using internal::Model;

// A sum of cells that differ is a cage, and has combinations.
Part PartOf(const Linear& sum, const Model& model) {
  constexpr size_t kMostSets = 500;
  Total total{CliquesOf(sum, model), sum.total};
  if (total.cliques.size() != 1 || total.cliques[0].weight != 1) return total;
  std::vector<DigitSet> sets =
      internal::CombinationsOf(static_cast<int>(sum.terms.size()), sum.total,
                               model.num_digits(), kMostSets);
  if (sets.empty() || sets.size() == kMostSets) return total;
  return Combination{std::move(total.cliques[0].cells), std::move(sets)};
}

struct Piece {
  Part part;
  int origin;
};

std::vector<Piece> PiecesOf(const Model& model) {
  std::vector<Piece> pieces;
  const auto add_all = [&](const auto& primitives) {
    for (const auto& primitive : primitives)
      pieces.push_back({&primitive, primitive.origin});
  };
  add_all(model.restrictions());
  // The board restricts only its holes.
  std::erase_if(pieces, [](const Piece& piece) {
    return piece.origin == internal::kFromBoard;
  });
  add_all(model.pairs());
  for (const internal::Distinct& distinct : model.distincts()) {
    if (distinct.sum == 0)
      pieces.push_back(
          {Combination{distinct.cells, distinct.sets}, distinct.origin});
  }
  for (const Linear& sum : OwnSumsOf(model))
    pieces.push_back({PartOf(sum, model), sum.origin});
  add_all(model.automata());
  add_all(model.choices());
  return pieces;
}

// For each piece, the first of those that go with it. The pieces of a rule with
// cells of its own go together, but not those of one that covers the board.
// Pieces that share a helper do too, since a person knows of no helpers.
std::vector<int> LeadersOf(const std::vector<Piece>& pieces,
                           const internal::RuleSet& rules) {
  std::vector<int> leaders(pieces.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](int piece) {
    while (leaders[piece] != piece)
      piece = leaders[piece] = leaders[leaders[piece]];
    return piece;
  };
  const auto join = [&](int piece, int& first) {
    if (first < 0) first = piece;
    const int ours = leader_of(piece);
    const int theirs = leader_of(first);
    leaders[std::max(ours, theirs)] = std::min(ours, theirs);
  };
  std::vector<int> first_of_rule(rules.instances().size(), -1);
  std::vector<int> first_of_cell(rules.model().num_cells(), -1);
  std::vector<Cell> cells;
  for (int piece = 0; piece < std::ssize(pieces); ++piece) {
    const int origin = pieces[piece].origin;
    if (origin == internal::kFromBoard) continue;
    const internal::Instance& rule = rules.instances()[origin];
    if (!rule.cells.empty() && rule.parts.empty())
      join(piece, first_of_rule[origin]);
    cells.clear();
    ListCells(pieces[piece].part, cells);
    for (const Cell cell : cells) {
      if (cell >= rules.board().num_cells()) join(piece, first_of_cell[cell]);
    }
  }
  for (int piece = 0; piece < std::ssize(pieces); ++piece)
    leaders[piece] = leader_of(piece);
  return leaders;
}

}  // namespace

Conditions::Conditions(const Rules& rules)
    : model_(internal::RuleSet::Of(rules).model()),
      scratch_(model_.num_cells()) {
  std::vector<Piece> pieces = PiecesOf(model_);
  const std::vector<int> leaders =
      LeadersOf(pieces, internal::RuleSet::Of(rules));
  std::vector<std::vector<Part>> groups(pieces.size());
  for (size_t i = 0; i < pieces.size(); ++i)
    groups[leaders[i]].push_back(std::move(pieces[i].part));
  for (size_t i = 0; i < pieces.size(); ++i) {
    if (groups[i].empty()) continue;
    own_.push_back({&of_rules_.emplace_back(model_, std::move(groups[i]),
                                            pieces[i].origin)});
  }
}

const std::vector<Premise>& Conditions::HouseSums(const Grid& grid,
                                                  int most_houses) {
  if (grid == grid_ && most_houses <= most_houses_) return house_sums_;
  grid_ = grid;
  most_houses_ = most_houses;
  derived_ = DeriveSums(model_, grid, most_houses);
  house_sums_.clear();
  for (const internal::DerivedSum& derived : derived_) {
    const auto is_unnamed = [&](int house) {
      return house >= std::ssize(model_.houses());
    };
    if (derived.sum.terms.back().cell >= std::ssize(grid) ||
        std::ranges::any_of(derived.houses, is_unnamed))
      continue;
    auto known = of_sums_.find(derived.sum);
    if (known == of_sums_.end())
      known = of_sums_
                  .try_emplace(derived.sum, model_,
                               std::vector{PartOf(derived.sum, model_)},
                               internal::kFromBoard)
                  .first;
    house_sums_.push_back({&known->second, &derived});
  }
  return house_sums_;
}

void Conditions::ForgetSums() {
  grid_.clear();
  answers_.clear();
  of_sums_.clear();
}

const Analysis& Conditions::Analyse(const Condition& condition,
                                    std::span<const DigitSet> digits) {
  question_.first = &condition;
  question_.second.clear();
  for (const Cell cell : condition.cells())
    question_.second.push_back(digits[cell]);
  if (const auto known = answers_.find(question_); known != answers_.end())
    return known->second;
  if (answers_.size() >= tuning::kMostAnalysesKept) answers_.clear();
  base::MakeRoomIn(answers_);
  return answers_
      .try_emplace(question_, condition.Analyse(question_.second, scratch_))
      .first->second;
}

}  // namespace gavotte::sudoku::human

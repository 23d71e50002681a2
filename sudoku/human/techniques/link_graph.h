// A position's candidates, and the links between them that chains follow.

#ifndef SUDOKU_HUMAN_TECHNIQUES_LINK_GRAPH_H_
#define SUDOKU_HUMAN_TECHNIQUES_LINK_GRAPH_H_

#include <span>
#include <vector>

#include "sudoku/explain.h"
#include "sudoku/human/paper/position.h"

namespace gavotte::sudoku::human {

// Twice a candidate's number, and one more to say that it holds.
using Literal = int;
constexpr Literal Holds(int candidate) { return 2 * candidate + 1; }
constexpr Literal Fails(int candidate) { return 2 * candidate; }
constexpr bool IsHolding(Literal literal) { return (literal & 1) != 0; }
constexpr int CandidateOf(Literal literal) { return literal >> 1; }
constexpr Literal Opposite(Literal literal) { return literal ^ 1; }

// What a chain of so many links adds to its rating.
Rating LengthRating(int links);

// Lists of numbers, end to end.
class Lists {
 public:
  void Add(int value) { values_.push_back(value); }
  void Close() { starts_.push_back(static_cast<int>(values_.size())); }
  void Clear() {
    values_.clear();
    starts_.resize(1);
  }
  int size() const { return static_cast<int>(starts_.size()) - 1; }
  std::span<const int> operator[](int list) const {
    return {values_.data() + starts_[list], values_.data() + starts_[list + 1]};
  }

 private:
  std::vector<int> values_;
  std::vector<int> starts_ = std::vector<int>(1);
};

struct LinkGraph {
  explicit LinkGraph(const Position& position);

  int size() const { return static_cast<int>(candidates.size()); }
  bool AreRivals(int a, int b) const;
  // The rivals with the same digit.
  std::span<const int> RivalPlaces(int candidate) const {
    return rivals[candidate].subspan(groups[groups_of[candidate][0]].size() -
                                     1);
  }

  const Position& position;
  std::vector<Candidate> candidates;
  // Of each group just one holds: a cell's candidates, or a digit's in a house.
  Lists groups;
  std::vector<int> house_of_group;  // -1 for a cell.
  // For each candidate, with those of its cell first.
  Lists groups_of;
  Lists rivals;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_TECHNIQUES_LINK_GRAPH_H_

// A position's candidates, and the links between them that chains follow.

#ifndef SUDOKU_HUMAN_TECHNIQUES_LINK_GRAPH_H_
#define SUDOKU_HUMAN_TECHNIQUES_LINK_GRAPH_H_

#include <cstddef>
#include <memory>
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
  // Empties it, and makes room for so many.
  void Reserve(size_t lists, size_t values) {
    values_ = std::make_unique_for_overwrite<int[]>(values + 1);
    starts_ = std::make_unique_for_overwrite<const int*[]>(lists + 1);
    starts_[0] = end_ = values_.get();
    size_ = 0;
  }
  void Add(int value) { *end_++ = value; }
  // Passes over a negative value, without a branch.
  void AddIfValid(int value) {
    *end_ = value;
    end_ += value >= 0 ? 1 : 0;
  }
  void Close() { starts_[++size_] = end_; }

  int size() const { return size_; }
  std::span<const int> operator[](int list) const {
    return {starts_[list], starts_[list + 1]};
  }

 private:
  std::unique_ptr<int[]> values_;
  std::unique_ptr<const int*[]> starts_;
  int* end_ = nullptr;
  int size_ = 0;
};

struct LinkGraph {
  explicit LinkGraph(const Position& position);

  int size() const { return static_cast<int>(candidates.size()); }
  bool AreRivals(int a, int b) const {
    const Candidate x = candidates[a];
    const Candidate y = candidates[b];
    return x.digit == y.digit ? position.Sees(x.cell, y.cell)
                              : x.cell == y.cell;
  }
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

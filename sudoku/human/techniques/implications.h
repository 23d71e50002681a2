// All that follows from one assumption, with the reason for each part.

#ifndef SUDOKU_HUMAN_TECHNIQUES_IMPLICATIONS_H_
#define SUDOKU_HUMAN_TECHNIQUES_IMPLICATIONS_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/human/techniques/link_graph.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

class Implications {
 public:
  // Stops at the first contradiction, unless the reasoning is static.
  Implications(const LinkGraph& graph, Reasoning reasoning, Literal assumption);

  std::span<const Literal> literals() const { return literals_; }
  bool Has(Literal literal) const { return position_of_[literal] >= 0; }
  // A literal that follows together with its opposite.
  std::optional<Literal> contradiction() const { return contradiction_; }

  // The links of the chain to a literal that follows, and a quick lower bound.
  int Length(Literal literal) const;
  int Depth(Literal literal) const {
    return reasons_[position_of_[literal]].depth;
  }
  Chain ChainTo(Literal literal) const;

 private:
  struct Reason {
    int depth;
    int begin;  // Of its parents.
    int end;
  };

  void Propagate();
  void FollowFailure(int candidate);
  void Infer();
  void InferFromPair(int group, int other);
  void StrikeCommonRivals(std::span<const int> candidates,
                          std::span<const int> groups);
  std::vector<int> Remaining(int group) const;
  void AddFailuresOf(int group);
  // Its parents are what was added to `parents_` since the last conclusion.
  void Conclude(Literal literal);
  // The positions of the literal and all that it rests on, in any order.
  std::vector<int> Ancestors(Literal literal) const;

  const LinkGraph& graph_;
  Reasoning reasoning_;
  std::vector<Literal> literals_;
  std::vector<Reason> reasons_;
  std::vector<int> parents_;
  std::vector<int> position_of_;
  std::vector<uint8_t> struck_;  // Per group: failures that have been followed.
  size_t next_holding_ = 0;
  size_t next_failing_ = 0;
  std::optional<Literal> contradiction_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_TECHNIQUES_IMPLICATIONS_H_

// All that follows from each of many assumptions, with the reason for each
// part.

#ifndef SUDOKU_HUMAN_TECHNIQUES_IMPLICATIONS_H_
#define SUDOKU_HUMAN_TECHNIQUES_IMPLICATIONS_H_

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "sudoku/human/techniques/link_graph.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

class Implications {
 public:
  // What follows from one assumption is a run of facts, which begins with that.
  // A fact is known by its place in its run.
  struct Fact {
    Literal literal;
    int depth;   // A lower bound on the links of the chain to it.
    int reason;  // The fact that it rests on, or ~index of a list of them.
  };
  static constexpr int kAbsent = UINT16_MAX;
  struct Run {
    int first = 0;  // Of all facts.
    int size = 0;
    int contradiction = kAbsent;  // A fact whose opposite has followed before.
    uint16_t* places = nullptr;   // For each literal.
  };

  static bool Fit(const LinkGraph& graph) { return 2 * graph.size() < kAbsent; }

  // There is room for one run for each candidate, and one more.
  Implications(const LinkGraph& graph, Reasoning reasoning);

  // Stops at the first contradiction, unless the reasoning is static.
  Run Follow(Literal assumption);
  void DropLast(const Run& run);

  std::span<const Fact> FactsOf(const Run& run) const {
    return {&facts_[run.first], static_cast<size_t>(run.size)};
  }
  // The links of the chain to a fact, or else some number from `enough` on.
  int Length(const Run& run, int fact, int enough);
  Chain ChainTo(const Run& run, int fact);

 private:
  using Members = absl::InlinedVector<int, kMaxSize>;

  template <Reasoning kReasoning>
  void Propagate();
  void Infer();
  void InferFromPair(int group, int other);
  void StrikeCommonRivals(std::span<const int> candidates,
                          std::span<const int> groups);
  int CountLeft(int group) const;
  Members Remaining(int group) const;
  // It rests on the failures in `groups`, except that of the candidate itself.
  void Conclude(Literal literal, std::span<const int> groups);
  std::span<const int> ReasonsOf(const Fact& fact) const;
  // Sets `ancestors_` to the fact and all that it rests on, in any order.
  void FindAncestors(const Run& run, int fact, int enough);

  const LinkGraph& graph_;
  const Reasoning reasoning_;
  const size_t literals_;
  std::vector<Fact> facts_;  // Those from `num_facts_` on are spare.
  int num_facts_ = 0;
  std::vector<int> lists_;  // Each begins with its length.
  std::unique_ptr<uint16_t[]> places_;
  int runs_ = 0;

  // For each group, the number and the sum of the members whose failure has not
  // been followed.
  std::vector<int> whole_groups_;
  std::vector<int> groups_;
  std::vector<int>
      inferred_;  // The same at the last look for locked candidates.
  Run run_;
  int next_holding_ = 0;
  int next_failing_ = 0;

  std::vector<int> ancestors_;
  std::vector<uint8_t> is_ancestor_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_TECHNIQUES_IMPLICATIONS_H_

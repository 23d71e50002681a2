#include "sudoku/human/techniques/implications.h"

#include <algorithm>

namespace gavotte::sudoku::human {

Implications::Implications(const LinkGraph& graph, Reasoning reasoning,
                           Literal assumption)
    : graph_(graph),
      reasoning_(reasoning),
      position_of_(2 * static_cast<size_t>(graph.size()), -1),
      struck_(graph.groups.size()) {
  constexpr size_t kUsualLiterals = 64;
  literals_.reserve(kUsualLiterals);
  reasons_.reserve(kUsualLiterals);
  parents_.reserve(kUsualLiterals);
  Conclude(assumption);
  for (size_t known = 0; known < literals_.size() && !contradiction_;) {
    Propagate();
    known = literals_.size();
    if (reasoning == Reasoning::kDynamicPlus && !contradiction_) Infer();
  }
}

// What holds is followed before what fails, as a person would.
void Implications::Propagate() {
  while (!contradiction_ && next_failing_ < literals_.size()) {
    if (next_holding_ == literals_.size()) {
      const Literal literal = literals_[next_failing_++];
      if (!IsHolding(literal)) FollowFailure(CandidateOf(literal));
      continue;
    }
    const auto position = static_cast<int>(next_holding_++);
    if (!IsHolding(literals_[position])) continue;
    const int candidate = CandidateOf(literals_[position]);
    for (const int rival : reasoning_ == Reasoning::kOneDigit
                               ? graph_.RivalPlaces(candidate)
                               : graph_.rivals[candidate]) {
      if (Has(Fails(rival)) || contradiction_) continue;
      parents_.push_back(position);
      Conclude(Fails(rival));
    }
  }
}

void Implications::FollowFailure(int candidate) {
  const int position = position_of_[Fails(candidate)];
  const bool dynamic = reasoning_ != Reasoning::kStatic;
  for (const int group : graph_.groups_of[candidate].subspan(
           reasoning_ == Reasoning::kOneDigit ? 1 : 0)) {
    const std::span<const int> members = graph_.groups[group];
    if (members.size() - (dynamic ? struck_[group]++ : 0) != 2 ||
        contradiction_)
      continue;
    const auto is_struck = [&](int member) {
      return member == candidate || (dynamic && Has(Fails(member)) &&
                                     position_of_[Fails(member)] < position);
    };
    const int last =
        *std::find_if_not(members.begin(), members.end(), is_struck);
    if (Has(Holds(last))) continue;
    for (const int member : members) {
      if (member != last) parents_.push_back(position_of_[Fails(member)]);
    }
    Conclude(Holds(last));
  }
}

// Locked candidates, and then pairs and X-Wings, among what the chain has left.
void Implications::Infer() {
  const size_t known = literals_.size();
  const auto size_of = [&](int group) {
    return graph_.groups[group].size() - struck_[group];
  };
  for (int group = 0; group < graph_.groups.size(); ++group) {
    if (struck_[group] > 0 && size_of(group) >= 2)
      StrikeCommonRivals(Remaining(group), {&group, 1});
  }
  for (int group = 0; group < graph_.groups.size() && literals_.size() == known;
       ++group) {
    if (struck_[group] == 0 || size_of(group) != 2) continue;
    for (const int rival : graph_.rivals[Remaining(group).front()]) {
      for (const int other : graph_.groups_of[rival]) {
        if (size_of(other) == 2) InferFromPair(group, other);
      }
    }
  }
}

// Two groups of two whose members oppose each other in turn: of each opposed
// pair, one holds.
void Implications::InferFromPair(int group, int other) {
  const std::vector<int> ours = Remaining(group);
  const std::vector<int> theirs = Remaining(other);
  if (ours.size() != 2 || theirs.size() != 2) return;
  for (const int turn : {0, 1}) {
    if (!graph_.AreRivals(ours[0], theirs[turn]) ||
        !graph_.AreRivals(ours[1], theirs[1 - turn]))
      continue;
    const int groups[] = {group, other};
    for (const int side : {0, 1}) {
      const int pair[] = {ours[side], theirs[turn ^ side]};
      StrikeCommonRivals(pair, groups);
    }
  }
}

// One of `candidates` holds, because of what has failed in `groups`.
void Implications::StrikeCommonRivals(std::span<const int> candidates,
                                      std::span<const int> groups) {
  if (candidates.empty()) return;
  for (const int rival : graph_.rivals[candidates[0]]) {
    const auto opposes = [&](int candidate) {
      return graph_.AreRivals(candidate, rival);
    };
    if (Has(Fails(rival)) || contradiction_ ||
        !std::all_of(candidates.begin(), candidates.end(), opposes))
      continue;
    for (const int group : groups) AddFailuresOf(group);
    Conclude(Fails(rival));
  }
}

std::vector<int> Implications::Remaining(int group) const {
  std::vector<int> members(graph_.groups[group].begin(),
                           graph_.groups[group].end());
  std::erase_if(members, [&](int member) {
    return Has(Fails(member)) &&
           position_of_[Fails(member)] < static_cast<int>(next_failing_);
  });
  return members;
}

void Implications::AddFailuresOf(int group) {
  for (const int member : graph_.groups[group]) {
    if (Has(Fails(member))) parents_.push_back(position_of_[Fails(member)]);
  }
}

void Implications::Conclude(Literal literal) {
  Reason reason{1, reasons_.empty() ? 0 : reasons_.back().end,
                static_cast<int>(parents_.size())};
  for (int i = reason.begin; i < reason.end; ++i)
    reason.depth = std::max(reason.depth, reasons_[parents_[i]].depth + 1);
  position_of_[literal] = static_cast<int>(literals_.size());
  literals_.push_back(literal);
  reasons_.push_back(reason);
  if (reasoning_ != Reasoning::kStatic && Has(Opposite(literal)))
    contradiction_ = literal;
}

std::vector<int> Implications::Ancestors(Literal literal) const {
  std::vector<int> found = {position_of_[literal]};
  for (size_t next = 0; next < found.size(); ++next) {
    const Reason& reason = reasons_[found[next]];
    for (int i = reason.begin; i < reason.end; ++i) {
      if (std::find(found.begin(), found.end(), parents_[i]) == found.end())
        found.push_back(parents_[i]);
    }
  }
  return found;
}

int Implications::Length(Literal literal) const {
  return reasoning_ == Reasoning::kStatic
             ? Depth(literal)
             : static_cast<int>(Ancestors(literal).size());
}

Chain Implications::ChainTo(Literal literal) const {
  std::vector<int> positions = Ancestors(literal);
  std::sort(positions.begin(), positions.end());
  Chain chain;
  for (const int position : positions) {
    Link& link = chain.emplace_back(
        Link{graph_.candidates[CandidateOf(literals_[position])],
             IsHolding(literals_[position])});
    for (int i = reasons_[position].begin; i < reasons_[position].end; ++i) {
      link.because.push_back(static_cast<int>(
          std::lower_bound(positions.begin(), positions.end(), parents_[i]) -
          positions.begin()));
    }
  }
  return chain;
}

}  // namespace gavotte::sudoku::human

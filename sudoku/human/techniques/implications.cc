#include "sudoku/human/techniques/implications.h"

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

namespace gavotte::sudoku::human {
namespace {

// A group's state has its number in the low bits, and its sum above.
constexpr int kCountBits = 8;
constexpr int kCountMask = (1 << kCountBits) - 1;
constexpr int ShareOf(int member) { return member << kCountBits | 1; }

}  // namespace

Implications::Implications(const LinkGraph& graph, Reasoning reasoning)
    : graph_(graph),
      reasoning_(reasoning),
      literals_(2 * static_cast<size_t>(graph.size())),
      places_(std::make_unique_for_overwrite<uint16_t[]>((graph.size() + 1) *
                                                         literals_)),
      whole_groups_(graph.groups.size()),
      groups_(whole_groups_.size()),
      is_ancestor_(literals_) {
  constexpr size_t kUsualFacts = 128;
  facts_.reserve(kUsualFacts * graph.size());
  for (int group = 0; group < graph.groups.size(); ++group) {
    for (const int member : graph.groups[group])
      whole_groups_[group] += ShareOf(member);
  }
}

Implications::Run Implications::Follow(Literal assumption) {
  if (facts_.size() <= num_facts_ + literals_)
    facts_.resize(num_facts_ + literals_ + 1);
  run_ = {
      .first = num_facts_, .size = 1, .places = &places_[runs_++ * literals_]};
  std::fill_n(run_.places, literals_, kAbsent);
  run_.places[assumption] = 0;
  facts_[run_.first] = {assumption, 1, 0};
  next_holding_ = next_failing_ = 0;
  if (reasoning_ == Reasoning::kStatic) {
    Propagate<Reasoning::kStatic>();
  } else {
    std::ranges::copy(whole_groups_, groups_.begin());
    reasoning_ == Reasoning::kOneDigit ? Propagate<Reasoning::kOneDigit>()
                                       : Propagate<Reasoning::kDynamic>();
  }
  if (reasoning_ == Reasoning::kDynamicPlus) inferred_ = whole_groups_;
  while (reasoning_ == Reasoning::kDynamicPlus &&
         run_.contradiction == kAbsent) {
    Infer();
    if (run_.contradiction != kAbsent || next_failing_ == run_.size) break;
    Propagate<Reasoning::kDynamic>();
  }
  num_facts_ += run_.size;
  return run_;
}

void Implications::DropLast(const Run& run) {
  num_facts_ = run.first;
  --runs_;
}

// What holds is followed before what fails, as a person would.
template <Reasoning kReasoning>
void Implications::Propagate() {
  constexpr bool kIsStatic = kReasoning == Reasoning::kStatic;
  constexpr bool kOneDigit = kReasoning == Reasoning::kOneDigit;
  Fact* const facts = &facts_[run_.first];
  uint16_t* const places = run_.places;
  int* const groups = kIsStatic ? whole_groups_.data() : groups_.data();
  for (;;) {
    int size = run_.size;
    for (int next = next_holding_, end = size; next < end; ++next) {
      if (!IsHolding(facts[next].literal)) continue;
      const int candidate = CandidateOf(facts[next].literal);
      const int depth = facts[next].depth + 1;
      // Which rivals have failed before is too random for the branch predictor.
      for (const int rival : kOneDigit ? graph_.RivalPlaces(candidate)
                                       : graph_.rivals[candidate]) {
        const int place = places[Fails(rival)];
        facts[size] = {Fails(rival), depth, next};
        places[Fails(rival)] = std::min(place, size);
        size += place == kAbsent ? 1 : 0;
        if (!kIsStatic && places[Holds(rival)] != kAbsent) {
          run_.contradiction = size - 1;
          run_.size = size;
          return;
        }
      }
    }
    next_holding_ = run_.size = size;
    while (run_.size == size) {
      if (next_failing_ == size) return;
      const Literal literal = facts[next_failing_++].literal;
      if (IsHolding(literal)) continue;
      const int share = ShareOf(CandidateOf(literal));
      for (const int& group :
           graph_.groups_of[CandidateOf(literal)].subspan(kOneDigit ? 1 : 0)) {
        const int left = groups[group] - share;
        if (!kIsStatic) groups[group] = left;
        if ((left & kCountMask) != 1 ||
            places[Holds(left >> kCountBits)] != kAbsent)
          continue;
        const Literal last = Holds(left >> kCountBits);
        if (kIsStatic || graph_.groups[group].size() == 2) {
          facts[run_.size] = {last, facts[next_failing_ - 1].depth + 1,
                              next_failing_ - 1};
          places[last] = run_.size++;
        } else {
          Conclude(last, {&group, 1});
        }
        if (!kIsStatic && places[Opposite(last)] != kAbsent) {
          run_.contradiction = run_.size - 1;
          return;
        }
      }
    }
  }
}

// Locked candidates, and then pairs and X-Wings, among what the chain has left.
void Implications::Infer() {
  const int known = run_.size;
  const auto has_shrunk = [&](int group) {
    return groups_[group] != whole_groups_[group];
  };
  for (int group = 0; group < graph_.groups.size(); ++group) {
    // The candidates of a cell have no common rival beyond it.
    if (std::exchange(inferred_[group], groups_[group]) != groups_[group] &&
        CountLeft(group) >= 2 && graph_.house_of_group[group] >= 0)
      StrikeCommonRivals(Remaining(group), {&group, 1});
  }
  for (int group = 0; group < graph_.groups.size() && run_.size == known;
       ++group) {
    if (!has_shrunk(group) || CountLeft(group) != 2) continue;
    for (const int rival : graph_.rivals[Remaining(group).front()]) {
      for (const int other : graph_.groups_of[rival]) {
        if (CountLeft(other) == 2) InferFromPair(group, other);
      }
    }
  }
}

// Two groups of two whose members oppose each other in turn: of each opposed
// pair, one holds.
void Implications::InferFromPair(int group, int other) {
  const auto pair_of = [this](int of) {
    const int first =
        *std::ranges::find_if(graph_.groups[of], [this](int member) {
          return run_.places[Fails(member)] >= next_failing_;
        });
    return std::array{first, (groups_[of] >> kCountBits) - first};
  };
  const std::array<int, 2> ours = pair_of(group);
  const std::array<int, 2> theirs = pair_of(other);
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
  for (const int rival : graph_.rivals[candidates[0]]) {
    const auto opposes = [&](int candidate) {
      return graph_.AreRivals(candidate, rival);
    };
    if (run_.places[Fails(rival)] != kAbsent || run_.contradiction != kAbsent ||
        !std::ranges::all_of(candidates.subspan(1), opposes))
      continue;
    Conclude(Fails(rival), groups);
    if (run_.places[Holds(rival)] != kAbsent)
      run_.contradiction = run_.size - 1;
  }
}

int Implications::CountLeft(int group) const {
  return groups_[group] & kCountMask;
}

Implications::Members Implications::Remaining(int group) const {
  Members members;
  for (const int member : graph_.groups[group]) {
    if (run_.places[Fails(member)] >= next_failing_) members.push_back(member);
  }
  return members;
}

void Implications::Conclude(Literal literal, std::span<const int> groups) {
  Fact* const facts = &facts_[run_.first];
  const auto list = static_cast<int>(lists_.size());
  lists_.push_back(0);
  int depth = 0;
  for (const int group : groups) {
    for (const int member : graph_.groups[group]) {
      const int reason = run_.places[Fails(member)];
      if (reason == kAbsent || member == CandidateOf(literal)) continue;
      lists_.push_back(reason);
      depth = std::max(depth, facts[reason].depth);
    }
  }
  lists_[list] = static_cast<int>(lists_.size()) - list - 1;
  facts[run_.size] = {literal, depth + 1, ~list};
  run_.places[literal] = run_.size++;
}

std::span<const int> Implications::ReasonsOf(const Fact& fact) const {
  if (fact.reason < 0)
    return std::span(lists_).subspan(~fact.reason + 1, lists_[~fact.reason]);
  return {&fact.reason, fact.depth > 1 ? 1U : 0U};
}

void Implications::FindAncestors(const Run& run, int fact, int enough) {
  ancestors_.assign(1, fact);
  for (size_t next = 0;
       next < ancestors_.size() && std::ssize(ancestors_) < enough; ++next) {
    for (const int reason : ReasonsOf(facts_[run.first + ancestors_[next]])) {
      if (std::exchange(is_ancestor_[reason], 1) == 0)
        ancestors_.push_back(reason);
    }
  }
  for (const int ancestor : ancestors_) is_ancestor_[ancestor] = 0;
}

int Implications::Length(const Run& run, int fact, int enough) {
  if (reasoning_ == Reasoning::kStatic) return facts_[run.first + fact].depth;
  FindAncestors(run, fact, enough);
  return static_cast<int>(ancestors_.size());
}

Chain Implications::ChainTo(const Run& run, int fact) {
  FindAncestors(run, fact, INT_MAX);
  std::ranges::sort(ancestors_);
  Chain chain;
  chain.reserve(ancestors_.size());
  for (const int ancestor : ancestors_) {
    const Fact& one = facts_[run.first + ancestor];
    Link& link = chain.emplace_back(Link{
        graph_.candidates[CandidateOf(one.literal)], IsHolding(one.literal)});
    for (const int reason : ReasonsOf(one))
      link.because.push_back(static_cast<int>(
          std::ranges::lower_bound(ancestors_, reason) - ancestors_.begin()));
  }
  return chain;
}

}  // namespace gavotte::sudoku::human

// Compiles a regular expression over digits.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/fault.h"
#include "sudoku/constraints/nfa.h"

namespace gavotte::sudoku::internal {
namespace {

struct RegexNode {
  enum Kind : uint8_t { kDigits, kSequence, kChoice, kRepetition };
  static constexpr int kUnbounded = -1;

  Kind kind;
  std::vector<RegexNode> parts;
  std::vector<int> values;
  int least = 0;
  int most = 0;
};

// By recursive descent. It remembers the first fault, and then sees the end.
class RegexParser {
 public:
  RegexParser(std::string_view pattern, const Board& board)
      : rest_(pattern), board_(board) {}

  absl::StatusOr<RegexNode> Parse() && {
    RegexNode root = Choice(0);
    if (!rest_.empty()) Fail("has a ')' too many");
    if (!status_.ok()) return status_;
    return root;
  }

 private:
  static constexpr int kDeepest = 100;

  template <typename... Words>
  void Fail(const Words&... words) {
    status_.Update(Fault("its pattern ", words...));
    rest_ = {};
  }

  bool Sees(std::string_view characters) const {
    return !rest_.empty() && characters.find(rest_[0]) != characters.npos;
  }

  bool Take(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void Expect(char wanted) {
    if (!Take(wanted)) Fail("lacks a ", text::Quote({&wanted, 1}));
  }

  RegexNode Choice(int depth) {
    RegexNode choice{RegexNode::kChoice};
    do {
      RegexNode& sequence =
          choice.parts.emplace_back(RegexNode{RegexNode::kSequence});
      while (!rest_.empty() && !Sees("|)"))
        sequence.parts.push_back(Quantified(depth));
    } while (Take('|'));
    return choice;
  }

  RegexNode Quantified(int depth) {
    if (depth > kDeepest) Fail("is nested more than ", kDeepest, " deep");
    RegexNode node = Atom(depth);
    while (Sees("*+?{")) {
      if (++depth > kDeepest) Fail("is nested more than ", kDeepest, " deep");
      RegexNode repetition{RegexNode::kRepetition};
      repetition.parts.push_back(std::move(node));
      ReadBounds(repetition);
      node = std::move(repetition);
    }
    return node;
  }

  void ReadBounds(RegexNode& node) {
    node.most = RegexNode::kUnbounded;
    if (Take('+')) {
      node.least = 1;
    } else if (Take('?')) {
      node.most = 1;
    } else if (Take('{')) {
      node.least = node.most = Number();
      if (Take(',')) node.most = Sees("}") ? RegexNode::kUnbounded : Number();
      Expect('}');
      if (node.most != RegexNode::kUnbounded && node.most < node.least)
        Fail("has bounds that fall");
    } else {
      Take('*');
    }
  }

  int Number() {
    if (!Sees("0123456789")) Fail("lacks a number after '{' or ','");
    int number = 0;
    for (; Sees("0123456789"); rest_.remove_prefix(1))
      number = std::min(10 * number + (rest_[0] - '0'), Nfa::kMostStates);
    return number;
  }

  RegexNode Atom(int depth) {
    if (Take('(')) {
      RegexNode inner = Choice(depth + 1);
      Expect(')');
      return inner;
    }
    std::vector<int> listed;
    bool negated = Take('.');
    if (!negated && Take('[')) {
      negated = Take('^');
      do {
        const int first = Digit();
        const int last = Take('-') ? Digit() : first;
        if (last < first) Fail("has a range that falls");
        for (int value = first; value <= last; ++value) listed.push_back(value);
      } while (!rest_.empty() && !Sees("]"));
      Expect(']');
    } else if (!negated) {
      listed = {Digit()};
    }
    RegexNode digits{RegexNode::kDigits};
    for (int value = board_.least_value(); value <= board_.greatest_value();
         ++value) {
      if ((std::ranges::count(listed, value) > 0) != negated)
        digits.values.push_back(value);
    }
    return digits;
  }

  int Digit() {
    const std::string_view symbol =
        rest_.empty() ? rest_ : text::TakeCharacter(rest_);
    const size_t value = symbol.empty()
                             ? symbol.npos
                             : std::string_view("0123456789abcdefghijklmnop")
                                   .find(absl::ascii_tolower(symbol[0]));
    if (value != symbol.npos && board_.HasValue(static_cast<int>(value)))
      return static_cast<int>(value);
    Fail(symbol.empty() ? "ends" : "has " + text::Quote(symbol),
         " where a digit of the grid should be");
    return 0;
  }

  std::string_view rest_;
  const Board& board_;
  absl::Status status_;
};

// Thompson's construction.
class NfaBuilder {
 public:
  // Builds onwards from a state, and returns the one where the node ends.
  int Build(const RegexNode& node, int from) {
    if (is_too_large()) return from;
    const int end = ++last_state_;
    for (const int value : node.values) nfa_.AddArc(from, end, value);
    if (node.kind == RegexNode::kChoice) {
      for (const RegexNode& part : node.parts)
        nfa_.AddFreeArc(Build(part, from), end);
    } else if (node.kind == RegexNode::kSequence) {
      for (const RegexNode& part : node.parts) from = Build(part, from);
      nfa_.AddFreeArc(from, end);
    } else if (node.kind == RegexNode::kRepetition) {
      Repeat(node, from, end);
    }
    return end;
  }

  bool is_too_large() const { return last_state_ >= Nfa::kMostStates; }
  Nfa& nfa() { return nfa_; }

 private:
  void Repeat(const RegexNode& node, int from, int end) {
    for (int copy = 0;
         copy < std::max(node.least, node.most) && !is_too_large(); ++copy) {
      if (copy >= node.least) nfa_.AddFreeArc(from, end);
      from = Build(node.parts[0], from);
    }
    if (node.most == RegexNode::kUnbounded) {
      const int loop = ++last_state_;
      nfa_.AddFreeArc(std::exchange(from, loop), loop);
      nfa_.AddFreeArc(Build(node.parts[0], loop), loop);
    }
    nfa_.AddFreeArc(from, end);
  }

  Nfa nfa_;
  int last_state_ = 0;
};

}  // namespace

absl::StatusOr<Nfa> CompileRegex(std::string_view pattern, const Board& board) {
  std::string packed(pattern);
  std::erase_if(packed, text::IsSpace);
  if (packed.empty()) return Fault("it has no pattern");
  const absl::StatusOr<RegexNode> root = RegexParser(packed, board).Parse();
  if (!root.ok()) return root.status();
  NfaBuilder builder;
  builder.nfa().Accept(builder.Build(*root, 0));
  if (builder.is_too_large())
    return Fault("its pattern needs more than ", Nfa::kMostStates, " states");
  return std::move(builder.nfa());
}

}  // namespace gavotte::sudoku::internal

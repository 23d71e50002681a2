// The digits along a line match a regular expression, or an automaton accepts
// them.

#include <span>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/fault.h"
#include "sudoku/constraints/nfa.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class NfaType : public RuleType {
 public:
  using RuleType::RuleType;

  std::string FindFault(const Instance& rule) const final {
    return std::string(NfaOf(rule).status().message());
  }

  bool Holds(const Instance& rule, const Values& grid) const final {
    Values word;
    for (const std::vector<Cell>& group : rule.Groups()) {
      for (const Cell cell : group) word.push_back(grid[cell]);
      word.push_back(Nfa::kBreak);
    }
    word.pop_back();
    return NfaOf(rule)->Accepts(word);
  }

  void Lower(const Instance& rule, Model& model) const final {
    model.AddNfa(rule.cells,
                 rule.group_sizes.empty()
                     ? std::vector<int>(1, std::ssize(rule.cells))
                     : rule.group_sizes,
                 *NfaOf(rule));
  }

 private:
  virtual absl::StatusOr<Nfa> NfaOf(const Instance& rule) const = 0;
};

class RegexType final : public NfaType {
 public:
  RegexType()
      : NfaType({.name = "regex_lines",
                 .noun = "regex line",
                 .fewest_cells = 1,
                 .text_key = "pattern",
                 .iss = {{"Regex", IssName::kPattern}}}) {}

  std::string Words(const Instance& rule) const override {
    return absl::StrCat("The digits of ", NamesOf(rule, rule.cells), " match ",
                        rule.text, ".");
  }

 private:
  absl::StatusOr<Nfa> NfaOf(const Instance& rule) const override {
    return CompileRegex(rule.text, *rule.board);
  }
};

class AutomatonType final : public NfaType {
 public:
  AutomatonType()
      : NfaType({.name = "automata",
                 .noun = "automaton",
                 .has_everyday_name = true,
                 .fewest_cells = 1,
                 .has_groups = true,
                 .values_key = "accept",
                 .text_key = "name",
                 .table_key = "transitions",
                 .iss = {{"NFA", IssName::kAutomaton}}}) {}

  // A large one is no use to a solver, who must go by its name.
  std::string Words(const Instance& rule) const override {
    constexpr size_t kMostStated = 30;
    std::string words =
        absl::StrCat(rule.text, rule.text.empty() ? "" : ": ", "The digits of ",
                     NamesOf(rule, rule.cells));
    if (rule.table.size() > kMostStated)
      return absl::StrCat(words, " pass an automaton with ", rule.table.size(),
                          " transitions.");
    absl::StrAppend(&words, " lead from state 0 to ",
                    absl::StrJoin(rule.values, " or "));
    for (const std::vector<int>& row : rule.table)
      absl::StrAppend(&words, "; ", row[0], " to ", row[1], " by ",
                      absl::StrJoin(row.begin() + 2, row.end(), " "));
    return words + ".";
  }

 private:
  absl::StatusOr<Nfa> NfaOf(const Instance& rule) const override {
    const auto is_state = [](int state) {
      return state >= 0 && state < Nfa::kMostStates;
    };
    Nfa nfa;
    for (const std::vector<int>& row : rule.table) {
      if (row.size() < 3)
        return Fault("each transition must be like [from, to, digit, ...]");
      if (!is_state(row[0]) || !is_state(row[1]))
        return Fault("its states must be from 0 to ", Nfa::kMostStates - 1);
      for (const int& value : std::span(row).subspan(2)) {
        if (value != Nfa::kBreak && !rule.board->HasValue(value))
          return Fault(FaultOfDigits(rule, {&value, 1}));
        nfa.AddArc(row[0], row[1], value);
      }
    }
    for (const int state : rule.values) {
      if (!is_state(state))
        return Fault("its states must be from 0 to ", Nfa::kMostStates - 1);
      nfa.Accept(state);
    }
    return nfa;
  }
};

}  // namespace

const RuleType& RegexLines() { return TheOne<RegexType>(); }
const RuleType& Automata() { return TheOne<AutomatonType>(); }

}  // namespace gavotte::sudoku::internal

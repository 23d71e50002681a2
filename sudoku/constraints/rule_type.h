// What a type of rule must provide. Each is one file in rules/, and a row in
// table.h; docs/extending.md has the recipe.

#ifndef SUDOKU_CONSTRAINTS_RULE_TYPE_H_
#define SUDOKU_CONSTRAINTS_RULE_TYPE_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku/constraints/canvas.h"
#include "sudoku/constraints/model.h"
#include "sudoku/constraints/setter_names.h"
#include "sudoku/constraints/traits.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::internal {

class RuleType;

using Values = std::vector<int>;  // Of the digit in each cell.

// One rule, on its board. Its arguments are those of `Rule`.
struct Instance {
  Values ValuesOf(const Values& grid) const;  // Those of `cells`.
  std::vector<std::vector<Cell>> Groups() const;
  // The rules of a type that are in force, for those that depend on them.
  std::vector<const Instance*> RulesOf(const RuleType& other) const;

  const RuleType* type = nullptr;
  const Board* board = nullptr;
  // The puzzle's rules and their parts, except those that only may hold.
  const std::vector<const Instance*>* in_force = nullptr;
  int number = 0;             // From 1, among those of its type.
  bool is_in_choice = false;  // Then it is no fault that it can never hold.
  // For a clue beside the grid, the cells of its line from there inwards.
  std::vector<Cell> cells;
  Place from;  // Where such a clue stands.
  std::vector<Cell> other_cells;
  int value = 0;
  std::vector<int> values;
  std::vector<int> group_sizes;
  std::string text;
  std::vector<std::vector<int>> table;
  std::vector<Instance> parts;
};

// How a type's rules stand under its key in JSON.
enum class Form : uint8_t {
  kSwitch,    // true
  kNumbers,   // [1, 2], which are the `values` of one rule.
  kEachCell,  // ["r1c1", "r5c5"], with a rule for each cell.
  kList,      // [{"cells": [...], ...}]; just the cells if it needs no more.
  kOutside,   // [{"from": "r0c3", ...}], where that is the rule's one cell.
  kAllOf,     // [{"cages": ...}], with an object of rules for each.
  kAnyOf,     // [[{"cages": ...}, {"sums": ...}]], with a list of those.
};

inline constexpr int kManyCells = kMaxSize * kMaxSize;
inline constexpr size_t kMostRulesWithParts = 100'000;
// Far beyond any real clue, and far from overflow.
inline constexpr int kGreatestValue = 1'000'000;

// A type's names and arguments. An argument with an empty key is not taken.
struct Signature {
  std::string_view name;  // Its key in JSON.
  std::string_view noun;  // For one of them.
  // Other names that people use, in lower case, with no marks and no plural.
  std::string_view spellings;
  // Whether its name is also an ordinary phrase, and so no sign of a variant.
  bool has_everyday_name = false;
  RuleKind kind = RuleKind::kValues;
  Form form = Form::kList;
  // Whether it says what the board is like, and so is part of no other rule.
  bool is_global = false;

  std::string_view cells_key = "cells";
  int fewest_cells = 2;
  int most_cells = kManyCells;
  bool cells_differ = false;  // Whether none may be listed twice.
  bool has_groups = false;    // Whether the cells are a list of lists.
  std::string_view other_cells_key;
  std::string_view value_key;
  int least_value = 0;
  std::string_view values_key;
  std::string_view text_key;
  std::string_view table_key;
  std::string_view rules_key;

  // Whether its mark tells a solver the rule, so that no words are needed.
  bool speaks_for_itself = false;

  FpuzzlesName fpuzzles;
  std::vector<IssName> iss;
  MakerName maker;
};

class RuleType {
 public:
  explicit RuleType(Signature signature) : signature_(std::move(signature)) {}
  virtual ~RuleType() = default;

  const Signature& signature() const { return signature_; }

  // The value of a rule that gives none. Without one, the value is required.
  virtual std::optional<int> DefaultValue(int /*num_digits*/) const {
    return std::nullopt;
  }

  // The rules that become its `parts`.
  virtual std::vector<Rule> PartsOf(const Rule& rule,
                                    const Board& /*board*/) const {
    return rule.rules;
  }

  // What is wrong with a rule that fits the signature, or empty.
  virtual std::string FindFault(const Instance& /*rule*/) const { return ""; }

  // The rule's meaning: a plain test of a grid that repeats no digit in a line
  // of the board. It shares no logic with `Lower`, which is tested against it.
  virtual bool Holds(const Instance& rule, const Values& grid) const = 0;
  virtual void Lower(const Instance& rule, Model& model) const = 0;

  // A sentence for a solver. It names the mark if there is one, and else the
  // cells.
  virtual std::string Words(const Instance& rule) const = 0;
  virtual void Draw(const Instance& /*rule*/, Canvas& /*canvas*/) const {}

 private:
  Signature signature_;
};

// The one object of a type.
template <typename Type, auto... kArguments>
const RuleType& TheOne() {
  static const auto* const type = new Type(kArguments...);
  return *type;
}

// For plain tests.
int SumOf(std::span<const Cell> cells, const Values& grid);
bool AllDiffer(std::span<const Cell> cells, const Values& grid);

// For `FindFault`.
std::string FaultOfDigits(const Instance& rule, std::span<const int> values);
std::string FaultOfCageSize(const Instance& rule);

// Such as "r1c1, r1c2".
std::string NamesOf(const Instance& rule, std::span<const Cell> cells);

// The rule so many rows further down and columns to the right.
Rule Moved(Rule rule, Place step);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_RULE_TYPE_H_

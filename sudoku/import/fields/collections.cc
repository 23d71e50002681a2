#include "sudoku/import/fields/collections.h"

#include <utility>

#include "sudoku/forms/rules/leftovers.h"
#include "sudoku/forms/rules/rule_reader.h"

namespace gavotte::sudoku::forms::importer {

void AddDocument(const Value& value, Interpreter& interpreter,
                 RecordBatch& out) {
  // An empty list is no bad record, merely no puzzle.
  const Value& content = value.size() == 1 ? value.front() : value;
  if (!content.is_array() || content.size() > 0)
    interpreter.AddExpected(value, {}, out);
}

bool Collections::MayHoldPuzzles(std::string_view key) const {
  if (open_.empty()) return true;
  const Meaning meaning = MeaningOf(key, options_);
  return !open_.back().column && importer::MayHoldPuzzles(meaning.role) &&
         meaning.rule != RuleName::kVariant;
}

void Collections::Enter(std::string_view key, bool is_object) {
  const Meaning meaning = MeaningOf(key, options_);
  Collection entered{.is_object = is_object,
                     .expected = key.empty() || meaning.role == Role::kPuzzle,
                     .name = std::string(key)};
  if (!MayHoldPuzzles(key)) entered.column = meaning;
  if (open_.empty()) {
    entered.inheritance = std::make_shared<Inheritance>();
  } else if (open_.back().column) {
    entered = open_.back();
    entered.is_object = is_object;
  } else {
    entered.inheritance = open_.back().inheritance;
    entered.expected &= !key.empty() || open_.back().expected;
  }
  open_.push_back(std::move(entered));
  if (open_.back().column) return;
  Members rules;
  InheritFromKey({meaning, nullptr, key}, rules);
  for (const Member& rule : rules) Inherit(rule);
}

void Collections::Take(const Value& value, std::string_view key,
                       RecordBatch& out) {
  if (open_.empty()) return AddDocument(value, interpreter_, out);
  const Collection& parent = open_.back();
  if (parent.column) return TakeColumnEntry(value, out);
  const Member member{MeaningOf(key, options_), &value, key};
  const bool expected =
      value.type() == Value::Type::kFault ||
      (parent.is_object ? member.role == Role::kPuzzle && value.is_string()
                        : parent.expected || parent.yielded);
  const bool is_layout = member.rule != RuleName::kNone && IsGrid(value);
  if (!expected && (is_layout || !interpreter_.planner().HoldsPuzzle(member)))
    return TakeOtherField(member, out);

  const size_t before = out.size();
  Members rules = parent.inheritance->rules;
  InheritFromKey(member, rules);
  const Context context{.rules = rules, .in_list = !parent.is_object};
  if (expected) {
    interpreter_.AddExpected(value, context, out);
  } else {
    interpreter_.Add(value, key, context, out);
  }
  if (out.size() == before) return;
  if (!out.records().back().malformed())
    last_size_ = out.records().back().puzzle.rules.size();
  for (Collection& collection : open_) collection.yielded = true;
}

void Collections::TakeOtherField(const Member& member, RecordBatch& out) {
  const Value& value = *member.value;
  // So many entries are a column, with one for each puzzle. Cages are many too.
  const bool is_column = value.size() > kMaxSize &&
                         member.rule != RuleName::kNone && !member.is_cages() &&
                         (member.rule != RuleName::kRegions || !IsGrid(value));
  if (member.role == Role::kSolution || is_column) {
    open_.push_back({.column = member, .name = std::string(member.name)});
    if (!is_column) TakeColumnEntry(value, out);
    for (const Value& entry : value) TakeColumnEntry(entry, out);
    return Leave();
  }
  if (!IsInherited(member)) return;
  if (open_.back().yielded && IsRule(member))
    out.Add(value.line()).error =
        RefusalOf(member.name,
                  "these rules come too late, and the puzzles before them were "
                  "checked without; put them first");
  Inherit(member);
}

void Collections::TakeColumnEntry(const Value& entry, RecordBatch& out) {
  Collection& column = open_.back();
  if (column.refused) return;
  if (column.column->role == Role::kSolution) {
    column.refused = interpreter_.planner().HoldsPuzzle(entry);
    if (column.refused)
      out.Add(entry.line()).error = RefuseSolutions(column.name);
  } else if (IsRule({*column.column, &entry, column.name})) {
    column.refused = true;
    out.Add(entry.line()).error =
        RefusalOf(column.name,
                  "its rules cannot be matched with their puzzles, which are "
                  "checked without");
  }
}

bool Collections::IsRule(const Member& member) const {
  return ChangesRules(member, last_size_, options_) ||
         (member.rule == RuleName::kNone &&
          Leftovers(options_).ToField(member.name, *member.value));
}

void Collections::Inherit(const Member& member) {
  auto tree = std::make_shared<ValueTree>();
  tree->AddCopy(member.name, *member.value);
  auto inheritance = std::make_shared<Inheritance>();
  // A later field takes the place of its namesake. To bound the memory,
  // harmless ones go once there are many; and with so many real rules, one is
  // sure to be refused.
  const Inheritance& before = *open_.back().inheritance;
  constexpr size_t kMostInherited = 64;
  for (size_t i = 0; i < before.rules.size(); ++i) {
    if (before.rules[i].name == member.name ||
        (before.rules.size() >= kMostInherited && !IsRule(before.rules[i])))
      continue;
    inheritance->rules.push_back(before.rules[i]);
    inheritance->trees.push_back(before.trees[i]);
  }
  if (inheritance->rules.size() >= kMostInherited) return;
  inheritance->rules.push_back({member, tree->root(), tree->root()->key()});
  inheritance->trees.push_back(std::move(tree));
  open_.back().inheritance = std::move(inheritance);
}

}  // namespace gavotte::sudoku::forms::importer

#include "sudoku/import/fields/interpreter.h"

#include <algorithm>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/leftovers.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/import/shapes/grid_values.h"
#include "sudoku/import/shapes/overlaps.h"

namespace gavotte::sudoku::forms::importer {

bool IsInherited(const Member& member) {
  if (member.role == Role::kIgnored || member.role == Role::kSolution ||
      member.role == Role::kId)
    return false;
  const auto names_rule = [](const Value& part) {
    return RuleMeaningOf(part.key()).rule != RuleName::kNone;
  };
  return member.rule != RuleName::kNone ||
         std::ranges::any_of(member.value->parts().subspan(1), names_rule) ||
         Leftovers({}).ToField(member.name, *member.value);
}

void InheritFromKey(const Member& member, Members& rules) {
  static const auto* const on = [] {
    auto* tree = new ValueTree();
    tree->Add({}, Value::Type::kBoolean, "true", 0);
    return tree;
  }();
  // Any other key that names a variant counts as a title.
  if (member.surely_rule && member.is_switch()) {
    rules.emplace_back(member).value = on->root();
  } else if (MentionsVariant(member.name)) {
    rules.push_back({{}, on->root(), member.name});
  }
}

std::string RefuseSolutions(std::string_view field) {
  return RefusalOf(field,
                   "its solutions cannot be matched with their puzzles, so "
                   "they were not checked");
}

Interpreter::Interpreter(const ReadOptions& options, Keys keys)
    : options_(options),
      keys_(keys),
      builder_(options),
      planner_(options, builder_.decoder()) {}

bool Interpreter::Add(const Value& value, std::string_view key, Context context,
                      RecordBatch& out) {
  std::string id;
  if (keys_ == Keys::kMayBeIds && !key.empty() &&
      MeaningOf(key, options_).role == Role::kOther)
    context.id = id = text::JsonString(key);
  if (value.is_object() && !IsGrid(value))
    return AddObject(value, context, out);
  const auto is_fault = [](const Value& part) {
    return part.type() == Value::Type::kFault;
  };
  if (!planner_.HoldsPuzzle(value) &&
      std::none_of(value.parts().begin(), value.parts().end(), is_fault))
    return false;
  AddExpected(value, context, out);
  return true;
}

void Interpreter::AddExpected(const Value& value, const Context& context,
                              RecordBatch& out) {
  if (IsGrid(value)) {
    const Member grid{{Role::kPuzzle}, &value};
    return AddRecord({}, {.puzzle = &grid}, value.line(), context, out);
  }
  if (value.is_array()) {
    const size_t first = out.size();
    for (const Value& element : value)
      AddExpected(element, {.rules = context.rules, .in_list = true}, out);
    RefuseIfOverlapping(out.records().subspan(first), options_);
  } else if (!AddObject(value, context, out)) {
    ListMembers(value, options_, members_);
    AddRecord(members_, {}, value.line(), context, out);
  }
}

bool Interpreter::IsCollection(const Value& value) {
  if (value.is_array()) return IsList(value, /*complete=*/false);
  Members members;
  ListMembers(value, options_, members);
  int grids = 0;
  bool nested = false;
  for (const Member& member : members) {
    if (!MayHoldPuzzles(member.role)) continue;
    const bool is_grid = planner_.ShapeOf(*member.value) != Shape::kNone;
    if (member.role != Role::kOther && is_grid) return false;
    grids += is_grid ? 1 : 0;
    nested |= !is_grid && planner_.HoldsPuzzle(member);
  }
  return value.is_object() && (nested || grids > 2);
}

void Interpreter::AddRecord(std::span<const Member> members, const Plan& plan,
                            uint64_t line, const Context& context,
                            RecordBatch& out) {
  builder_.Build(members, plan, context, out.Add(line), out.fields_used());
}

bool Interpreter::AddObject(const Value& object, const Context& context,
                            RecordBatch& out) {
  ListMembers(object, options_, members_);
  if (const Plan plan = planner_.PlanRecord(members_, context.in_list);
      plan.puzzle != nullptr) {
    AddRecord(members_, plan, object.line(), context, out);
    return true;
  }
  const Members members = members_;  // The calls below reuse `members_`.
  const size_t first = out.size();
  if (AddRows(members, context, out) || AddColumns(members, context, out) ||
      AddMembers(members, context, out)) {
    RefuseIfOverlapping(out.records().subspan(first), options_);
    return true;
  }
  const Plan plan = planner_.PlanWithoutGrid(members);
  if (plan.puzzle == nullptr && plan.draft == nullptr) return false;
  AddRecord(members, plan, object.line(), context, out);
  return true;
}

bool Interpreter::AddMembers(const Members& members, Context context,
                             RecordBatch& out) {
  // {"id": 7, "data": {"puzzle": ...}} is one record.
  std::string id;
  if (const Member* own = FindRole(members, Role::kId);
      own != nullptr && !own->value->is_container()) {
    own->value->AppendJson(id);
    context.id = id;
  }
  context.in_list = false;
  // Beside puzzles that are named as such, a lone grid called "jigsaw" is their
  // rule.
  const bool named =
      std::any_of(members.begin(), members.end(), [&](const Member& member) {
        return member.role != Role::kOther && planner_.HoldsPuzzle(member);
      });
  Members holders;
  Members others;
  Members rules(context.rules.begin(), context.rules.end());
  for (const Member& member : members) {
    const Value& value = *member.value;
    const bool expected =
        member.role == Role::kPuzzle && value.is_array() && value.size() > 0;
    const bool is_fault =
        value.type() == Value::Type::kFault ||
        (value.size() > 0 &&
         std::prev(value.parts().end())->type() == Value::Type::kFault);
    const bool aside =
        IsGrid(value) &&
        (!options_.puzzle_field.empty() ||
         (named && member.role == Role::kOther && IsNoPuzzle(member)));
    const bool holds =
        expected || is_fault || (!aside && planner_.HoldsPuzzle(member));
    (holds ? holders : others).push_back(member);
    if (!holds && IsInherited(member)) rules.push_back(member);
  }
  const size_t first = out.size();
  const size_t shared_rules = rules.size();
  for (const Member& member : holders) {
    rules.resize(shared_rules);
    InheritFromKey(member, rules);
    context.rules = rules;
    if (member.role == Role::kPuzzle && member.value->is_array()) {
      AddExpected(*member.value, context, out);
    } else {
      Add(*member.value, member.name, context, out);
    }
  }
  if (out.size() == first) return false;
  AddOuterFields(others, first, out);
  return true;
}

// Whether a grid is more likely a rule or an id.
bool Interpreter::IsNoPuzzle(const Member& grid) {
  const Value& value = *grid.value;
  return grid.rule != RuleName::kNone || MayBeLongId(value) ||
         IsMap(SplitValue(value).cells) ||
         (planner_.ShapeOf(value) == Shape::kNearMiss && IsInherited(grid));
}

// Applies a wrapper's other fields to its records, those from `first` on.
void Interpreter::AddOuterFields(const Members& members, size_t first,
                                 RecordBatch& out) {
  for (const Member& member : members) {
    const std::span<Record> records = out.records().subspan(first);
    Record& only = records.front();
    if (member.role == Role::kSolution) {
      if (!planner_.HoldsPuzzle(*member.value)) continue;
      if (MatchSolutions(*member.value, records)) {
        NoteField(member.name, out.fields_used().solution);
      } else {
        out.Add(member.value->line()).error = RefuseSolutions(member.name);
      }
    } else if (records.size() == 1 && !only.malformed() &&
               IsFull(only.puzzle.clues) && options_.puzzle_field.empty() &&
               member.role != Role::kIgnored && member.role != Role::kId &&
               member.rule == RuleName::kNone &&
               IsGridLike(*member.value, only.puzzle.rules.size())) {
      only.error = RefuseFullGrid(member.name);
    }
  }
}

// One grid is the solution of all. Several are matched by key, or else in
// order.
bool Interpreter::MatchSolutions(const Value& solutions,
                                 std::span<Record> records) {
  if (records.size() == 1 || IsGrid(solutions)) {
    for (Record& record : records)
      ReadClaimValue(solutions, builder_.decoder(), record);
    return true;
  }
  if (solutions.size() != records.size()) return false;
  absl::flat_hash_map<std::string, const Value*> by_key;
  for (const Value& solution : solutions) {
    base::MakeRoomIn(by_key);
    by_key[std::string(solution.key())] = &solution;
  }
  std::vector<const Value*> matched;
  auto next = solutions.begin();
  for (const Record& record : records) {
    const auto found = by_key.find(record.IdText());
    if (solutions.is_object() && found == by_key.end()) return false;
    matched.push_back(solutions.is_object() ? found->second : &*next);
    ++next;
    // Solutions with ids of their own may be in another order.
    const Value* const id = matched.back()->is_object()
                                ? FindMember(*matched.back(), "id")
                                : nullptr;
    if (id != nullptr && id->text() != record.IdText()) return false;
  }
  for (size_t i = 0; i < records.size(); ++i)
    ReadClaimValue(*matched[i], builder_.decoder(), records[i]);
  return true;
}

}  // namespace gavotte::sudoku::forms::importer

// The part of `Interpreter` that reads tables: by columns, or by rows under a
// header.

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/rule_lists.h"
#include "sudoku/import/fields/interpreter.h"
#include "sudoku/import/shapes/shape.h"

namespace gavotte::sudoku::forms::importer {

namespace {

// Whether a member has an entry for each puzzle. A solution or a layout may
// have as many rows as there are puzzles, but its rows are no grids.
bool LinesUp(const Member& member, const Member& puzzles) {
  const Value& column = *member.value;
  const Value& grids = *puzzles.value;
  if (&member == &puzzles) return true;
  if (column.size() != grids.size() || column.is_array() != grids.is_array() ||
      LooksLikeCages(column))
    return false;
  const bool is_rows = column.front().is_array() &&
                       column.front().size() == column.size() &&
                       !IsList(column);
  return !is_rows && std::equal(column.begin(), column.end(), grids.begin(),
                                [](const Value& a, const Value& b) {
                                  return a.key() == b.key();
                                });
}

}  // namespace

// A list of bare grids, or pandas' form of one: an object keyed by row number.
bool Interpreter::IsColumn(const Value& value) {
  if (value.size() == 0 || IsGrid(value)) return false;
  const auto is_grid = [&](const Value& entry) {
    return MeaningOf(entry.key(), options_).role == Role::kOther &&
           planner_.ShapeOf(entry) != Shape::kNone;
  };
  return std::none_of(value.begin(), value.end(),
                      [](const Value& entry) {
                        return entry.is_object() ||
                               entry.type() == Value::Type::kFault;
                      }) &&
         std::any_of(value.begin(), value.end(), is_grid);
}

// Parallel arrays and pandas columns: entry k of each belongs to record k.
bool Interpreter::AddColumns(const Members& members, const Context& context,
                             RecordBatch& out) {
  const Member* puzzles = nullptr;
  for (const Member& member : members) {
    // Beside the puzzles, a column called "jigsaw" or "fixed" is theirs.
    const bool is_aside =
        member.role == Role::kOther &&
        (member.rule != RuleName::kNone || member.marks != Marks::kNone) &&
        FindRole(members, Role::kPuzzle) != nullptr;
    if (is_aside || !planner_.HoldsPuzzle(member)) continue;
    if (puzzles != nullptr || !IsColumn(*member.value)) return false;
    puzzles = &member;
  }
  if (puzzles == nullptr) return false;

  Members row;
  std::vector<Value::Iterator> entries;
  Members rules(context.rules.begin(), context.rules.end());
  Members others;
  InheritFromKey(*puzzles, rules);
  for (const Member& member : members) {
    if (!LinesUp(member, *puzzles)) {
      (IsInherited(member) ? rules : others).push_back(member);
      continue;
    }
    row.push_back(&member == puzzles
                      ? Member{{Role::kPuzzle}, nullptr, member.name}
                      : member);
    entries.push_back(member.value->begin());
  }
  const size_t first = out.size();
  for (size_t k = 0; k < puzzles->value->size(); ++k) {
    for (size_t i = 0; i < row.size(); ++i) {
      row[i].value = &*entries[i];
      ++entries[i];
    }
    Plan plan = planner_.PlanRecord(row, /*in_list=*/true);
    if (plan.mask == nullptr)
      plan = {FindRole(row, Role::kPuzzle), FindRole(row, Role::kSolution)};
    const Value& puzzle = *FindRole(row, Role::kPuzzle)->value;
    const std::string id = puzzle.key().empty() || keys_ == Keys::kAreNoIds
                               ? ""
                               : text::JsonString(puzzle.key());
    AddRecord(row, plan, puzzle.line(), {.id = id, .rules = rules}, out);
  }
  AddOuterFields(others, first, out);
  return true;
}

// pandas' "split" form: {"columns": ["id", "puzzle"], "data": [[7, "53..7"]]}.
bool Interpreter::AddRows(const Members& members, const Context& context,
                          RecordBatch& out) {
  const Value* names = nullptr;
  const Value* rows = nullptr;
  for (const Member& member : members) {
    if (!member.value->is_array()) continue;
    const auto is_name = [](const Value& name) { return !name.is_container(); };
    if (member.name == "columns" &&
        std::all_of(member.value->begin(), member.value->end(), is_name))
      names = member.value;
    if (member.name == "data" || member.name == "rows") rows = member.value;
  }
  if (names == nullptr || rows == nullptr) return false;
  const auto has_puzzle = [&](const Value& row) {
    return row.is_array() &&
           std::any_of(row.begin(), row.end(), [&](const Value& field) {
             return planner_.HoldsPuzzle(field);
           });
  };
  if (std::none_of(rows->begin(), rows->end(), has_puzzle)) return false;

  Members fields;
  for (const Value& name : *names)
    fields.push_back({MeaningOf(name.text(), options_), nullptr, name.text()});
  Members rules(context.rules.begin(), context.rules.end());
  for (const Member& member : members) {
    if (member.value != rows && IsInherited(member)) rules.push_back(member);
  }
  for (const Value& row : *rows) {
    if (!row.is_array() || row.size() != fields.size()) {
      Record& record = out.Add(row.line());
      record.error = absl::StrCat("the row does not have ",
                                  text::Plural(fields.size(), "column"));
      row.AppendJson(record.source_text);
      continue;
    }
    auto field = fields.begin();
    for (const Value& value : row) (field++)->value = &value;
    AddRecord(fields, planner_.PlanRecord(fields, /*in_list=*/true), row.line(),
              {.rules = rules}, out);
  }
  return true;
}

}  // namespace gavotte::sudoku::forms::importer

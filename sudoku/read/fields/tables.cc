// The part of `JsonRecords` that reads tables: by columns, or by rows under a
// header.

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/read/fields/interpreter.h"
#include "sudoku/read/fields/shape.h"

namespace gavotte::sudoku::reading {

// A list of bare grids, or pandas' form of one: an object keyed by row number.
bool JsonRecords::IsColumn(const JsonValue& value) {
  if (value.size() == 0 || (value.is_array() && !IsList(value))) return false;
  const auto is_grid = [&](const JsonValue& entry) {
    return RoleOf(entry.key(), options_) == Role::kOther &&
           ShapeOf(entry, decoder_) != Shape::kNone;
  };
  return std::none_of(
             value.begin(), value.end(),
             [](const JsonValue& entry) { return entry.is_object(); }) &&
         std::any_of(value.begin(), value.end(), is_grid);
}

// Parallel arrays and pandas columns: entry k of each belongs to record k.
bool JsonRecords::AddColumns(const Members& members, const JsonContext& context,
                             RecordBatch& out) {
  const Member* puzzles = nullptr;
  for (const Member& member : members) {
    if (!MayHoldPuzzles(member.role) || !HoldsPuzzle(*member.value)) continue;
    if (puzzles != nullptr || !IsColumn(*member.value)) return false;
    puzzles = &member;
  }
  if (puzzles == nullptr) return false;

  Members row;
  std::vector<JsonValue::Iterator> entries;
  for (const Member& member : members) {
    const JsonValue& column = *member.value;
    if (column.size() != puzzles->value->size() ||
        column.is_array() != puzzles->value->is_array() ||
        column.begin()->key() != puzzles->value->begin()->key()) {
      if (member.role == Role::kSolution && column.is_container()) {
        options_.warn(
            absl::StrCat(text::Quote(member.name), " does not line up with ",
                         text::Quote(puzzles->name), ", and is not checked"));
      }
      continue;
    }
    row.push_back({nullptr, member.name,
                   &member == puzzles ? Role::kPuzzle : member.role});
    entries.push_back(column.begin());
  }
  for (size_t k = 0; k < puzzles->value->size(); ++k) {
    for (size_t i = 0; i < row.size(); ++i) {
      row[i].value = &*entries[i];
      ++entries[i];
    }
    const Plan plan{FindRole(row, Role::kPuzzle),
                    FindRole(row, Role::kSolution)};
    const JsonValue& puzzle = *plan.puzzle->value;
    AddRecord(row, plan, puzzle.raw().data(),
              {.key = puzzle.key(), .rules = context.rules}, out);
  }
  return true;
}

// pandas' "split" form: {"columns": ["id", "puzzle"], "data": [[7, "53..7"]]}.
bool JsonRecords::AddRows(const Members& members, const JsonContext& context,
                          RecordBatch& out) {
  const JsonValue* names = nullptr;
  const JsonValue* rows = nullptr;
  for (const Member& member : members) {
    if (!member.value->is_array()) continue;
    const auto is_name = [](const JsonValue& name) {
      return !name.is_container();
    };
    if (member.name == "columns" &&
        std::all_of(member.value->begin(), member.value->end(), is_name))
      names = member.value;
    if (member.name == "data" || member.name == "rows") rows = member.value;
  }
  if (names == nullptr || rows == nullptr) return false;
  const auto has_puzzle = [&](const JsonValue& row) {
    return row.is_array() &&
           std::any_of(row.begin(), row.end(), [&](const JsonValue& field) {
             return HoldsPuzzle(field);
           });
  };
  if (std::none_of(rows->begin(), rows->end(), has_puzzle)) return false;

  Members fields;
  for (const JsonValue& name : *names)
    fields.push_back(
        {nullptr, name.unquoted(), RoleOf(name.unquoted(), options_)});
  for (const JsonValue& row : *rows) {
    if (!row.is_array() || row.size() != fields.size()) {
      out.Add(line_of_(row.raw().data())).error = absl::StrCat(
          "the row does not have ", text::Plural(fields.size(), "column"));
      continue;
    }
    auto field = fields.begin();
    for (const JsonValue& value : row) (field++)->value = &value;
    const JsonContext inner{.rules = context.rules, .in_list = true};
    AddRecord(fields, PlanRecord(fields, inner), row.raw().data(), inner, out);
  }
  return true;
}

}  // namespace gavotte::sudoku::reading

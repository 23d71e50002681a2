#include "sudoku/read/fields/interpreter.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/read/fields/shape.h"
#include "sudoku/write.h"

namespace gavotte::sudoku::reading {
namespace {

std::string QuotedKey(std::string_view key) {
  return absl::StrCat("\"", text::ToUtf8(key), "\"");
}

void AppendMeta(std::string_view key, const JsonValue& value, Record& record) {
  absl::StrAppend(&record.meta, record.meta.empty() ? "" : ",", QuotedKey(key),
                  ":");
  value.AppendCompact(record.meta);
}

}  // namespace

const JsonRecords::Member* JsonRecords::FindRole(const Members& members,
                                                 Role role) {
  for (const Member& member : members) {
    if (member.role == role) return &member;
  }
  return nullptr;
}

bool JsonRecords::Add(const JsonValue& value, const JsonContext& context,
                      RecordBatch& out) {
  if (value.is_object()) return AddObject(value, context, out);
  if (!HoldsPuzzle(value)) return false;
  if (value.is_array() && IsList(value)) {
    for (const JsonValue& element : value) {
      AddExpected(element, {.rules = context.rules, .in_list = true}, out);
    }
  } else {
    AddExpected(value, context, out);
  }
  return true;
}

void JsonRecords::AddExpected(const JsonValue& value,
                              const JsonContext& context, RecordBatch& out) {
  if (!value.is_object() && !(value.is_array() && IsList(value))) {
    const Member grid{&value, {}, Role::kPuzzle};
    return AddRecord({}, {.puzzle = &grid}, value.raw().data(), context, out);
  }
  if (Add(value, context, out)) return;
  if (value.is_array()) {
    for (const JsonValue& element : value)
      AddExpected(element, {.in_list = true}, out);
    return;
  }
  Members members;
  ListMembers(value, members);
  AddRecord(members, {}, value.raw().data(), context, out);
}

bool JsonRecords::IsCollection(const JsonValue& value) {
  if (value.is_array()) return IsList(value, /*complete=*/false);
  Members members;
  ListMembers(value, members);
  int grids = 0;
  bool nested = false;
  for (const Member& member : members) {
    if (!MayHoldPuzzles(member.role)) continue;
    const bool is_grid = ShapeOf(*member.value, decoder_) != Shape::kNone;
    if (member.role != Role::kOther && is_grid) return false;
    grids += is_grid ? 1 : 0;
    nested |= !is_grid && HoldsPuzzle(*member.value);
  }
  return value.is_object() && (nested || grids > 2);
}

void JsonRecords::ListMembers(const JsonValue& object, Members& members) const {
  members.clear();
  std::string storage;
  for (const JsonValue& value : object) {
    members.push_back({&value, value.key(),
                       RoleOf(Unescape(value.key(), storage), options_)});
  }
}

// Whether a member's name alone makes it the puzzle, however bad its value.
bool JsonRecords::IsGridField(const Member& member) const {
  const JsonValue& value = *member.value;
  if (member.role != Role::kPuzzle || value.is_object()) return false;
  if (value.is_array())
    return !IsList(value) && (value.size() > 0 || !member.name.ends_with('s'));
  return value.is_string() || value.is_null() || value.raw().size() >= 16;
}

bool JsonRecords::HoldsPuzzle(const JsonValue& value) {
  if (value.is_object()) {
    Members members;
    ListMembers(value, members);
    return std::any_of(
        members.begin(), members.end(), [&](const Member& member) {
          return IsGridField(member) ||
                 (MayHoldPuzzles(member.role) && HoldsPuzzle(*member.value));
        });
  }
  if (!value.is_array() || !IsList(value))
    return ShapeOf(value, decoder_) != Shape::kNone;
  return std::any_of(value.begin(), value.end(), [&](const JsonValue& element) {
    return HoldsPuzzle(element);
  });
}

JsonRecords::Plan JsonRecords::PlanRecord(const Members& members,
                                          const JsonContext& context) {
  Plan plan;
  for (const Member& member : members) {
    if (!IsGridField(member)) continue;
    // A name that fits may hold something else, such as a question in words.
    if (plan.puzzle != nullptr &&
        ShapeOf(*member.value, decoder_) == Shape::kNone)
      continue;
    if (plan.puzzle == nullptr ||
        ShapeOf(*plan.puzzle->value, decoder_) == Shape::kNone) {
      plan.puzzle = &member;
    } else if (member.value->raw() != plan.puzzle->value->raw()) {
      plan.rival = &member;
    }
  }
  const bool named =
      plan.puzzle != nullptr &&
      (plan.puzzle->name == "puzzle" || !options_.puzzle_field.empty() ||
       ShapeOf(*plan.puzzle->value, decoder_) != Shape::kNone);
  if (!named && options_.puzzle_field.empty()) {
    if (const Plan found = PlanByContent(members, context);
        found.puzzle != nullptr)
      plan = found;
  }
  for (const Member& member : members) {
    if (member.role != Role::kSolution || member.name == "other_solution")
      continue;
    // Not "solved": true, nor "solutions": 1.
    const JsonValue& value = *member.value;
    if ((member.name == "solution" && value.is_string()) ||
        member.name == options_.solution_field || HoldsPuzzle(value) ||
        (member.name == "solution" && value.is_array())) {
      plan.solution = &member;
      break;
    }
  }
  return plan;
}

JsonRecords::Plan JsonRecords::PlanByContent(const Members& members,
                                             const JsonContext& context) {
  // Blanks count most, then a fitting name.
  const auto rank = [](Shape shape, Role role) {
    return (shape == Shape::kFullGrid   ? 1
            : shape == Shape::kOpenGrid ? 5
                                        : 2) +
           (role != Role::kOther ? 2 : 0);
  };
  Plan plan;
  int best = 0;
  int unnamed = 0;
  int unnamed_open = 0;
  const Member* full = nullptr;
  for (const Member& member : members) {
    if (!MayHoldPuzzles(member.role)) continue;
    const Shape shape = ShapeOf(*member.value, decoder_);
    if (shape == Shape::kNone) continue;
    if (shape == Shape::kFullGrid) full = &member;
    unnamed += member.role == Role::kOther ? 1 : 0;
    unnamed_open +=
        member.role == Role::kOther && shape != Shape::kFullGrid ? 1 : 0;
    if (rank(shape, member.role) > best) {
      best = rank(shape, member.role);
      plan = {.puzzle = &member};
    } else if (rank(shape, member.role) == best &&
               member.value->raw() != plan.puzzle->value->raw()) {
      plan.rival = &member;
    }
  }
  if (plan.puzzle == nullptr) return plan;
  if (full != plan.puzzle) plan.solution = full;
  // Grids under names that say nothing are a set keyed by id, except in what
  // is plainly one record.
  const bool is_record = context.in_list || plan.puzzle->role != Role::kOther ||
                         FindRole(members, Role::kId) != nullptr ||
                         FindRole(members, Role::kSolution) != nullptr;
  const bool keyed = members.size() == 1 || unnamed_open > 1 || unnamed > 2 ||
                     plan.rival != nullptr;
  return keyed && !is_record ? Plan() : plan;
}

bool JsonRecords::AddObject(const JsonValue& object, const JsonContext& context,
                            RecordBatch& out) {
  ListMembers(object, members_);
  if (const Plan plan = PlanRecord(members_, context); plan.puzzle != nullptr) {
    AddRecord(members_, plan, object.raw().data(), context, out);
    return true;
  }
  const Members members = members_;  // The calls below reuse `members_`.
  JsonContext inner = context;
  if (const Member* rules = FindRole(members, Role::kRules))
    inner.rules = rules->value->raw();
  return AddRows(members, inner, out) || AddColumns(members, inner, out) ||
         AddMembers(members, inner, out);
}

bool JsonRecords::AddMembers(const Members& members, JsonContext context,
                             RecordBatch& out) {
  const size_t first = out.size();
  // {"id": 7, "data": {"puzzle": ...}} is one record, and so is {"7": {"data":
  // ...}}.
  const std::string key_as_id =
      context.key.empty() ? "" : QuotedKey(context.key);
  if (RoleOf(context.key, options_) == Role::kOther && !key_as_id.empty())
    context.id = key_as_id;
  if (const Member* id = FindRole(members, Role::kId))
    context.id = id->value->raw();
  context.in_list = false;
  for (const Member& member : members) {
    context.key = member.name;
    const JsonValue& value = *member.value;
    if (member.role == Role::kPuzzle && value.is_array() && value.size() > 0) {
      AddExpected(value, context, out);
    } else if (MayHoldPuzzles(member.role) &&
               (options_.puzzle_field.empty() || value.is_container())) {
      Add(value, context, out);
    }
  }
  const Member* solution = FindRole(members, Role::kSolution);
  if (out.size() == first + 1 && solution != nullptr &&
      HoldsPuzzle(*solution->value)) {
    ReadClaim(*solution->value, out.records().back());
  }
  return out.size() > first;
}

void JsonRecords::AddRecord(const Members& members, const Plan& plan,
                            const char* place, const JsonContext& context,
                            RecordBatch& out) {
  Record& record = out.Add(line_of_(place));
  if (plan.puzzle == nullptr) {
    record.error = options_.puzzle_field.empty()
                       ? "no field holds a puzzle in a known form; "
                         "--puzzle-field names one"
                       : absl::StrCat("there is no field ",
                                      text::Quote(options_.puzzle_field));
  } else if (plan.rival != nullptr) {
    record.error =
        absl::StrCat("both ", text::Quote(plan.puzzle->name), " and ",
                     text::Quote(plan.rival->name),
                     " could be the puzzle; choose with --puzzle-field");
  } else if (!decoder_.ReadPlainPuzzle(plan.puzzle->value->unquoted(),
                                       record)) {
    storage_.clear();
    decoder_.ReadPuzzle(SplitJsonGrid(*plan.puzzle->value, storage_), record);
  }
  if (!context.rules.empty() && FindRole(members, Role::kRules) == nullptr) {
    ReadRules(context.rules, record);
  }
  ReadOtherFields(members, plan, record);
  if (!record.id.empty()) return;
  if (!context.key.empty() && RoleOf(context.key, options_) == Role::kOther) {
    record.id = QuotedKey(context.key);
  } else if (!context.id.empty() && !context.id.starts_with('{') &&
             !context.id.starts_with('[')) {
    record.id = text::ToUtf8(context.id);
  }
}

void JsonRecords::ReadOtherFields(const Members& members, const Plan& plan,
                                  Record& record) {
  const Member* id = FindRole(members, Role::kId);
  if (id == nullptr) id = FindRole(members, Role::kName);
  const bool own_output =
      std::any_of(members.begin(), members.end(),
                  [](const Member& member) {
                    return member.name == "verdict" &&
                           FindVerdict(member.value->unquoted());
                  }) ||
      (!members.empty() && members[0].name == "index" &&
       std::all_of(members.begin(), members.end(), [](const Member& member) {
         return FindField(member.name) && member.name != "rating" &&
                member.name != "grade" && member.name != "count" &&
                member.name != "seconds";
       }));
  for (const Member& member : members) {
    const JsonValue& value = *member.value;
    if (&member == plan.puzzle) continue;
    if (&member == id) {
      if (!value.is_null()) value.AppendCompact(record.id);
    } else if (&member == plan.solution) {
      ReadClaim(value, record);
    } else if (member.role == Role::kRules) {
      ReadRules(value.raw(), record);
    } else if (member.role == Role::kCandidates && value.is_string() &&
               !value.unquoted().empty()) {
      GridDecoder::ReadCandidates(PlainText(value.raw()), record);
    } else if (own_output && member.name == "reason" &&
               plan.puzzle == nullptr) {
      record.error =
          absl::StrCat("was malformed before: ", PlainText(value.raw()));
    } else if (own_output && member.name == "meta" && value.is_object()) {
      for (const JsonValue& inner : value)
        AppendMeta(inner.key(), inner, record);
    } else if (!own_output || !IsFinding(member.name)) {
      AppendMeta(member.name, value, record);
    }
  }
}

void JsonRecords::ReadClaim(const JsonValue& value, Record& record) {
  if (value.is_null() || value.unquoted().empty()) return;
  if (value.is_object() || (value.is_array() && IsList(value))) {
    // Of several, the first stands for all.
    const auto grid = std::find_if(
        value.begin(), value.end(),
        [&](const JsonValue& inner) { return HoldsPuzzle(inner); });
    if (grid != value.end()) ReadClaim(*grid, record);
  } else if (value.is_string() &&
             value.raw().find('\\') == std::string_view::npos) {
    GridDecoder::ReadClaim(value.unquoted(), record);
  } else {
    storage_.clear();
    GridDecoder::ReadClaim(SplitJsonGrid(value, storage_), record);
  }
}

void JsonRecords::ReadRules(std::string_view json, Record& record) {
  if (record.malformed() || options_.rules) return;
  if (json != last_rules_json_) {
    last_rules_json_ = json;
    last_rules_ = ParseRules(json);
  }
  if (last_rules_.ok()) {
    decoder_.ApplyRules(*last_rules_, record);
  } else {
    record.error = text::Message(last_rules_.status());
  }
}

}  // namespace gavotte::sudoku::reading

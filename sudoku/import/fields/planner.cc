#include "sudoku/import/fields/planner.h"

#include <algorithm>
#include <array>

#include "sudoku/forms/rules/rule_lists.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/import/shapes/cell_lists.h"
#include "sudoku/import/shapes/grid_values.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// Objects under these names hold the rules of the puzzles beside them.
constexpr std::string_view kSettingsStems =
    "config configuration setting option param parameter spec layout metadata "
    "info propertie";

bool HasDigitAboveOne(const Value& value) {
  std::array<char, 81> room;
  return PlainCellsOf(value, room).find_first_of("23456789") !=
         std::string_view::npos;
}

}  // namespace

// Whether a member's name alone makes it the puzzle, however bad its value.
bool Planner::IsGridField(const Member& member) {
  const Value& value = *member.value;
  if (member.role != Role::kPuzzle) return false;
  if (value.is_object()) return IsGrid(value);
  if (value.is_array())
    return !IsList(value) && (value.size() > 0 || !member.name.ends_with('s'));
  return (!value.is_number() && !value.is_boolean()) ||
         value.text().size() >= kMinSize * kMinSize;
}

bool Planner::HoldsPuzzle(const Value& value) {
  if (IsGrid(value)) return ShapeOf(value) != Shape::kNone;
  if (value.is_object()) {
    Members members;
    ListMembers(value, options_, members);
    return FindDraft(members) != nullptr ||
           std::any_of(members.begin(), members.end(),
                       [&](const Member& member) {
                         return IsGridField(member) || HoldsPuzzle(member);
                       });
  }

  return std::any_of(value.begin(), value.end(), [&](const Value& element) {
    return HoldsPuzzle(element);
  });
}

bool Planner::HoldsPuzzle(const Member& member) {
  if (!MayHoldPuzzles(member.role)) return false;
  if (member.value->is_object() &&
      (member.is_cages() || IsAmong(StemOf(member.name), kSettingsStems))) {
    Members inner;
    ListMembers(*member.value, options_, inner);
    if (FindDraft(inner) != nullptr &&
        PlanRecord(inner, /*in_list=*/true).puzzle == nullptr)
      return false;
  }
  return HoldsPuzzle(*member.value);
}

const Member* Planner::FindDraft(std::span<const Member> members) const {
  if (options_.rules || !options_.puzzle_field.empty()) return nullptr;
  for (const Member& member : members) {
    const Value& value = *member.value;
    if (member.role == Role::kIgnored || !RuleReader::MayBeRule(member) ||
        IsOff(value))
      continue;
    if (LooksLikeCages(value) ||
        (member.is_cages() && member.role == Role::kNeverGrid &&
         !value.is_number()))
      return &member;
    const bool has_rules =
        member.is_cages() ||
        (member.type != nullptr && member.surely_rule && value.is_array()) ||
        member.rule == RuleName::kVariant ||
        IsAmong(StemOf(member.name), kSettingsStems);
    if (!has_rules) continue;
    RuleReader reader(0, options_);
    reader.Add(member);
    // A name alone, such as "variant": "killer", is no draft.
    if (!reader.rules().cages.empty() ||
        (value.is_container() && member.surely_rule &&
         reader.rules() != RuleOptions() && value.parts().size() > 1 &&
         !(value.is_array() && member.rule == RuleName::kVariant)))
      return &member;
  }
  return nullptr;
}

Plan Planner::PlanRecord(std::span<const Member> members, bool in_list) {
  Plan plan = PlanMask(members);
  if (plan.puzzle == nullptr) {
    plan = PlanByName(members);
    // A name that fits may hold something else, such as a question in words.
    const bool sure = plan.puzzle != nullptr &&
                      (plan.puzzle->name == "puzzle" ||
                       (!MayBeLongId(*plan.puzzle->value) &&
                        ShapeOf(*plan.puzzle->value) != Shape::kNone));
    if (!sure && options_.puzzle_field.empty()) {
      const Plan found = PlanByContent(members, in_list);
      if (found.puzzle != nullptr &&
          !(plan.puzzle != nullptr && MayBeLongId(*found.puzzle->value)))
        plan = found;
    }
  }
  if (const Member* solution = FindSolution(members)) plan.solution = solution;
  return plan;
}

Plan Planner::PlanWithoutGrid(std::span<const Member> members) {
  Plan plan{.solution = FindSolution(members), .draft = FindDraft(members)};
  if (plan.draft == nullptr && plan.solution != nullptr &&
      options_.puzzle_field.empty() &&
      ShapeOf(*plan.solution->value) == Shape::kFullGrid)
    plan.puzzle = plan.solution;
  return plan;
}

// A mask of zeros and ones would pass for a puzzle, so it must be found first.
Plan Planner::PlanMask(std::span<const Member> members) {
  Plan plan;
  for (const Member& mask : members) {
    if (mask.marks == Marks::kNone ||
        (!mask.value->is_container() && mask.value->text().size() < kMinSize) ||
        HasDigitAboveOne(*mask.value))
      continue;
    if (plan.mask != nullptr && plan.mask->marks != Marks::kEither) break;
    const Member* grid = nullptr;
    int best = 0;
    for (const Member& member : members) {
      if (&member == &mask || member.rule != RuleName::kNone ||
          (!MayHoldPuzzles(member.role) && member.role != Role::kSolution))
        continue;
      const Shape shape = ShapeOf(*member.value);
      if (shape != Shape::kFullGrid && shape != Shape::kOpenGrid) continue;
      const int size = SideOf(SplitValue(*member.value).cells.size());
      if (size == 0 ||
          (member.marks != Marks::kNone &&
           ReadMask(*member.value, size, true)) ||
          !ReadMask(*mask.value, size, true))
        continue;
      // The grid that is most like a puzzle.
      const int rank = 1 + (shape == Shape::kOpenGrid ? 4 : 0) +
                       (member.role == Role::kPuzzle  ? 3
                        : member.role == Role::kGrid  ? 2
                        : member.role == Role::kOther ? 1
                                                      : 0);
      if (rank > best) grid = &member;
      best = std::max(best, rank);
    }
    if (grid != nullptr) plan = {.puzzle = grid, .mask = &mask};
  }
  return plan;
}

Plan Planner::PlanByName(std::span<const Member> members) {
  Plan plan;
  for (const Member& member : members) {
    if (!IsGridField(member)) continue;
    if (plan.puzzle != nullptr && ShapeOf(*member.value) == Shape::kNone)
      continue;
    if (plan.puzzle == nullptr ||
        ShapeOf(*plan.puzzle->value) == Shape::kNone) {
      plan.puzzle = &member;
    } else if (!AreSameGrid(member, *plan.puzzle)) {
      plan.rival = &member;
    }
  }
  return plan;
}

Plan Planner::PlanByContent(std::span<const Member> members, bool in_list) {
  Plan plan;
  int best = 0;
  int unnamed = 0;
  int unnamed_open = 0;
  const Member* full = nullptr;
  for (const Member& member : members) {
    if (!MayHoldPuzzles(member.role)) continue;
    const Shape shape = ShapeOf(*member.value);
    if (shape == Shape::kNone) continue;
    // Blanks count most, then a fitting name. What may be a rule or an id
    // counts least.
    const bool doubtful = member.surely_rule || MayBeLongId(*member.value);
    const int merit = (shape == Shape::kFullGrid   ? 1
                       : shape == Shape::kOpenGrid ? 5
                                                   : 2) +
                      (member.role != Role::kOther ? 2 : 0);
    const int rank = merit + (doubtful ? 0 : 8);
    if (shape == Shape::kFullGrid && member.rule == RuleName::kNone &&
        (full == nullptr || !doubtful))
      full = &member;
    unnamed += member.role == Role::kOther ? 1 : 0;
    unnamed_open +=
        member.role == Role::kOther && shape != Shape::kFullGrid ? 1 : 0;
    if (rank > best) {
      best = rank;
      plan = {.puzzle = &member};
    } else if (rank == best && !AreSameGrid(member, *plan.puzzle)) {
      plan.rival = &member;
    }
  }
  if (plan.puzzle == nullptr) return plan;
  if (full != plan.puzzle) plan.solution = full;
  if (plan.puzzle->role != Role::kOther || IsChat(*plan.puzzle->value))
    return plan;
  const bool is_record = in_list || FindRole(members, Role::kId) != nullptr ||
                         FindRole(members, Role::kSolution) != nullptr;
  // An unnamed grid beside other puzzles does not make those mere remarks.
  for (const Member& member : members) {
    if ((member.role != Role::kOther || !is_record) &&
        member.value->is_container() &&
        ShapeOf(*member.value) == Shape::kNone && HoldsPuzzle(member))
      return {};
  }
  // Grids under names that say nothing are a set keyed by id, except in what is
  // plainly one record.
  const bool keyed = members.size() == 1 || unnamed_open > 1 || unnamed > 2 ||
                     plan.rival != nullptr;
  return keyed && !is_record ? Plan() : plan;
}

const Member* Planner::FindSolution(std::span<const Member> members) {
  for (const Member& member : members) {
    if (member.role != Role::kSolution || member.name == "other_solution")
      continue;
    // Not "solved": true, nor "solutions": 1.
    const Value& value = *member.value;
    if ((member.name == "solution" &&
         (value.is_string() || value.is_array())) ||
        member.name == options_.solution_field || HoldsPuzzle(value))
      return &member;
  }
  return nullptr;
}

bool Planner::AreSameGrid(const Member& a, const Member& b) {
  if (a.value->SameAs(*b.value)) return true;
  Record first;
  Record second;
  ReadPuzzleValue(*a.value, 0, decoder_, first);
  ReadPuzzleValue(*b.value, 0, decoder_, second);
  return !first.malformed() && !second.malformed() &&
         first.puzzle.rules == second.puzzle.rules &&
         first.puzzle.clues == second.puzzle.clues &&
         first.puzzle.candidates == second.puzzle.candidates;
}

}  // namespace gavotte::sudoku::forms::importer

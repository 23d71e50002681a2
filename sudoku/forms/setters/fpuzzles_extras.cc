#include "sudoku/forms/setters/fpuzzles_extras.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/rows.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/forms/setters/fpuzzles_keys.h"
#include "sudoku/forms/values/json_tape.h"

namespace gavotte::sudoku::forms {

std::string FpuzzlesExtras::AddMember(const Value& member) {
  const std::string_view key = member.key();
  // Fog hides clues from the solver, and changes no solution.
  const bool is_fog = IsAmong(key, "foglight fogofwar triggereffect");
  if (IsAmong(
          key,
          "size grid highlightConflicts disabledlogic truecandidatesoptions") ||
      (member.size() == 0 && !member.is_number() && IsOff(member)))
    return "";
  if (is_fog || IsIgnored(key, options_)) {
    AppendMember(key, member, puzzle_.meta);
    return "";
  }
  if (key == "solution") {
    ReadSolution(member);
  } else if (key == "id" || key == "title") {
    if (key == "title") title_ = member.text();
    if (key == "id") {
      has_id_ = true;
      puzzle_.id.clear();
    }
    if (puzzle_.id.empty()) member.AppendJson(puzzle_.id);
  } else if (IsAmong(key, "ruleset rules") && member.is_string()) {
    AddProse(member.text());
  } else if (IsAmong(key, kDrawingKeys) && member.is_array()) {
    for (const Value& entry : member) {
      // A drawing with one of these only shows a rule that is data too.
      if (FindMember(entry, "fromconstraint isllconstraint isnewconstraint") ==
              nullptr &&
          !AddNote(entry))
        AddDrawing(std::string(key), entry);
    }
  } else if (key == "metadata" && member.is_object()) {
    for (const Value& inner : member) {
      if (std::string cause = AddMember(inner); !cause.empty()) return cause;
    }
  } else if (key == "bgimage") {
    AddDrawing(std::string(key), member);
  } else if (!options_.rules && (member.is_container() || member.is_boolean() ||
                                 RuleMeaningOf(key).surely_rule)) {
    // Here every list and every switch is a rule.
    return "this rule is not supported";
  } else {
    AppendMember(key, member, puzzle_.meta);
  }
  return "";
}

void FpuzzlesExtras::AddColours(const std::string& name, const Value& cell) {
  const Value* const colours = FindMember(cell, "c carray");
  if (colours == nullptr || IsOff(*colours)) return;
  colours->AppendJson(colours_.emplace_back(name, "").second);
}

void FpuzzlesExtras::AddMark(std::string_view key, const Value& entry) {
  AddDrawing(std::string(key).append(kMarksSuffix), entry);
}

bool FpuzzlesExtras::AddNote(const Value& entry) {
  const Value* const value = MemberOf(entry, "value");
  const std::string_view note = value != nullptr ? value->text() : "";
  const std::string name =
      absl::AsciiStrToLower(text::Absl(note.substr(0, note.find(':'))));
  if (IsAmong(name, "fow foglight")) return true;
  if (name.size() == note.size() ||
      !IsAmong(name, "title author rules solution msgcorrect"))
    return false;
  const std::string_view content = text::Trim(note.substr(name.size() + 1));
  if (name == "title" || name == "author") credits_[name] = content;
  if (name == "rules") AddProse(content);
  if (name == "solution") ReadSolution(*ValueTree::Of(content).root());
  return true;
}

void FpuzzlesExtras::Finish() {
  using enum UnreadPart::Kind;
  if (SaysMoreThanTheRules(prose_)) {
    puzzle_.KeepUnread("ruleset", kProse, text::JsonString(prose_));
  } else if (!prose_.empty()) {
    AppendMember("ruleset", *ValueTree::Of(prose_).root(), puzzle_.meta);
  } else if (NamesMissingRule(title_, puzzle_.rules)) {
    puzzle_.KeepUnread("title", kProse, text::JsonString(title_));
  }
  if (has_id_ && !title_.empty()) credits_["title"] = title_;
  for (const auto& [field, words] : credits_) {
    JsonTape tape;
    if (!words.empty() &&
        FindMember(tape.ParseMembers(puzzle_.meta), field) == nullptr)
      AppendMember(field, *ValueTree::Of(words).root(), puzzle_.meta);
  }
  for (const auto& [field, entries] : drawings_)
    puzzle_.KeepUnread(field, kDrawing, JsonArray(entries));
  if (!colours_.empty())
    puzzle_.KeepUnread(kShadingField, kShading, JsonObject(colours_));
}

void FpuzzlesExtras::AddDrawing(const std::string& field, const Value& entry) {
  entry.AppendJson(drawings_[field].emplace_back());
}

void FpuzzlesExtras::AddProse(std::string_view prose) {
  prose_.append(prose_.empty() ? "" : "\n").append(prose);
}

// Numbers or strings in a list, or in one string with or without commas.
void FpuzzlesExtras::ReadSolution(const Value& solution) {
  Cells cells =
      solution.is_container() ? Cells() : SplitGrid(solution.text()).cells;
  for (const Value& part : solution.parts().subspan(1)) {
    if (!part.is_container()) cells.push_back(part.text());
  }
  Grid grid;
  for (const std::string_view cell : cells) {
    const int digit = WholeNumberIn(cell).value_or(
        cell.empty() ? 0 : Symbols().DigitOf(cell));
    grid.push_back(digit >= 1 && digit <= puzzle_.size ? digit : 0);
  }
  if (std::ranges::count(grid, 0) == std::ssize(grid)) return;
  puzzle_.claimed = grid.size() == puzzle_.marks.size() ? grid : Grid();
}

// The classic rules in plain words say no more, nor do those of our own links.
bool FpuzzlesExtras::SaysMoreThanTheRules(std::string_view prose) const {
  if (!ReadVariantWords(prose).has_unknown)
    return NamesMissingRule(prose, puzzle_.rules);
  if (!prose.starts_with(kClassicRulesInWords)) return true;
  const absl::StatusOr<Rules> rules =
      Rules::Create(puzzle_.size, puzzle_.rules);
  return !rules.ok() || prose != RulesetOf(*rules);
}

}  // namespace gavotte::sudoku::forms

#include "sudoku/import/shapes/roles.h"

#include <algorithm>
#include <string>

#include "absl/strings/match.h"

namespace gavotte::sudoku::forms::importer {
namespace {

Marks GuessMarks(std::string_view name) {
  Marks marks = Marks::kNone;
  for (const std::string& word : WordsOf(name)) {
    const std::string stem = StemOf(word);
    // A negation, or a list of something else.
    if (IsAmong(stem, "not non no un user player count used"))
      return Marks::kNone;
    if (IsAmong(stem,
                "given clue fixed locked readonly read immutable prefilled "
                "preset initial original revealed visible shown"))
      marks = Marks::kGivens;
    if (IsAmong(stem, "blank hole hidden removed editable mutable erased"))
      marks = Marks::kBlanks;
    if (IsAmong(stem, "mask masked") && marks == Marks::kNone)
      marks = Marks::kEither;
  }
  return marks;
}

Role GuessRole(std::string_view name, const Meaning& meaning) {
  const std::string stem = StemOf(name);
  const auto has = [&](absl::string_view part) {
    return absl::StrContains(stem, part);
  };
  if (stem == "id") return Role::kId;
  if (IsAmong(stem, "name key uid uuid puzzleid gameid sudokuid"))
    return Role::kName;
  if (IsAmong(stem, "candidate pencilmark")) return Role::kCandidates;
  if (IsAmong(stem, "puzzle quiz quizze question problem mission"))
    return Role::kPuzzle;
  if (has("unsolved")) return Role::kGrid;
  if (has("solution") || has("solved") || has("answer") ||
      IsAmong(stem, "output target sol soln label completion"))
    return Role::kSolution;
  if (IsAmong(stem,
              "grid board sudoku given clue input initial start value cell "
              "square data string game task matrix puzzlestring puzzlegrid "
              "puzzledata initialboard initialgrid"))
    return Role::kGrid;
  if (name == "source_text" || name == "unread" ||
      IsAmong(stem, "region cage rule mask hint hash canonical meta boxe") ||
      (meaning.rule == RuleName::kVariant && meaning.surely_rule &&
       !has("variant") && !has("variation")) ||
      (meaning.rule == RuleName::kRegions && has("region")))
    return Role::kNeverGrid;
  return Role::kOther;
}

[[gnu::noinline]] Meaning GuessMeaning(std::string_view name) {
  Meaning meaning = RuleMeaningOf(name);
  meaning.marks = GuessMarks(name);
  meaning.role = GuessRole(name, meaning);
  // "killerSolution" is a solution.
  if (meaning.role != Role::kOther && meaning.role != Role::kNeverGrid)
    return {.role = meaning.role, .marks = meaning.marks};
  return meaning;
}

// What a name means when no option names a field.
Meaning UsualMeaningOf(std::string_view name) {
  constexpr size_t kLongestName = 128;
  if (name == "id") return {Role::kId};
  if (name == "puzzle") return {Role::kPuzzle};
  if (name.size() > kLongestName) return {};
  return Remembered<GuessMeaning>(name);
}

}  // namespace

// It runs for every field of every record, so all is inlined but the guess,
// which each name needs only once.
[[gnu::flatten]] Meaning MeaningOf(std::string_view name,
                                   const ReadOptions& options) {
  if (name.empty()) return {};
  if (IsIgnored(name, options)) return {Role::kIgnored};
  if (options.puzzle_field.empty() && options.solution_field.empty())
    return UsualMeaningOf(name);
  Meaning meaning = UsualMeaningOf(name);
  if (name == options.puzzle_field)
    return {.role = Role::kPuzzle,
            .marks = meaning.marks == Marks::kBlanks ? Marks::kBlanks
                                                     : Marks::kGivens};
  if (name == options.solution_field) return {Role::kSolution};
  const bool overridden =
      meaning.role == Role::kSolution
          ? !options.solution_field.empty()
          : MayHoldPuzzles(meaning.role) && !options.puzzle_field.empty();
  if (overridden) meaning.role = Role::kOther;
  if (!options.puzzle_field.empty()) meaning.marks = Marks::kNone;
  return meaning;
}

void ListMembers(const Value& object, const ReadOptions& options,
                 Members& members) {
  members.clear();
  for (const Value& value : object) {
    // In place: copying a member that was just written would stall the load.
    Member& member = members.emplace_back();
    static_cast<Meaning&>(member) = MeaningOf(value.key(), options);
    member.value = &value;
    member.name = value.key();
  }
  // Beside a puzzle, a player's grid is neither that nor its solution.
  const auto may_be_puzzle = [](const Member& member) {
    return member.role == Role::kPuzzle || member.role == Role::kGrid ||
           member.surely_rule;
  };
  for (Member& member : members) {
    if (member.role == Role::kOther &&
        IsCurrentGrid(member.name, *member.value) &&
        std::ranges::any_of(members, may_be_puzzle))
      member.role = Role::kNeverGrid;
  }
}

}  // namespace gavotte::sudoku::forms::importer

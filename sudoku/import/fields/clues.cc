// The part of `RecordBuilder` that finds clues which are not written as a grid:
// in a mask, or in prose.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/import/fields/record_builder.h"
#include "sudoku/import/shapes/cell_lists.h"
#include "sudoku/import/shapes/shape.h"
#include "sudoku/import/text/text.h"

namespace gavotte::sudoku::forms::importer {

void RecordBuilder::ApplyMask(const Plan& plan, Record& record) {
  const Member& mask = *plan.mask;
  Grid& clues = record.puzzle.clues;
  const bool chosen = mask.name == options_.puzzle_field;
  const auto marked =
      ReadMask(*mask.value, record.puzzle.rules.size(), /*from_zero=*/chosen);
  if (!marked) return;
  const bool full = IsFull(clues);
  if (!marked->ok() || mask.marks == Marks::kEither) {
    if (full)
      record.error = absl::StrCat(
          RefusalOf(
              mask.name,
              marked->ok()
                  ? "it is not clear whether it marks the clues or the blanks"
                  : text::Message(marked->status())),
          ", and `puzzle_field` takes it for the clues, counted from 0");
    return;
  }
  Grid masked = clues;
  for (size_t cell = 0; cell < clues.size(); ++cell) {
    const bool is_clue = (**marked)[cell] == (mask.marks == Marks::kGivens);
    if (is_clue && clues[cell] == 0) return;  // It marks something else.
    if (!is_clue) masked[cell] = 0;
  }
  // In a game under way, other masks mark hints and the player's own entries.
  const std::vector<std::string> words = WordsOf(mask.name);
  const bool tells_clues =
      std::any_of(words.begin(), words.end(), [](const std::string& word) {
        return IsAmong(StemOf(word),
                       "given clue fixed initial original prefilled read "
                       "readonly editable");
      });
  if (!full && !chosen && (plan.puzzle->role == Role::kPuzzle || !tells_clues))
    return;
  if (!full && masked == clues) return;
  record.has_claim = full;
  record.claimed = std::exchange(clues, std::move(masked));
  puzzle_source_ = &mask;
  reader_.Use(mask);
}

// A full grid is often a solution whose clues are given in some other way.
// Likewise a killer without a grid may have clues somewhere.
void RecordBuilder::FindClues(const Plan& plan, Record& record) {
  const bool is_solution =
      plan.puzzle != nullptr && plan.puzzle == plan.solution;
  if (puzzle_source_ != plan.puzzle ||
      (plan.puzzle != nullptr && plan.puzzle->name == options_.puzzle_field &&
       !plan.puzzle->name.empty()))
    return;
  for (const Member& member : members_) {
    const Value& value = *member.value;
    if (!reader_.IsOpen(member) || member.role == Role::kName ||
        member.role == Role::kSolution)
      continue;
    // Regions that are just the boxes, or a copy of the grid.
    if ((member.rule == RuleName::kRegions && member.surely_rule) ||
        ShapeOf(value, decoder()) == Shape::kFullGrid)
      continue;
    Record found;
    if (plan.puzzle != nullptr && plan.puzzle->role != Role::kPuzzle &&
        ReadFromText(member, found) && !found.malformed()) {
      const Grid& full = record.puzzle.clues;
      const bool fits = std::equal(
          full.begin(), full.end(), found.puzzle.clues.begin(),
          found.puzzle.clues.end(), [&](uint8_t digit, uint8_t clue) {
            return is_solution || clue == 0 || clue == digit;
          });
      if (fits) {
        record.has_claim = true;
        record.claimed = std::exchange(record.puzzle.clues, found.puzzle.clues);
        puzzle_source_ = &member;
        return;
      }
    }
    // A mask may also be packed into one long number.
    constexpr size_t kShortestPackedMask = 12;
    const bool is_marks =
        member.marks != Marks::kNone &&
        (value.is_container()
             ? !IsOff(value)
             : value.text().size() >= kShortestPackedMask &&
                   value.text().find(' ') == std::string_view::npos);
    // Cells without digits hold no clue.
    const bool is_blank =
        plan.puzzle == nullptr &&
        std::none_of(value.parts().begin(), value.parts().end(),
                     [](const Value& part) {
                       return part.is_number() || part.is_string();
                     });
    if (!is_blank &&
        !(plan.draft != nullptr && IsCurrentGrid(member.name, value)) &&
        (is_marks || IsGridLike(value, record.puzzle.rules.size()) ||
         ShapeOf(value, decoder()) != Shape::kNone)) {
      record.error = plan.puzzle == nullptr
                         ? RefusalOf(member.name,
                                     "it may hold clues, but is not understood")
                         : RefuseFullGrid(member.name);
      return;
    }
  }
  if (is_solution) {
    record.error =
        "there is a solution but no puzzle; `puzzle_field` names one";
  } else if (plan.puzzle != nullptr && plan.puzzle->role != Role::kPuzzle &&
             plan.solution == nullptr && !plan.puzzle->name.empty() &&
             !record.puzzle.rules.options().cages.empty()) {
    record.error =
        absl::StrCat("the full grid in ", text::Quote(plan.puzzle->name),
                     " may be the solution of its cages; say which it is with "
                     "`solution_field` or `puzzle_field`");
  }
}

std::string RefuseFullGrid(std::string_view field) {
  return RefusalOf(field,
                   "it may hold the clues of the full grid beside it, but is "
                   "not understood");
}

// Returns whether the text in a field has a grid with blanks. `found` is
// malformed if it has several, or if the words around name a variant.
bool RecordBuilder::ReadFromText(const Member& member, Record& found) const {
  int grids = 0;
  bool names_rules = false;
  for (const Value& part : member.value->parts()) {
    if (!part.is_string() || part.text().size() < kMinSize * kMinSize) continue;
    names_rules |= MentionsVariant(part.text());
    // A full grid is a solved example, unless it comes in reply to the puzzle.
    const bool is_reply = grids > 0;
    for (Record& record : FindGridsInText(part.text())) {
      if (record.malformed()) return false;
      if (IsFull(record.puzzle.clues)) {
        found.has_claim |= is_reply;
        if (is_reply) found.claimed = std::move(record.puzzle.clues);
      } else if (grids == 0 || record.puzzle.clues != found.puzzle.clues) {
        found = std::move(record);
        ++grids;
      }
    }
  }
  // A damaged grid may have a smaller one within it. Words show that this is
  // prose.
  constexpr size_t kLeastLetters = 3;
  const std::string_view whole = member.value->text();
  if (grids == 0 ||
      (member.value->is_string() &&
       static_cast<size_t>(std::count_if(whole.begin(), whole.end(),
                                         absl::ascii_isalpha)) < kLeastLetters))
    return false;
  if (grids > 1)
    found.error =
        absl::StrCat("the text in ", text::Quote(member.name), " has ", grids,
                     " grids with blanks, and any could be the puzzle");
  if (names_rules && !options_.rules)
    found.error = absl::StrCat(
        "the text in ", text::Quote(member.name),
        " names rules, which are not read from prose; give them with `rules`");
  return true;
}

}  // namespace gavotte::sudoku::forms::importer

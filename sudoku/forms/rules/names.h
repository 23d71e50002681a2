// A record's fields, and what their names say of them.

#ifndef SUDOKU_FORMS_RULES_NAMES_H_
#define SUDOKU_FORMS_RULES_NAMES_H_

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/constraints/table.h"
#include "sudoku/forms/values/words.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms {

enum class Role : uint8_t {
  kOther,
  kGrid,    // Such as "board": the puzzle, unless something says otherwise.
  kPuzzle,  // Such as "quiz".
  kSolution,
  kId,
  kName,  // The id, if there is no other.
  kCandidates,
  kNeverGrid,  // Such as "regions", which would pass for a grid.
  kIgnored,    // By the user's wish.
};

// The rule that a field may hold.
enum class RuleName : uint8_t {
  kNone,
  kType,  // One from the table of rules.
  kRegions,
  kBox,
  kBoxRows,
  kBoxColumns,
  kLayout,   // Of overlapping grids, such as "samurai".
  kVariant,  // Such as "type" or "rules": its value names or holds the rules.
  kUnsupported,
};

// The cells that a field may single out in a grid, by a mask or a list.
enum class Marks : uint8_t { kNone, kGivens, kBlanks, kEither };

struct Meaning {
  bool is_cages() const { return type == &internal::Cages(); }
  bool is_switch() const {
    return type != nullptr && type->signature().form == internal::Form::kSwitch;
  }

  // The small fields stand together, so that it is returned in two registers.
  Role role = Role::kOther;
  RuleName rule = RuleName::kNone;
  // False for a word with everyday uses, such as "region" or "type". Such a
  // field is a rule only if its value plainly is one.
  bool surely_rule = false;
  Marks marks = Marks::kNone;
  bool drops_boxes = false;                  // As "kenken" does.
  const internal::RuleType* type = nullptr;  // For `kType`.
};

// One field of a record.
struct Member : Meaning {
  const Value* value = nullptr;
  std::string_view name;
};
using Members = std::vector<Member>;

inline const Member* FindRole(std::span<const Member> members, Role role) {
  const auto found = std::ranges::find(members, role, &Member::role);
  return found == members.end() ? nullptr : &*found;
}

// The rule that a name stands for, whatever its case, punctuation or plural.
// Only the importer guesses roles and marks.
Meaning RuleMeaningOf(std::string_view name);

bool IsIgnored(std::string_view name, const ReadOptions& options);

// Fields such as "symmetry" and "techniques" speak of a puzzle's looks or its
// solving, in words such as "diagonal" and "skyscraper" that are no rules
// there.
bool IsAboutSolving(std::string_view name);

// Words a refusal: the field, the cause and the way out.
std::string RefusalOf(std::string_view field, std::string_view cause);

// Whether it holds the grid as a player has filled it so far.
bool IsCurrentGrid(std::string_view name, const Value& value);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RULES_NAMES_H_

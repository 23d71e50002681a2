// What a field's name says of it. docs/input.md lists the main names.

#ifndef SUDOKU_IMPORT_SHAPES_ROLES_H_
#define SUDOKU_IMPORT_SHAPES_ROLES_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/constraints/rule_type.h"
#include "sudoku/forms/values/value.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::reading {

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
  kDiagonals,
  kWindows,
  kAntiKnight,
  kAntiKing,
  kRegions,
  kCages,
  kBox,
  kBoxRows,
  kBoxColumns,
  kVariant,  // Such as "type" or "rules": its value names or holds the rules.
  kTabled,   // Any other type in the table of rules.
  kUnsupported,
};

// The cells that a field may single out in a grid, by a mask or a list.
enum class Marks : uint8_t { kNone, kGivens, kBlanks, kEither };

struct Meaning {
  Role role = Role::kOther;
  RuleName rule = RuleName::kNone;
  // False for a word with everyday uses, such as "region" or "type". Such a
  // field is a rule only if its value plainly is one.
  bool surely_rule = false;
  Marks marks = Marks::kNone;
  const internal::RuleType* type = nullptr;  // For `kTabled`.
};

// Ignores case, punctuation and a plural.
Meaning MeaningOf(std::string_view name);
// The same, but the user's choice of fields comes first.
Meaning MeaningOf(std::string_view name, const ReadOptions& options);

// The words of "antiKnight" or "Anti-knight" in lower case. Digits are left
// out.
std::vector<std::string> WordsOf(std::string_view text);
// A name's letters and digits in lower case, without a plural.
std::string StemOf(std::string_view name);

// One field of a record.
struct Member : Meaning {
  const Value* value = nullptr;
  std::string_view name;
};
using Members = std::vector<Member>;

void ListMembers(const Value& object, const ReadOptions& options,
                 Members& members);
const Member* FindRole(std::span<const Member> members, Role role);

inline bool MayHoldPuzzles(Role role) {
  return role == Role::kOther || role == Role::kGrid || role == Role::kPuzzle;
}

// Whether `word` is one of the words in `list`, which spaces separate.
bool IsAmong(std::string_view word, std::string_view list);

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_IMPORT_SHAPES_ROLES_H_

// The members of a `rules` object that give the shape of the board, and the
// usual layouts of overlapping grids.

#ifndef SUDOKU_FORMS_RULES_BOARD_FIELDS_H_
#define SUDOKU_FORMS_RULES_BOARD_FIELDS_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "sudoku/forms/rules/names.h"
#include "sudoku/forms/values/json_text.h"
#include "sudoku/forms/values/value.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::forms {

// "board", "digits", "grids" or "extra_cells".
bool IsBoardField(std::string_view name);
absl::Status ReadBoardField(const Value& member, BoardShape& shape);
// For a board that has been made.
JsonMembers BoardFieldsOf(const Board& board);

// For reading a grid whose rules are still to come: any digit may go anywhere.
inline absl::StatusOr<Rules> BareBoard(int size, const BoardShape& shape) {
  return Rules::Create(size,
                       {.more = {{"no_boxes"}, {"no_lines"}}, .board = shape});
}

struct GridLayout {
  std::string_view name;
  std::vector<Place> grids;
};
const std::vector<GridLayout>& UsualLayouts();

// The layout that a phrase such as "Killer Samurai" names; null if none. It
// removes that name. Unless `sure`, a word such as "flower" is no layout.
const GridLayout* TakeLayout(std::string& phrase, bool sure);

// What a field says of the board, which must be known before a grid is read. A
// fault is left for `RuleReader` to find.
void NoteBoard(const Member& member, BoardShape& shape);
inline bool MayGiveBoard(const Member& member) {
  return member.role != Role::kIgnored && (member.rule == RuleName::kVariant ||
                                           member.rule == RuleName::kLayout);
}

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RULES_BOARD_FIELDS_H_

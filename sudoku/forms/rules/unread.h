// The parts of a record that may carry a rule and are no data.

#ifndef SUDOKU_FORMS_RULES_UNREAD_H_
#define SUDOKU_FORMS_RULES_UNREAD_H_

#include <string>
#include <string_view>
#include <vector>

#include "sudoku/forms/values/value.h"
#include "sudoku/read.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::forms {

// "prose", "shading", "drawing" or "script".
std::string_view KindName(UnreadPart::Kind kind);

// A field is listed once, under the weightiest of its kinds.
void AddUnread(std::string_view field, UnreadPart::Kind kind,
               std::vector<UnreadPart>& parts);

// Drops the parts that the user has waived. `--rules` waives all.
void DropWaived(const ReadOptions& options, std::vector<UnreadPart>& parts);

// The record's field `unread`, such as {"ruleset": "prose"}, and back.
std::string FormatUnread(const std::vector<UnreadPart>& parts);
void ReadUnread(const Value& object, std::vector<UnreadPart>& parts);

// All the text within the record's unread prose.
std::vector<std::string> UnreadProse(const Record& record);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RULES_UNREAD_H_

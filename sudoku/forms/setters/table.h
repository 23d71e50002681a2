// The table of setters' forms. docs/rules.md describes them, and
// docs/extending.md says how to add a row.

#ifndef SUDOKU_FORMS_SETTERS_TABLE_H_
#define SUDOKU_FORMS_SETTERS_TABLE_H_

#include <string_view>

#include "dlx/base/text.h"
#include "sudoku/forms/setters/setter_puzzle.h"
#include "sudoku/forms/values/value.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms {

// Both take text without white space at its ends. What is recognised may still
// be faulty.
using RecognisesForm = bool(std::string_view text);
using ReadsForm = absl::StatusOr<SetterPuzzle>(std::string_view text,
                                               const ReadOptions& options);

struct SetterForm {
  RecognisesForm* recognises;
  ReadsForm* read;
};

RecognisesForm IsIssText, IsKillerString, IsJigsawString, IsFpuzzlesText,
    IsMakerLink;
ReadsForm ReadIssText, ReadKillerString, ReadJigsawString, ReadFpuzzlesText,
    ReadMakerLink;

// The first row to recognise a text gets it.
inline constexpr SetterForm kSetterForms[] = {
    {IsIssText, ReadIssText},           {IsKillerString, ReadKillerString},
    {IsJigsawString, ReadJigsawString}, {IsMakerLink, ReadMakerLink},
    {IsFpuzzlesText, ReadFpuzzlesText},
};

// Null if the text is in none of them.
inline const SetterForm* FindSetterForm(std::string_view text) {
  text = text::Trim(text);
  for (const SetterForm& form : kSetterForms) {
    if (text.size() > 2 && form.recognises(text)) return &form;
  }
  return nullptr;
}

// f-puzzles' object may also be a part of a JSON file.
bool IsFpuzzlesObject(const Value& value);
absl::StatusOr<SetterPuzzle> ReadFpuzzlesObject(const Value& object,
                                                const ReadOptions& options);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_TABLE_H_

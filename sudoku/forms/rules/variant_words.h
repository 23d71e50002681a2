// What a phrase such as "Anti-knight Sudoku" or "hard" says about the rules.

#ifndef SUDOKU_FORMS_RULES_VARIANT_WORDS_H_
#define SUDOKU_FORMS_RULES_VARIANT_WORDS_H_

#include <string>
#include <string_view>
#include <vector>

#include "sudoku/forms/rules/names.h"

namespace gavotte::sudoku::forms {

struct Mention : Meaning {
  std::string name;
  // False for a word that may well mean something else here, as in "A killer
  // puzzle" or "diagonal symmetry".
  bool is_certain = false;
};

struct VariantWords {
  std::vector<Mention> variants;
  // Words that name no variant, and do not plainly leave the classic rules as
  // they are.
  bool has_unknown = false;
};

VariantWords ReadVariantWords(std::string_view phrase);

// Whether a phrase with real words in it has any mention. It is quick enough
// for every field of every record.
bool MentionsVariant(std::string_view phrase);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RULES_VARIANT_WORDS_H_

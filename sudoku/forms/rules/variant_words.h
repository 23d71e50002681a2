// What a phrase such as "Anti-knight Sudoku" or "hard" says about the rules.

#ifndef SUDOKU_FORMS_RULES_VARIANT_WORDS_H_
#define SUDOKU_FORMS_RULES_VARIANT_WORDS_H_

#include <string>
#include <string_view>
#include <vector>

#include "sudoku/import/shapes/roles.h"

namespace gavotte::sudoku::reading {

struct VariantWords {
  std::vector<Meaning> rules;
  std::string name;  // Of one of them, for messages; an unsupported one if
                     // there is any.
  // Words that name no rule, and do not plainly leave the classic ones as they
  // are.
  bool has_unknown = false;
};

// Valid until this thread's next call.
const VariantWords& ReadVariantWords(std::string_view phrase);

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_FORMS_RULES_VARIANT_WORDS_H_

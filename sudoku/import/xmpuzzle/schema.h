// The elements and attributes of a BurrTools file that are known, either to be
// read or to leave the assemblies as they are.

#ifndef SUDOKU_IMPORT_XMPUZZLE_SCHEMA_H_
#define SUDOKU_IMPORT_XMPUZZLE_SCHEMA_H_

#include <string_view>

#include "absl/status/status.h"
#include "sudoku/import/xmpuzzle/document.h"

namespace gavotte::sudoku::xmpuzzle {

// What a run of BurrTools has saved, and words for people.
inline constexpr std::string_view kSkippedElements[] = {"solutions",
                                                        "assembler", "comment"};

// Refuses anything else by its name, since it might be a further rule. Of the
// problems it looks only at the `chosen` one.
absl::Status CheckSchema(const Element& root, const Element& chosen);

}  // namespace gavotte::sudoku::xmpuzzle

#endif  // SUDOKU_IMPORT_XMPUZZLE_SCHEMA_H_

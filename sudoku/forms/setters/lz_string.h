// The compression in setters' links: Pieroxy's LZ-string, a kind of LZW on
// UTF-16 code units, with its bits in base 64.

#ifndef SUDOKU_FORMS_SETTERS_LZ_STRING_H_
#define SUDOKU_FORMS_SETTERS_LZ_STRING_H_

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace gavotte::sudoku::forms {

// Both texts are UTF-8.
std::string CompressToBase64(std::string_view text);
// A short link can stand for gigabytes, so it fails beyond `most_units`.
absl::StatusOr<std::string> DecompressFromBase64(std::string_view packed,
                                                 size_t most_units);

// The same for the packed part of a link, as it comes through mail and forums.
absl::StatusOr<std::string> DecompressLink(std::string_view payload);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_LZ_STRING_H_

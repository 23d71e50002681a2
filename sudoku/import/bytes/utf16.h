// UTF-16 to UTF-8, by iconv.

#ifndef SUDOKU_IMPORT_BYTES_UTF16_H_
#define SUDOKU_IMPORT_BYTES_UTF16_H_

#include <bit>
#include <string>
#include <string_view>

namespace gavotte::sudoku::forms::importer {

// Removes from `bytes` what it converts, which is all but an unfinished last
// character. Half a surrogate pair becomes the replacement character.
void AppendFromUtf16(std::string_view& bytes, std::endian order,
                     std::string& out);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_BYTES_UTF16_H_

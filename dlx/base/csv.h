// Splits a row of delimited text.

#ifndef DLX_BASE_CSV_H_
#define DLX_BASE_CSV_H_

#include <string>
#include <string_view>
#include <vector>

namespace gavotte::text {

// Resolves quotes, and trims what is not within them. Returns false if a quote
// is still open at the end; the cells are then split as if it were a letter.
bool SplitRow(std::string_view row, char separator,
              std::vector<std::string>& cells);

}  // namespace gavotte::text

#endif  // DLX_BASE_CSV_H_

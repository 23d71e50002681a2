// Delimited text, by RFC 4180.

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

// Appends a cell, in quotes if any separator would need them. Text that a
// spreadsheet would run as a formula gets a leading apostrophe.
void AppendCell(std::string_view text, std::string& out);

// Undoes that apostrophe, and the two ways in which a spreadsheet keeps digits
// as text: '123 and ="123".
std::string_view Unguarded(std::string_view cell);

}  // namespace gavotte::text

#endif  // DLX_BASE_CSV_H_

// Writes result records as JSON, JSON Lines or CSV, and grids as text.

#ifndef SUDOKU_IO_WRITER_H_
#define SUDOKU_IO_WRITER_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku/checker.h"
#include "sudoku/io/fields.h"
#include "sudoku/io/record.h"

namespace gavotte::sudoku::io {

enum class Format : uint8_t { kText, kLine, kJson, kJsonLines, kCsv, kHtml };

inline bool IsForPrograms(Format format) {
  return format == Format::kJson || format == Format::kJsonLines ||
         format == Format::kCsv;
}

// Further fields of one record, as JSON text.
using Extras = std::vector<std::pair<Field, std::string>>;

// All that is known about one puzzle.
struct Report {
  const Record& record;
  const CheckResult& result;
  const Extras& extras;
};

// For a malformed record its place and cause, and for clashing clues the cells.
std::string ReasonOf(const Record& record, const CheckResult& result);

bool HasWrongClaim(const Record& record, const CheckResult& result);

// Appends a grid and ends its last line.
void AppendGrid(const Grid& grid, const Record& record, Layout layout,
                std::string& out);

// Each cell's symbols in order, with `.` where one is ruled out.
std::string FormatCandidates(const Record& record);

class RecordWriter {
 public:
  // `format` is one of the three for programs.
  RecordWriter(Format format, std::vector<Field> fields);

  // In JSON each record begins with a comma, which the first must lose.
  std::string Header() const;
  void Append(const Report& report, std::string& out) const;
  std::string Footer() const;

 private:
  Format format_;
  std::vector<Field> fields_;
  std::vector<std::string> keys_;  // What comes before each value in JSON.
};

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_WRITER_H_

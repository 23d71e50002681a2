// Reads text as the command would.

#ifndef TESTS_SUPPORT_READING_H_
#define TESTS_SUPPORT_READING_H_

#include <string>
#include <vector>

#include "sudoku/read.h"

namespace gavotte::test {

// A line per record: "[id ]puzzle[ under rules][ claims grid][ {meta}]" or "[id
// ]line N: error". Also expects that reading in small pieces gives the same.
std::vector<std::string> Read(const std::string& text,
                              const sudoku::ReadOptions& options = {});

// The first record.
sudoku::Record ReadOne(const std::string& text);

// Each row of a 9x9 grid, with its cells joined by `between`.
std::string Rows(const std::string& grid, const std::string& between = "",
                 const std::string& before = "",
                 const std::string& after = "\n");

// Replaces $P, $S and $Q by a puzzle, its solution and another puzzle, and $X
// by one that is a cell short.
std::string Expand(const std::string& text);

// A 9x9 grid with 0 for a blank: on a line, and as JSON arrays.
std::string Zeros(std::string grid);
std::string Nested(const std::string& grid);
std::string Flat(const std::string& grid);

// These expand their text and lines.
void ExpectRead(const std::string& text, const std::vector<std::string>& lines,
                const sudoku::ReadOptions& options = {});
// Expects one malformed record, and no other.
void ExpectRefused(const std::string& text, const std::string& cause,
                   const sudoku::ReadOptions& options = {});

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_READING_H_

// Reads text as the command would.

#ifndef TESTS_SUPPORT_READING_H_
#define TESTS_SUPPORT_READING_H_

#include <string>
#include <vector>

#include "sudoku/read.h"

namespace gavotte::test {

// A line per record: "[id ]puzzle[ claims grid][ {meta}]" or "[id ]line N:
// error". Also expects that reading in small pieces gives the same.
std::vector<std::string> Read(const std::string& text,
                              const sudoku::ReadOptions& options = {});

// Each row of a 9x9 grid, with its cells joined by `between`.
std::string Rows(const std::string& grid, const std::string& between = "",
                 const std::string& before = "",
                 const std::string& after = "\n");

// Replaces $P, $S and $Q by a puzzle, its solution and another puzzle, and $X
// by one that is a cell short.
std::string Expand(const std::string& text);

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_READING_H_

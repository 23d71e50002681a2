// The parts of a line of text that has a puzzle, or a field, among other words.

#ifndef SUDOKU_IMPORT_TEXT_TEXT_WORDS_H_
#define SUDOKU_IMPORT_TEXT_TEXT_WORDS_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/puzzle.h"
#include "sudoku/symbols.h"

namespace gavotte::sudoku::forms::importer {

// Anything longer cannot be a row with its two labels.
inline constexpr size_t kLongestRow = kMaxSize + 2;

// Whether a label or title calls its grid the solution.
bool NamesSolution(std::string_view label);

// "id puzzle solution remarks", in which only the puzzle is needed.
struct LinePuzzle {
  std::string_view label;
  std::string_view grid;  // Or a link that carries one.
  std::string_view solution;
  std::string remarks;
  // Whether numbers after the grid seem to be its struck-out candidates.
  bool has_struck = false;
};

// None if the line is prose, or may be a row of a drawn grid. `symbols` may be
// null.
std::vector<LinePuzzle> FindPuzzlesInLine(std::string_view line,
                                          const Symbols* symbols);

// "name: value" or "name = value", also as source code writes it.
struct LineField {
  std::string_view name;
  std::string_view value;
};
std::optional<LineField> SplitFieldLine(std::string_view line);

// A position in HoDoKu's library form, ":technique:digits:grid:struck:...".
struct HodokuLine {
  LinePuzzle puzzle;
  std::vector<DigitSet> candidates;  // Empty if none is struck out.
  std::string error;
};
std::optional<HodokuLine> SplitHodokuLine(std::string_view line);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_TEXT_TEXT_WORDS_H_

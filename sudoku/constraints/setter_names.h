// What a type of rule is called in setters' programs, and how its arguments
// stand there. The readers and writers in sudoku/forms/setters/ go by these.

#ifndef SUDOKU_CONSTRAINTS_SETTER_NAMES_H_
#define SUDOKU_CONSTRAINTS_SETTER_NAMES_H_

#include <cstdint>
#include <optional>
#include <string_view>

namespace gavotte::sudoku::internal {

struct FpuzzlesName {
  enum Syntax : uint8_t {
    kSwitch,    // true
    kCell,      // [{"cell": "R1C1"}], and perhaps a "value"
    kCells,     // [{"cells": [...]}], and perhaps more
    kEachCell,  // The same, with one rule of ours for each cell.
    kLines,     // [{"lines": [[...], [...]]}], with one rule for each line
  };

  std::string_view key;  // Empty if there is none.
  Syntax syntax = kCells;
  // f-puzzles itself shows only some keys. The others need a line of this
  // colour, or are left to the extension that setters use.
  std::string_view colour;
  // Whether an entry has a "value". Other types must have their default.
  bool has_value = false;
};

// In Interactive Sudoku Solver's text: .Name~argument~argument
struct IssName {
  enum Syntax : uint8_t {
    kNothing,
    kCells,
    kEachCell,
    kNumberAndCells,
    kDigitsAndCells,  // 1_1_2~R1C1~...
    kNeighbourPairs,  // A rule for each two of the cells that share a side.
    kHeadAndCells,    // The first cell, and then the other cells.
    kPillAndCells,    // How many cells the head has, and then all.
    kSegments,        // Groups of cells, with "-" between them.
    kEqualGroups,     // How many groups, and then all cells.
    kCage,
    kWeightedSum,
    kLookAndSay,  // Pairs of a count and a digit, and then the cells.
    kCorner,      // The first of four cells, and then the digits.
    kNumberAndLine,
    kLineAndBothEnds,
    kNumberAndDiagonal,
    kPairTable,  // These three begin with a code, and may have several lines.
    kPattern,
    kAutomaton,
    kRules,   // Up to ".End".
    kCopies,  // The same, after a code for some cells.
  };

  std::string_view name;
  Syntax syntax = kNothing;
  std::optional<int> value;  // If the text has none.
  // A first or last argument that tells this type from others of that name.
  std::string_view mark;
};

// In Sudoku Maker's JSON: {"type": 400, "lines": [...]}
struct MakerName {
  enum Syntax : uint8_t {
    kSwitch,
    kCells,
    kEachCell,
    kLines,
    kEdges,
    kCages,
    kCorners,
    kBulbs,
    kOutside,
    kDiagonals,
  };

  int type = -1;  // If there is none.
  Syntax syntax = kLines;
  std::string_view list_key = "lines";  // For `kLines`.
  std::string_view value_key;           // Likewise.
  // A switch that tells this type from another with that number.
  std::string_view flag;
};

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_SETTER_NAMES_H_

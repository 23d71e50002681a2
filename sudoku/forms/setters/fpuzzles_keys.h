// How the keys of an f-puzzles object match our types of rule, for its reader
// and its writer.

#ifndef SUDOKU_FORMS_SETTERS_FPUZZLES_KEYS_H_
#define SUDOKU_FORMS_SETTERS_FPUZZLES_KEYS_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "sudoku/rules.h"

namespace gavotte::sudoku::forms {

enum class KeyShape : uint8_t {
  kSwitch,    // true
  kCell,      // [{"cell": "R1C1"}], and perhaps a "value"
  kCells,     // [{"cells": [...]}], and perhaps more
  kEachCell,  // The same, with one rule of ours for each cell.
  kLines,     // [{"lines": [[...], [...]]}], with one rule for each line
};

struct FpuzzlesKey {
  std::string_view key;
  const char* type;
  KeyShape shape;
  // f-puzzles itself shows only some keys. The others need a line of this
  // colour, or are left to the extension that setters use.
  std::string_view colour;
  // Whether an entry has a "value". Other types must have their default.
  bool has_value = false;
};

inline constexpr FpuzzlesKey kFpuzzlesKeys[] = {
    {"diagonal+", "rising_diagonal", KeyShape::kSwitch},
    {"diagonal-", "falling_diagonal", KeyShape::kSwitch},
    {"antiknight", "anti_knight", KeyShape::kSwitch},
    {"antiking", "anti_king", KeyShape::kSwitch},
    {"disjointgroups", "disjoint_groups", KeyShape::kSwitch},
    {"odd", "odd_cells", KeyShape::kCell},
    {"even", "even_cells", KeyShape::kCell},
    {"minimum", "minimum_cells", KeyShape::kCell},
    {"maximum", "maximum_cells", KeyShape::kCell},
    {"sandwichsum", "sandwiches", KeyShape::kCell, "", true},
    {"xsum", "x_sums", KeyShape::kCell, "", true},
    {"skyscraper", "skyscrapers", KeyShape::kCell, "", true},
    {"extraregion", "extra_regions", KeyShape::kCells},
    {"killercage", "cages", KeyShape::kCells, "", true},
    {"littlekillersum", "little_killers", KeyShape::kCells, "", true},
    {"difference", "difference_dots", KeyShape::kCells, "", true},
    {"ratio", "ratio_dots", KeyShape::kCells, "", true},
    {"xv", "xv_pairs", KeyShape::kCells, "", true},
    {"clone", "clones", KeyShape::kCells},
    {"quadruple", "quadruples", KeyShape::kCells},
    {"rowindexer", "row_indexers", KeyShape::kEachCell, "#7CC7FA"},
    {"columnindexer", "column_indexers", KeyShape::kEachCell, "#FA7C7C"},
    {"boxindexer", "box_indexers", KeyShape::kEachCell, "#7CFA7C"},
    {"arrow", "arrows", KeyShape::kLines},
    {"thermometer", "thermometers", KeyShape::kLines},
    {"palindrome", "palindrome_lines", KeyShape::kLines},
    {"betweenline", "between_lines", KeyShape::kLines},
    {"slowthermometer", "slow_thermometers", KeyShape::kLines, "#D9BF9C"},
    {"renban", "renban_lines", KeyShape::kLines, "#E3A0EE"},
    {"nabner", "nabner_lines", KeyShape::kLines, "#ECD24F"},
    {"whispers", "whisper_lines", KeyShape::kLines, "#7FDC7F", true},
    {"lockout", "lockout_lines", KeyShape::kLines, "#4A5FD8"},
    {"regionsumline", "region_sum_lines", KeyShape::kLines, "#7FD4FA"},
    {"entropicline", "entropic_lines", KeyShape::kLines, "#FFC7A3"},
    {"modularline", "modular_lines", KeyShape::kLines, "#62C9BD"},
    {"doublearrow", "double_arrows", KeyShape::kLines, "#D9629F"},
    {"zipperline", "zipper_lines", KeyShape::kLines, "#BDB2F5"}};

// Keys that only draw.
inline constexpr std::string_view kDrawingKeys =
    "line circle text rectangle cage";

// The unread parts that are no key of their own: the cells' colours, and under
// "xv_marks", say, those entries of "xv" that lack a value which can be read.
inline constexpr std::string_view kShadingField = "shading";
inline constexpr std::string_view kMarksSuffix = "_marks";

inline constexpr std::string_view kClassicRulesInWords =
    "Each row and column holds every digit once";

// The prose that our links have for a solver.
std::string RulesetOf(const Rules& rules);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_FPUZZLES_KEYS_H_

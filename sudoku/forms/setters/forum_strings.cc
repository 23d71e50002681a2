// The one-line forms that the forums use: two for a 9x9 killer, and one for a
// jigsaw.

#include <algorithm>
#include <map>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/rule_type.h"
#include "sudoku/forms/grid/cells.h"
#include "sudoku/forms/rules/regions.h"
#include "sudoku/forms/setters/table.h"

namespace gavotte::sudoku::forms {
namespace {

constexpr int kKillerSize = 9;
constexpr int kKillerCells = 81;
constexpr std::string_view kSumSymbols =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
// By their direction, row by row. The middle is no arrow.
constexpr std::string_view kArrowSymbols = "`^'< >,v.";

Place KillerPlace(Cell cell) {
  return {cell / kKillerSize, cell % kKillerSize};
}

// One cell of each cage has its sum, and the others point towards it.
absl::Status ReadArrows(std::string_view text, RuleOptions& rules) {
  std::map<Cell, Cage> cages;
  for (Cell cell = 0; cell < kKillerCells; ++cell) {
    Cell at = cell;
    for (int steps = 0; kSumSymbols.find(text[at]) == text.npos; ++steps) {
      const auto direction = static_cast<int>(kArrowSymbols.find(text[at]));
      const int row = at / kKillerSize + direction / 3 - 1;
      const int column = at % kKillerSize + direction % 3 - 1;
      if (steps == kKillerCells || std::min(row, column) < 0 ||
          std::max(row, column) >= kKillerSize)
        return Fault("the killer's arrows from ", PlaceName(KillerPlace(cell)),
                     " lead to no sum");
      at = row * kKillerSize + column;
    }
    cages[at].sum = static_cast<int>(kSumSymbols.find(text[at]));
    cages[at].cells.push_back(KillerPlace(cell));
  }
  for (auto& [head, cage] : cages) {
    if (cage.sum != 0 || cage.cells.size() > 1)
      rules.cages.push_back(std::move(cage));
  }
  return absl::OkStatus();
}

// 3x3:FLAGS:k: and then, for each cell, 256 times the sum plus the cage.
absl::Status ReadNumbers(std::string_view text, RuleOptions& rules) {
  std::vector<std::string> parts = absl::StrSplit(text::Absl(text), ':');
  if (parts.back().empty()) parts.pop_back();
  if (parts.size() != 3 + kKillerCells)
    return Fault("the killer has ", std::ssize(parts) - 3, " numbers, not 81");
  if (parts[2] != "k" || (!parts[1].empty() && parts[1] != "d"))
    return Fault("unknown rule ", text::Quote(parts[1] + ":" + parts[2]),
                 " in a killer string");
  rules.diagonals = parts[1] == "d";
  std::map<int, Cage> cages;
  for (Cell cell = 0; cell < kKillerCells; ++cell) {
    const std::string place = PlaceName(KillerPlace(cell));
    int number = 0;
    if (!absl::SimpleAtoi(parts[3 + cell], &number) || number < 0)
      return Fault("the killer has ", text::Quote(parts[3 + cell]), " for ",
                   place);
    if (number < 256) continue;  // Without a sum there is no cage.
    Cage& cage = cages[number % 256];
    if (!cage.cells.empty() && cage.sum != number / 256)
      return Fault("the killer gives the cage of ", place, " two sums");
    cage.sum = number / 256;
    cage.cells.push_back(KillerPlace(cell));
  }
  for (auto& [number, cage] : cages) rules.cages.push_back(std::move(cage));
  return absl::OkStatus();
}

std::vector<std::string> LabelsOf(std::string_view layout) {
  std::vector<std::string> labels;
  for (const char label : layout) labels.emplace_back(1, label);
  return labels;
}

}  // namespace

bool IsKillerString(std::string_view text) {
  // A classic grid with a typing error has an arrow or two, and a killer
  // dozens.
  constexpr int kFewestArrows = 5;
  if (text.starts_with("3x3:"))
    return text.find(' ') == text.npos && std::ranges::count(text, ':') > 3;
  return text.size() == kKillerCells &&
         std::ranges::count_if(text,
                               [](char c) {
                                 return c == '<' || c == '>' || c == '^' ||
                                        c == 'v' || c == '`';
                               }) >= kFewestArrows &&
         std::ranges::all_of(text, [](char c) {
           return c != ' ' && (kSumSymbols.find(c) != kSumSymbols.npos ||
                               kArrowSymbols.find(c) != kArrowSymbols.npos);
         });
}

absl::StatusOr<SetterPuzzle> ReadKillerString(std::string_view text,
                                              const ReadOptions& /*options*/) {
  SetterPuzzle puzzle;
  puzzle.Resize(kKillerSize);
  absl::Status status = text.starts_with("3x3:")
                            ? ReadNumbers(text, puzzle.rules)
                            : ReadArrows(text, puzzle.rules);
  if (!status.ok()) return status;
  return puzzle;
}

// A grid, and right after it a label for each cell's region.
bool IsJigsawString(std::string_view text) {
  const int size = text.size() % 2 == 0 ? SideOf(text.size() / 2) : 0;
  if (size == 0 || text.find_first_not_of("0123456789.") < text.size() / 2 ||
      size > 9)
    return false;
  return AreRegions(LabelsOf(text.substr(text.size() / 2)), size);
}

absl::StatusOr<SetterPuzzle> ReadJigsawString(std::string_view text,
                                              const ReadOptions& /*options*/) {
  const absl::StatusOr<Puzzle> grid =
      ParsePuzzle(text.substr(0, text.size() / 2));
  if (!grid.ok()) return grid.status();
  SetterPuzzle puzzle;
  puzzle.Resize(grid->rules.size());
  for (Cell cell = 0; cell < grid->rules.num_cells(); ++cell)
    puzzle.marks[cell] = grid->Allowed(cell);
  puzzle.rules.regions = LabelsOf(text.substr(text.size() / 2));
  return puzzle;
}

}  // namespace gavotte::sudoku::forms

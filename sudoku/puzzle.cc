#include "sudoku/puzzle.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "sudoku/constraints/rule_set.h"

namespace gavotte::sudoku {
namespace {

constexpr std::string_view kCellCharacters = ".123456789ABCDEFGHIJKLMNOP";

// In vectors, the last two overlapping, since every puzzle of a batch comes by.
bool HasByteAbove(const Grid& grid, uint8_t most) {
  using Bytes = uint8_t __attribute__((vector_size(16)));
  if (grid.size() < sizeof(Bytes)) return std::ranges::max(grid) > most;
  const uint8_t* const last = &grid[grid.size() - sizeof(Bytes)];
  Bytes greatest;
  std::memcpy(&greatest, last, sizeof(Bytes));
  for (const uint8_t* at = grid.data(); at < last; at += sizeof(Bytes)) {
    Bytes bytes;
    std::memcpy(&bytes, at, sizeof(Bytes));
    greatest = greatest > bytes ? greatest : bytes;
  }
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(greatest > most);
  return (halves[0] | halves[1]) != 0;
}

// Above `kMaxSize` if the character is no cell. It uses no table, so that loops
// over it vectorise.
uint8_t DigitOf(uint8_t character) {
  const uint8_t digit = character - '0';
  const uint8_t letter = character - 'A' + 10;
  const uint8_t other = character >= 'A' ? letter : UINT8_MAX;
  const uint8_t value = digit <= 9 ? digit : other;
  return character == '.' ? 0 : value;
}

}  // namespace

absl::StatusOr<Puzzle> ParsePuzzle(std::string_view text) {
  const auto size = static_cast<size_t>(std::lround(std::sqrt(text.size())));
  if (size * size != text.size()) {
    return absl::InvalidArgumentError(
        absl::StrCat(text.size(), " cells do not make a square grid"));
  }
  // Comparing options would take a twentieth of a whole check of an easy 9x9.
  absl::StatusOr<Rules> rules =
      size == 9 ? Rules() : Rules::Create(static_cast<int>(size));
  if (!rules.ok()) return rules.status();
  Puzzle puzzle{.rules = *std::move(rules), .clues = Grid(text.size())};
  std::transform(text.begin(), text.end(), puzzle.clues.begin(),
                 [](char character) { return DigitOf(character); });
  if (!HasByteAbove(puzzle.clues, size)) return puzzle;
  Cell cell = 0;
  while (puzzle.clues[cell] <= size) ++cell;
  return absl::InvalidArgumentError(absl::StrCat(
      puzzle.rules.CellName(cell), " holds '",
      absl::CHexEscape({&text[cell], 1}), "', which is not a digit"));
}

std::string ToString(const Grid& grid) {
  std::string text(grid.size(), '?');
  std::ranges::transform(grid, text.begin(), [](uint8_t digit) {
    return digit < kCellCharacters.size() ? kCellCharacters[digit] : '?';
  });
  return text;
}

absl::Status Validate(const Puzzle& puzzle) {
  const size_t cells = puzzle.rules.num_cells();
  if (puzzle.clues.size() != cells ||
      (!puzzle.candidates.empty() && puzzle.candidates.size() != cells)) {
    return absl::InvalidArgumentError(
        absl::StrCat("the grid must have ", cells, " cells"));
  }
  if (HasByteAbove(puzzle.clues, puzzle.rules.size())) {
    return absl::InvalidArgumentError(
        "a clue is greater than the size of the grid");
  }
  if (puzzle.rules.is_classic()) return absl::OkStatus();
  for (const Cell hole : puzzle.rules.board().holes()) {
    if (puzzle.clues[hole] != 0)
      return absl::InvalidArgumentError(absl::StrCat(
          puzzle.rules.CellName(hole), " has a clue, but lies in no grid"));
  }
  return absl::OkStatus();
}

std::optional<std::pair<Cell, Cell>> FindClash(const Puzzle& puzzle) {
  const Grid& clues = puzzle.clues;
  for (Cell cell = 0; cell < puzzle.rules.num_cells(); ++cell) {
    if (clues[cell] == 0) continue;
    for (const Cell peer : puzzle.rules.peers(cell)) {
      if (clues[peer] == clues[cell]) return std::pair(cell, peer);
    }
  }
  return std::nullopt;
}

bool IsSolution(const Puzzle& puzzle, const Grid& grid) {
  const Rules& rules = puzzle.rules;
  if (grid.size() != puzzle.clues.size()) return false;
  for (const Cell hole : rules.board().holes()) {
    if (grid[hole] != 0) return false;
  }
  for (const Cell cell : rules.board().cells()) {
    if (grid[cell] == 0 || grid[cell] > rules.size() ||
        (puzzle.Allowed(cell) & DigitBit(grid[cell])) == 0) {
      return false;
    }
  }
  return internal::RuleSet::Of(rules).Holds(grid);
}

}  // namespace gavotte::sudoku

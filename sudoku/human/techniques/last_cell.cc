// A house with one blank.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

std::optional<Single> LocateLastCell(const Position& position) {
  for (int house = 0, end = position.num_houses(); house < end; ++house) {
    if (!IsSingle(position.blanks(house))) continue;
    const Cell cell =
        position.CellAt(house, std::countr_zero(position.blanks(house)));
    return Single{house, {cell, LowestDigit(position.candidates(cell))}};
  }
  return std::nullopt;
}

Found FindLastCell(const Position& position) {
  return StepOf(LocateLastCell(position));
}

std::string DescribeLastCell(const Narrator& words) {
  return absl::Substitute("The last blank in $0 is $1, so it is $2.",
                          words.Houses(), words.Cells(), words.Digits());
}

}  // namespace gavotte::sudoku::human

// XY-Wing and XYZ-Wing. A pivot cell with the candidates XY, or XYZ, sees a
// cell with XZ and a cell with YZ. Whatever the pivot holds, one of the three
// is Z, so Z goes from every cell that sees all its places among them.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

Found FindWing(const Position& position, int pivot_digits) {
  std::vector<Cell> pincers;
  for (Cell pivot = 0; pivot < position.num_cells(); ++pivot) {
    const DigitSet middle = position.candidates(pivot);
    if (CountOf(middle) != pivot_digits) continue;
    pincers.resize(position.peers(pivot).size());
    size_t count = 0;
    for (const Cell peer : position.peers(pivot)) {
      const DigitSet digits = position.candidates(peer);
      pincers[count] = peer;
      // It has one digit beyond the pivot's two, or none beyond its three.
      count += static_cast<int>(IsPair(digits)) &
               static_cast<int>(pivot_digits == 2 ? IsSingle(digits & ~middle)
                                                  : (digits & ~middle) == 0);
    }
    for (const Cell left : std::span(pincers).first(count)) {
      for (const Cell right : std::span(pincers).first(count)) {
        const DigitSet both =
            position.candidates(left) | position.candidates(right);
        const DigitSet common =
            position.candidates(left) & position.candidates(right);
        if (right <= left || !IsSingle(common) ||
            middle != (pivot_digits == 3 ? both : both ^ common))
          continue;
        const Cell cells[] = {pivot, left, right};
        Step step{
            .form = pivot_digits == 3 ? Form::kPivotHasDigit : Form::kPlain,
            .digits = common};
        position.StrikeWhereAllSee(std::span(cells).last(pivot_digits),
                                   LowestDigit(common), step);
        if (step.eliminate.empty()) continue;
        step.cells = {pivot, left, right};
        return step;
      }
    }
  }
  return std::nullopt;
}

std::string DescribeWing(const Narrator& words) {
  const std::vector<Cell>& cells = words.step().cells;
  // The pivot comes first, and is a place for the digit only if it has three.
  const auto places =
      cells.begin() + (words.step().form == Form::kPivotHasDigit ? 0 : 1);
  return absl::Substitute("Whatever $0 holds, $1 is in $2. $3",
                          words.CellNames({cells[0]}), words.Digits(),
                          words.CellNames({places, cells.end()}, " or "),
                          words.Outcome());
}

}  // namespace gavotte::sudoku::human

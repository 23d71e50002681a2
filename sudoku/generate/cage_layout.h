// Random cages for a killer or a KenKen.

#ifndef SUDOKU_GENERATE_CAGE_LAYOUT_H_
#define SUDOKU_GENERATE_CAGE_LAYOUT_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dlx/base/random.h"
#include "sudoku/generate.h"
#include "sudoku/generate/layouts.h"

namespace gavotte::sudoku {

// How large new cages tend to be. The smaller, the easier the puzzle.
enum class Grain : uint8_t { kFine, kUsual, kCoarse };

// Connected cages that cover a full grid, with two cells or more where they
// can. A killer's have up to five cells, whose digits differ. A KenKen's have
// up to four, and an operation.
class CageLayout {
 public:
  // The board, the solution and `random` must outlive it and its copies.
  CageLayout(const Board& board, const Grid& solution, Variant variant,
             Grain grain, base::Random& random);

  // Draws the cages at and beside this cell afresh.
  void Redraw(Cell cell, Grain grain);

  // In the order of their first cells.
  void AddTo(RuleOptions& options) const;
  // The cells that are a cage by themselves.
  std::vector<Cell> Singles() const;

 private:
  struct Group {
    std::vector<Cell> cells;  // None once it is dissolved.
    char operation = '+';
  };

  void FillGaps(Grain grain);
  int Grow(Cell seed, Grain grain);
  bool Fits(int cage, Cell cell) const;
  char ChooseOperation(const std::vector<Cell>& cells) const;
  int ResultOf(const std::vector<Cell>& cells, char operation) const;

  const Board* board_;
  const Grid* solution_;
  base::Random* random_;
  bool is_kenken_;
  std::vector<int> cage_of_;  // -1 in a gap.
  std::vector<Group> cages_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_CAGE_LAYOUT_H_

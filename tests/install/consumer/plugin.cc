#include <string>

#include "sudoku/checker.h"

std::string Judge(const std::string& text) {
  namespace sudoku = gavotte::sudoku;
  const sudoku::Puzzle puzzle = sudoku::ParsePuzzle(text).value();
  return std::string(VerdictName(sudoku::Checker().Check(puzzle).verdict));
}

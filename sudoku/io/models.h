// A puzzle as a problem for other solvers. Each model has one solution for each
// of the puzzle's.

#ifndef SUDOKU_IO_MODELS_H_
#define SUDOKU_IO_MODELS_H_

#include <string>

#include "sudoku/puzzle.h"

namespace gavotte::sudoku::io {

std::string KnuthModel(const Puzzle& puzzle);

// An integer programme in CPLEX LP form, in which x_1_2_5 puts 5 in r1c2.
std::string LpModel(const Puzzle& puzzle);

// Clauses in DIMACS form, in which variable 1 + `PlacementOption` is a
// placement.
std::string CnfModel(const Puzzle& puzzle);

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_MODELS_H_

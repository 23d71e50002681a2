// Classes of digits, such as the low, the middle and the high ones.

#ifndef SUDOKU_CONSTRAINTS_CLASSES_H_
#define SUDOKU_CONSTRAINTS_CLASSES_H_

#include <string>
#include <vector>

#include "sudoku/constraints/rule_type.h"

namespace gavotte::sudoku::internal {

using Classes = std::vector<std::vector<int>>;  // The values in each.

// The low and the high third are as large as each other.
Classes Thirds(const Board& board);
Classes Residues(const Board& board, int modulus);

// -1 if it is in none.
int ClassOf(int value, const Classes& classes);

// Empty if there are some, and no digit is in two.
std::string FaultOfClasses(const Instance& rule, const Classes& classes);

// Such as "1 2 3; 4 5 6".
std::string WordsFor(const Classes& classes);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_CLASSES_H_

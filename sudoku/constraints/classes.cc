#include "sudoku/constraints/classes.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace gavotte::sudoku::internal {

Classes Thirds(const Board& board) {
  const int third = (board.num_digits() + 1) / 3;
  Classes classes(3);
  for (int digit = 1; digit <= board.num_digits(); ++digit)
    classes[digit <= third                        ? 0
            : digit <= board.num_digits() - third ? 1
                                                  : 2]
        .push_back(board.ValueOf(digit));
  return classes;
}

Classes Residues(const Board& board, int modulus) {
  Classes classes(modulus);
  for (int digit = 1; digit <= board.num_digits(); ++digit)
    classes[(digit - 1) % modulus].push_back(board.ValueOf(digit));
  return classes;
}

int ClassOf(int value, const Classes& classes) {
  for (int index = 0; index < std::ssize(classes); ++index) {
    if (std::ranges::count(classes[index], value) > 0) return index;
  }
  return -1;
}

std::string FaultOfClasses(const Instance& rule, const Classes& classes) {
  if (classes.empty()) return "it has no classes";
  for (int index = 0; index < std::ssize(classes); ++index) {
    if (classes[index].empty()) return "a class has no digit";
    if (std::string fault = FaultOfDigits(rule, classes[index]); !fault.empty())
      return fault;
    for (const int value : classes[index]) {
      if (ClassOf(value, classes) != index)
        return absl::StrCat(value, " is in two classes");
    }
  }
  return "";
}

std::string WordsFor(const Classes& classes) {
  return absl::StrJoin(classes, "; ",
                       [](std::string* out, const std::vector<int>& values) {
                         *out += absl::StrJoin(values, " ");
                       });
}

}  // namespace gavotte::sudoku::internal

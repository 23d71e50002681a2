// Words what is wrong with a puzzle as it was stated.

#ifndef SUDOKU_CONSTRAINTS_FAULT_H_
#define SUDOKU_CONSTRAINTS_FAULT_H_

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace gavotte::sudoku {

template <typename... Words>
absl::Status Fault(const Words&... words) {
  return absl::InvalidArgumentError(absl::StrCat(words...));
}

}  // namespace gavotte::sudoku

#endif  // SUDOKU_CONSTRAINTS_FAULT_H_

// Reads the files of BurrTools as tilings. It is in this library because it
// needs an XML parser, which `gavotte::dlx` does without.

#ifndef SUDOKU_XMPUZZLE_H_
#define SUDOKU_XMPUZZLE_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "dlx/tiling.h"

namespace gavotte::sudoku {

struct BurrProblem {
  // Its distinct packings are the assemblies. Nothing here tests whether one of
  // them comes apart.
  dlx::tiling::Tiling tiling;
  int problems_in_file = 1;
};

// Whether the text begins as XML, which a tile file never does.
bool LooksLikeXmpuzzle(std::string_view text);

// One problem, numbered from 1. Such files are mostly gzipped, which
// sudoku/file.h undoes. Errors begin with their line, as in "line 3: ".
absl::StatusOr<BurrProblem> ParseXmpuzzle(std::string_view xml,
                                          int problem = 1);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_XMPUZZLE_H_

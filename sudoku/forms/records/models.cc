#include "sudoku/write.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/formats.h"
#include "dlx/models.h"
#include "sudoku/encoder.h"

namespace gavotte::sudoku {
namespace {

dlx::ModelOptions ModelOptionsFor(const Puzzle& puzzle, std::string legend) {
  dlx::Query clues = EncodeClues(puzzle);
  return {std::move(legend), std::move(clues.forced),
          std::move(clues.forbidden)};
}

}  // namespace

std::string KnuthModel(const Puzzle& puzzle) {
  // Its names are plain words.
  return base::Unwrap(dlx::FormatProblem(EncodePuzzle(puzzle)));
}

std::string LpModel(const Puzzle& puzzle) {
  const int size = puzzle.rules.size();
  dlx::ModelOptions options =
      ModelOptionsFor(puzzle, "x_R_C_D is 1 if row R, column C holds digit D.");
  options.variable = [size](dlx::OptionId option) {
    if (option >= size * size * size) return absl::StrCat("helper_", option);
    return absl::StrCat("x_", option / size / size + 1, "_",
                        option / size % size + 1, "_", option % size + 1);
  };
  options.bare = true;
  return base::Unwrap(dlx::FormatLp(EncodeRules(puzzle.rules), options));
}

std::string CnfModel(const Puzzle& puzzle) {
  const int size = puzzle.rules.size();
  dlx::ModelOptions options = ModelOptionsFor(
      puzzle,
      absl::StrCat("Variable ", size * size, "(R-1) + ", size,
                   "(C-1) + D is true if row R, column C holds digit D."));
  options.pairwise = true;
  return base::Unwrap(dlx::FormatCnf(EncodeRules(puzzle.rules), options));
}

}  // namespace gavotte::sudoku

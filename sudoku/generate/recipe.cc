#include "sudoku/generate.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/read.h"

namespace gavotte::sudoku {

std::vector<Named<Symmetry>> ListSymmetries() {
  return {{Symmetry::kNone, "none", "clues anywhere"},
          {Symmetry::kRotate180, "rotate180", "a half turn"},
          {Symmetry::kRotate90, "rotate90", "a quarter turn"},
          {Symmetry::kMirror, "mirror", "left to right"},
          {Symmetry::kDiagonal, "diagonal", "across the main diagonal"}};
}

absl::StatusOr<std::vector<bool>> ParsePattern(std::string_view text) {
  std::vector<bool> pattern;
  bool only_marks = true;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = text::TakeLine(rest);
    if (line.find('+') != line.npos) continue;  // Between boxes.
    for (const char mark : line) {
      if (text::IsSpace(mark) || mark == '|' || mark == ',' || mark == ';')
        continue;
      pattern.push_back(std::string_view(".0-_").find(mark) == line.npos);
      only_marks &= !pattern.back() || absl::ascii_isalnum(mark) ||
                    mark == '#' || mark == '*' || mark == '?';
    }
  }
  // A puzzle with a title or with numbers of two digits would miscount here, so
  // its reader has the first say, unless it takes marks for blanks.
  Reader reader({Input::Text(std::string(text))});
  const std::vector<Record> records = reader.Read(1);
  const bool is_puzzle = !records.empty() && !records[0].malformed();
  const auto side = static_cast<size_t>(std::lround(std::sqrt(pattern.size())));
  if (only_marks && side * side == pattern.size() && side >= kMinSize &&
      side <= kMaxSize &&
      (!is_puzzle || records[0].puzzle.clues.size() == pattern.size()))
    return pattern;
  if (is_puzzle)
    return std::vector<bool>(records[0].puzzle.clues.begin(),
                             records[0].puzzle.clues.end());
  return absl::InvalidArgumentError(absl::StrCat(
      "the pattern is no grid: it has ", text::Plural(pattern.size(), "cell"),
      "; write X for a clue and . for a blank"));
}

bool Recipe::Admits(const Difficulty& difficulty) const {
  return difficulty.rating >= least && difficulty.rating <= most &&
         difficulty.used.HasAll(required);
}

absl::Status Recipe::NarrowToGrade(std::string_view name) {
  for (int grade = 0; grade < kNumGrades; ++grade) {
    if (name != GradeName(grade)) continue;
    while (GradeOf(least) < grade || least == 0) ++least;
    while (GradeOf(most) > grade) --most;
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      "must be one of easy|medium|hard|expert|extreme");
}

absl::Status Recipe::NarrowToRatings(double lowest, double highest) {
  if (!(lowest >= 0 && lowest <= highest && highest < kAnyRating / 10.0))
    return absl::InvalidArgumentError("must be a rising range below 100");
  least = std::max({least, 1, static_cast<int>(std::lround(10 * lowest))});
  most = std::min(most, static_cast<int>(std::lround(10 * highest)));
  return absl::OkStatus();
}

}  // namespace gavotte::sudoku

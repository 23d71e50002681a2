// A digit that leads, by simple steps under any rules, to a cell, a house or a
// rule that cannot be filled. The shortest such way is taken.

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "sudoku/human/techniques/table.h"
#include "sudoku/human/techniques/trial.h"

namespace gavotte::sudoku::human {
namespace {

// A contradiction of up to this length adds so much to the rating. One by
// singles alone then rates about as the chain that says the same.
struct Length {
  int most;
  Rating rating;
};
constexpr Length kLengths[] = {{1, 0},   {2, 4},    {3, 13},  {4, 21},
                               {6, 28},  {8, 34},   {12, 39}, {16, 42},
                               {32, 45}, {1000, 48}};

}  // namespace

Found FindContradiction(const Position& position, const Bounds& bounds) {
  int most = 0;
  for (const Length& row : kLengths) {
    if (row.rating <= bounds.most) most = row.most;
  }
  // Of equally short ones, that in the cell with the fewest candidates helps
  // most.
  std::vector<Cell> cells = position.rules().board().cells();
  std::ranges::sort(cells, {}, [&](Cell cell) {
    return std::pair(CountOf(position.candidates(cell)), cell);
  });
  Trial trial(position);
  Found best;
  for (const Cell cell : cells) {
    for (const int digit : DigitsIn(position.candidates(cell))) {
      if (most == 0) return best;
      if (bounds.watchdog.Check(0)) return std::nullopt;
      const std::optional<int> length = trial.Refute({cell, digit}, most);
      if (!length) continue;
      best = Step{.rating = std::ranges::lower_bound(kLengths, *length, {},
                                                     &Length::most)
                                ->rating,
                  .eliminate = {{cell, digit}},
                  .digits = DigitBit(digit),
                  .cells = {cell},
                  .consequences = trial.Steps()};
      most = *length - 1;
    }
  }
  return best;
}

std::string DescribeContradiction(const Narrator& words) {
  std::string text =
      absl::StrCat("Suppose ", words.Cells(), " is ", words.Digits(), ".");
  int number = 0;
  for (const Step& step : words.step().consequences)
    absl::StrAppend(&text, "\n(", ++number, ") ", words.Tell(step));
  return absl::StrCat(text, "\n", words.Outcome());
}

}  // namespace gavotte::sudoku::human

// Each middle digit has the least one just above it, or the greatest just
// below.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class FlatmatesType final : public RuleType {
 public:
  FlatmatesType()
      : RuleType({.name = "dutch_flatmates",
                  .noun = "Dutch flatmates",
                  .form = Form::kSwitch,
                  .iss = {{"DutchFlatmates"}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const Board& board = *rule.board;
    return std::ranges::all_of(board.cells(), [&](Cell cell) {
      const std::optional<Cell> above = board.Beside(cell, {-1, 0});
      const std::optional<Cell> below = board.Beside(cell, {1, 0});
      return grid[cell] != MiddleOf(board) || cell >= board.area() ||
             (above && grid[*above] == board.least_value()) ||
             (below && grid[*below] == board.greatest_value());
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    enum Last : uint8_t { kOther, kLeast, kLoneMiddle };
    const Board& board = *rule.board;
    for (const Cell top : board.cells()) {
      const std::vector<Cell> column = board.Ray(board.PlaceOf(top), {1, 0});
      if (column.empty() || board.Beside(top, {-1, 0})) continue;
      model.AddAutomaton(
          column,
          [&](int64_t last, int position, int digit) -> std::optional<int64_t> {
            const bool is_lone = digit == MiddleOf(board) && last != kLeast;
            if ((last == kLoneMiddle && digit != board.greatest_value()) ||
                (is_lone && position + 1 == std::ssize(column)))
              return std::nullopt;
            return is_lone                        ? kLoneMiddle
                   : digit == board.least_value() ? kLeast
                                                  : kOther;
          });
    }
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat("Each ", MiddleOf(*rule.board), " has ",
                        rule.board->least_value(), " just above it or ",
                        rule.board->greatest_value(), " just below.");
  }

 private:
  static int MiddleOf(const Board& board) {
    return board.ValueOf((board.num_digits() + 1) / 2);
  }
};

}  // namespace

const RuleType& DutchFlatmates() { return TheOne<FlatmatesType>(); }

}  // namespace gavotte::sudoku::internal

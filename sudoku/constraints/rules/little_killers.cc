// The sum of a whole diagonal, whose digits may repeat. Its cells begin at the
// clue.

#include <array>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class LittleKillerType final : public RuleType {
 public:
  LittleKillerType()
      : RuleType(
            {.name = "little_killers",
             .noun = "little killer",
             .spellings = "littlekillersum",
             .fewest_cells = 1,
             .value_key = "sum",
             .speaks_for_itself = true,
             .fpuzzles = {"littlekillersum", FpuzzlesName::kCells, "", true},
             .iss = {{"LittleKiller", IssName::kNumberAndDiagonal}},
             .maker = {500, MakerName::kDiagonals}}) {}

  std::string FindFault(const Instance& rule) const override {
    const Board& board = *rule.board;
    const auto [down, right] = LittleKillerStep(rule);
    const bool whole =
        std::abs(down) == 1 && std::abs(right) == 1 &&
        !board.Beside(rule.cells[0], {-down, -right}) &&
        board.Ray(board.PlaceOf(rule.cells[0]), {down, right}) == rule.cells;
    return whole ? "" : "its cells are not a whole diagonal, in order";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    return SumOf(rule.cells, grid) == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.AddLinear(TermsOf(rule.cells), rule.value);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A number with a small arrow is the sum of that diagonal, where "
           "digits may repeat.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const auto [down, right] = LittleKillerStep(rule);
    const Point step = {static_cast<double>(right), static_cast<double>(down)};
    const Point at = PointsOf(rule)[0] - 1.08 * step;
    canvas.Text(at, absl::StrCat(rule.value), 0.36, kBlack);
    canvas.Line(Canvas::kLabels, std::array{at + 0.24 * step, at + 0.48 * step},
                {kBlack});
    DrawHead(Canvas::kLabels, at + 0.48 * step, step, 0.08, {kBlack}, canvas);
  }
};

}  // namespace

Place LittleKillerStep(const Instance& rule) {
  const auto [row, column] = rule.board->PlaceOf(rule.cells[0]);
  if (rule.cells.size() == 1)
    return {rule.board->InGridAt({row - 1, column}) ? 1 : -1,
            rule.board->InGridAt({row, column - 1}) ? -1 : 1};
  const Place second = rule.board->PlaceOf(rule.cells[1]);
  return {second.first - row, second.second - column};
}

const RuleType& LittleKillers() { return TheOne<LittleKillerType>(); }

}  // namespace gavotte::sudoku::internal

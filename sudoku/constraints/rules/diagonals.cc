// No digit twice on one long diagonal of each grid, or on both.

#include <algorithm>
#include <array>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

enum Slopes : uint8_t { kFalling = 1, kRising = 2, kBothSlopes = 3 };

Signature SignatureOf(Slopes slopes) {
  Signature signature = {
      .name = "diagonals",
      .noun = "diagonals",
      .spellings = "bothdiagonal twodiagonal xdiagonal diagonalx diag",
      .kind = RuleKind::kHouses,
      .form = Form::kSwitch,
      .speaks_for_itself = true};
  if (slopes == kBothSlopes) return signature;
  const bool rises = slopes == kRising;
  signature.name = rises ? "rising_diagonal" : "falling_diagonal";
  signature.noun = rises ? "rising diagonal" : "falling diagonal";
  signature.spellings = "";
  signature.fpuzzles = {rises ? "diagonal+" : "diagonal-",
                        FpuzzlesName::kSwitch};
  signature.iss = {{.name = "Diagonal", .mark = rises ? "1" : "-1"}};
  signature.maker = {rises ? 11 : 10, MakerName::kSwitch};
  return signature;
}

class DiagonalType final : public RuleType {
 public:
  explicit DiagonalType(Slopes slopes)
      : RuleType(SignatureOf(slopes)), slopes_(slopes) {}

  std::string FindFault(const Instance& rule) const override {
    const BoardShape& shape = rule.board->shape();
    return shape.rows == shape.columns ? "" : "the grid is not square";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    return std::ranges::all_of(HousesOf(*rule.board), [&](const House& house) {
      return AllDiffer(house.cells, grid);
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    for (const House& house : HousesOf(*rule.board)) model.AddHouse(house);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits do not repeat on a marked diagonal.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    for (const House& house : HousesOf(*rule.board)) {
      const Point out = {house.number % 2 == kFalling ? 0.5 : -0.5, 0.5};
      canvas.Line(Canvas::kShapes,
                  std::array{PointOf(rule, house.cells.front()) - out,
                             PointOf(rule, house.cells.back()) + out},
                  {"#3f8fd0", 0.025});
    }
  }

 private:
  std::vector<House> HousesOf(const Board& board) const {
    const int side = board.shape().rows;
    std::vector<House> houses;
    int before = 0;
    for (const auto& [top, left] : board.grids()) {
      for (const Slopes slope : {kFalling, kRising}) {
        if ((slopes_ & slope) == 0) continue;
        std::vector<Cell> cells =
            slope == kFalling ? board.Ray({top, left}, {1, 1})
                              : board.Ray({top, left + side - 1}, {1, -1});
        cells.resize(side);
        houses.push_back({House::Kind::kDiagonal, before + slope, cells});
      }
      before += 2;
    }
    return houses;
  }

  Slopes slopes_;
};

}  // namespace

const RuleType& Diagonals() { return TheOne<DiagonalType, kBothSlopes>(); }
const RuleType& FallingDiagonal() { return TheOne<DiagonalType, kFalling>(); }
const RuleType& RisingDiagonal() { return TheOne<DiagonalType, kRising>(); }

}  // namespace gavotte::sudoku::internal

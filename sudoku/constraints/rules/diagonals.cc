// Each digit once on one long diagonal, or on both.

#include <algorithm>
#include <array>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

enum Slopes : uint8_t { kFalling = 1, kRising = 2, kBothSlopes = 3 };

class DiagonalType final : public RuleType {
 public:
  explicit DiagonalType(Slopes slopes)
      : RuleType({.name = slopes == kFalling  ? "falling_diagonal"
                          : slopes == kRising ? "rising_diagonal"
                                              : "diagonals",
                  .noun = slopes == kFalling  ? "falling diagonal"
                          : slopes == kRising ? "rising diagonal"
                                              : "diagonals",
                  .spellings =
                      slopes == kFalling || slopes == kRising
                          ? ""
                          : "bothdiagonal twodiagonal xdiagonal diagonalx diag",
                  .kind = RuleKind::kHouses,
                  .form = Form::kSwitch,
                  .speaks_for_itself = true}),
        slopes_(slopes) {}

  bool Holds(const Instance& rule, const Grid& grid) const override {
    return std::ranges::all_of(HousesOf(rule.size()), [&](const House& house) {
      return AllDiffer(house.cells, grid);
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    for (const House& house : HousesOf(rule.size())) model.AddHouse(house);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits do not repeat on a marked diagonal.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const double far = rule.size() - 0.5;
    for (const House& house : HousesOf(rule.size())) {
      const double top = house.number == kFalling ? -0.5 : far;
      canvas.Line(Canvas::kShapes,
                  std::array<Point, 2>{{{top, -0.5}, {far - 0.5 - top, far}}},
                  {"#3f8fd0", 0.025});
    }
  }

 private:
  std::vector<House> HousesOf(int size) const {
    std::vector<House> houses;
    for (const Slopes slope : {kFalling, kRising}) {
      if ((slopes_ & slope) == 0) continue;
      House& house = houses.emplace_back(House{House::Kind::kDiagonal, slope});
      for (int row = 0; row < size; ++row)
        house.cells.push_back(row * size +
                              (slope == kFalling ? row : size - 1 - row));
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

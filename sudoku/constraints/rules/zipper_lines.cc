// Cells that mirror each other on a line have one sum, which the middle cell
// equals if there is one.

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ZipperType final : public RuleType {
 public:
  ZipperType()
      : RuleType({.name = "zipper_lines",
                  .noun = "zipper line",
                  .spellings = "zipper",
                  .fewest_cells = 1,
                  .fpuzzles = {"zipperline", FpuzzlesName::kLines, "#BDB2F5"},
                  .iss = {{"Zipper", IssName::kCells}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::vector<int> digits = rule.ValuesOf(grid);
    const size_t half = digits.size() / 2;
    const int sum =
        digits.size() % 2 == 1 ? digits[half] : digits.front() + digits.back();
    return std::equal(digits.begin(), digits.begin() + half, digits.rbegin(),
                      [sum](int a, int b) { return a + b == sum; });
  }

  void Lower(const Instance& rule, Model& model) const override {
    const size_t length = rule.cells.size();
    std::vector<std::vector<Cell>> groups((length + 1) / 2);
    for (size_t i = 0; i < length; ++i)
      groups[std::min(i, length - 1 - i)].push_back(rule.cells[i]);
    model.AddEqualSums(groups);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Mirrored cells on a lavender line have one sum, which a dotted "
           "middle cell equals.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kZipperTint);
    if (rule.cells.size() % 2 == 1)
      canvas.Disc(Canvas::kLines, PointsOf(rule)[rule.cells.size() / 2], 0.22,
                  kZipperTint.colour, {});
  }
};

}  // namespace

const RuleType& ZipperLines() { return TheOne<ZipperType>(); }

}  // namespace gavotte::sudoku::internal

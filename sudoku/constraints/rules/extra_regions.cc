// Any cells with different digits. If they are as many as the digits, they are
// a house.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ExtraRegionType final : public RuleType {
 public:
  ExtraRegionType()
      : RuleType({.name = "extra_regions",
                  .noun = "extra region",
                  .spellings = "extrahouse",
                  .kind = RuleKind::kPeers,
                  .fewest_cells = 1,
                  .cells_differ = true,
                  .fpuzzles = {"extraregion", FpuzzlesName::kCells},
                  .iss = {{"AllDifferent", IssName::kCells}},
                  .maker = {305, MakerName::kCells}}) {}

  std::string FindFault(const Instance& rule) const override {
    return FaultOfCageSize(rule);
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    return AllDiffer(rule.cells, grid);
  }

  void Lower(const Instance& rule, Model& model) const override {
    if (std::ssize(rule.cells) < rule.board->num_digits())
      return model.AddDistinct(rule.cells);
    House house{House::Kind::kExtraRegion, rule.number, rule.cells};
    std::sort(house.cells.begin(), house.cells.end());
    model.AddHouse(std::move(house));
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits do not repeat in the tinted cells of one letter.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    constexpr std::string_view kTints[] = {"#d9d9d9", "#cfe6fa", "#fbe3bd",
                                           "#d5efcf", "#f6d5e8", "#e0d8f7"};
    canvas.Shade(rule.cells, kTints[(rule.number - 1) % std::size(kTints)]);
    // Regions may overlap, so each has its own spot for its letter.
    const Point spot = {0.36 - 0.18 * ((rule.number - 1) % 5), 0.36};
    const std::string letter =
        rule.number <= 26
            ? std::string(1, static_cast<char>('a' + rule.number - 1))
            : absl::StrCat(rule.number);
    for (const Point point : PointsOf(rule))
      canvas.Text(point + spot, letter, 0.2, kDarkGrey);
  }
};

}  // namespace

const RuleType& ExtraRegions() { return TheOne<ExtraRegionType>(); }

}  // namespace gavotte::sudoku::internal

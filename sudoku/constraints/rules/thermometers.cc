// Digits rise from the bulb, which is the first cell. On a slow thermometer
// they may also stay.

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ThermometerType final : public RuleType {
 public:
  explicit ThermometerType(bool slow)
      : RuleType({.name = slow ? "slow_thermometers" : "thermometers",
                  .noun = slow ? "slow thermometer" : "thermometer",
                  .spellings = slow ? "slowthermo" : "thermo",
                  .fewest_cells = 1,
                  .speaks_for_itself = !slow,
                  .fpuzzles = {slow ? "slowthermometer" : "thermometer",
                               FpuzzlesName::kLines, slow ? "#D9BF9C" : ""},
                  .iss = {{slow ? "" : "Thermo", IssName::kCells}},
                  .maker = {300, MakerName::kLines, "thermometers", "",
                            slow ? "slow" : ""}}),
        slow_(slow) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::vector<int> digits = rule.ValuesOf(grid);
    return std::ranges::is_sorted(digits) &&
           (slow_ || AllDiffer(rule.cells, grid));
  }

  void Lower(const Instance& rule, Model& model) const override {
    for (size_t i = 1; i < rule.cells.size(); ++i) {
      model.AddPair(rule.cells[i - 1], rule.cells[i],
                    [this](int a, int b) { return slow_ ? a <= b : a < b; });
    }
    if (!slow_) model.MakePeers(rule.cells);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return slow_ ? "Digits never fall along a brown thermometer, from its "
                   "hollow bulb."
                 : "Digits rise along a thermometer, from its bulb.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const std::string_view colour = slow_ ? kSlowThermometerTint.colour : kGrey;
    DrawLine(rule, canvas, colour, 0.28);
    canvas.Disc(Canvas::kLines, PointsOf(rule)[0], 0.35,
                slow_ ? kWhite : colour, {colour, 0.1});
  }

 private:
  bool slow_;
};

}  // namespace

const RuleType& Thermometers() { return TheOne<ThermometerType, false>(); }
const RuleType& SlowThermometers() { return TheOne<ThermometerType, true>(); }

}  // namespace gavotte::sudoku::internal

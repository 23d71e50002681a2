// Each visit of a line to a box or region has the same sum.

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class RegionSumType final : public RuleType {
 public:
  RegionSumType()
      : RuleType({.name = "region_sum_lines",
                  .noun = "region sum line",
                  .spellings = "regionsum",
                  .fewest_cells = 1}) {}

  std::string FindFault(const Instance& rule) const override {
    return rule.board->has_regions ? "" : "the grid has no boxes";
  }

  bool Holds(const Instance& rule, const Grid& grid) const override {
    std::vector<int> sums;
    int region = -1;
    for (const Cell cell : rule.cells) {
      if (std::exchange(region, rule.board->region_of[cell]) !=
          rule.board->region_of[cell])
        sums.push_back(0);
      sums.back() += grid[cell];
    }
    return std::ranges::count(sums, sums[0]) == std::ssize(sums);
  }

  void Lower(const Instance& rule, Model& model) const override {
    const std::vector<int>& region_of = rule.board->region_of;
    std::vector<std::vector<Cell>> visits;
    for (const Cell cell : rule.cells) {
      if (visits.empty() || region_of[visits.back()[0]] != region_of[cell])
        visits.emplace_back();
      visits.back().push_back(cell);
    }
    model.AddEqualSums(visits);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A blue line has the same sum on each visit to a box.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, "#7fd4fa");
  }
};

}  // namespace

const RuleType& RegionSumLines() { return TheOne<RegionSumType>(); }

}  // namespace gavotte::sudoku::internal

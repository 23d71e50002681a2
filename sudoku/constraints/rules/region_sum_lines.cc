// Each visit of a line to a box or region has the same sum. On a pooled line
// the visits to one region count as one.

#include <algorithm>
#include <map>
#include <utility>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class RegionSumType final : public RuleType {
 public:
  explicit RegionSumType(bool pooled)
      : RuleType(
            {.name = pooled ? "pooled_region_sum_lines" : "region_sum_lines",
             .noun = pooled ? "pooled region sum line" : "region sum line",
             .spellings = pooled ? "" : "regionsum",
             .fewest_cells = 1,
             .fpuzzles = {pooled ? "" : "regionsumline", FpuzzlesName::kLines,
                          "#7FD4FA"},
             .iss = {{pooled ? "" : "RegionSumLine", IssName::kCells}},
             .maker = {.type = 404,
                       .flag = pooled ? "singleRegionTotals" : ""}}),
        pooled_(pooled) {}

  std::string FindFault(const Instance& rule) const override {
    return rule.board->has_regions() ? "" : "the grid has no boxes";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    std::map<int, int> sums;
    int visit = 0;
    int last = rule.board->region_of(rule.cells[0]);
    for (const Cell cell : rule.cells) {
      const int region = rule.board->region_of(cell);
      visit += std::exchange(last, region) != region ? 1 : 0;
      sums[pooled_ ? region : visit] += grid[cell];
    }
    return std::ranges::all_of(sums, [&](const auto& sum) {
      return sum.second == sums.begin()->second;
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    const Board& board = *rule.board;
    std::vector<std::vector<Cell>> visits;
    for (const Cell cell : rule.cells) {
      const auto visit = std::find_if(
          pooled_ || visits.empty() ? visits.begin() : visits.end() - 1,
          visits.end(), [&](const std::vector<Cell>& cells) {
            return board.region_of(cells[0]) == board.region_of(cell);
          });
      (visit == visits.end() ? visits.emplace_back() : *visit).push_back(cell);
    }
    model.AddEqualSums(visits);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return pooled_ ? "A dark blue line has the same total in each box that it "
                     "visits."
                   : "A blue line has the same sum on each visit to a box.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, pooled_ ? kPooledSumTint : kRegionSumTint);
  }

 private:
  bool pooled_;
};

}  // namespace

const RuleType& RegionSumLines() { return TheOne<RegionSumType, false>(); }
const RuleType& PooledRegionSumLines() { return TheOne<RegionSumType, true>(); }

}  // namespace gavotte::sudoku::internal

// Disjoint groups: cells at the same place in their boxes or regions differ.

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class DisjointGroupsType final : public RuleType {
 public:
  DisjointGroupsType()
      : RuleType({.name = "disjoint_groups",
                  .noun = "disjoint groups",
                  .spellings = "disjoint disjointset",
                  .kind = RuleKind::kHouses,
                  .form = Form::kSwitch,
                  .fpuzzles = {"disjointgroups", FpuzzlesName::kSwitch},
                  .iss = {{"DisjointSets"}},
                  .maker = {14, MakerName::kSwitch}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    return std::ranges::all_of(
        GroupsOf(*rule.board),
        [&](const std::vector<Cell>& cells) { return AllDiffer(cells, grid); });
  }

  void Lower(const Instance& rule, Model& model) const override {
    int number = 0;
    for (const std::vector<Cell>& cells : GroupsOf(*rule.board))
      model.AddHouse({House::Kind::kDisjointGroup, ++number, cells});
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Cells at the same place in their boxes differ.";
  }

 private:
  static std::vector<std::vector<Cell>> GroupsOf(const Board& board) {
    const size_t places = board.regions()[0].cells.size();
    std::vector<std::vector<Cell>> groups;
    for (const Place& corner : board.grids()) {
      const std::vector<Cell> grid =
          board.Block(corner, board.shape().rows, board.shape().columns);
      const auto own = groups.insert(groups.end(), places, {});
      for (const House& region : board.regions()) {
        if (!std::ranges::includes(grid, region.cells)) continue;
        auto group = own;
        for (const Cell cell : region.cells) group++->push_back(cell);
      }
    }
    for (std::vector<Cell>& cells : groups)
      std::sort(cells.begin(), cells.end());
    return groups;
  }
};

}  // namespace

const RuleType& DisjointGroups() { return TheOne<DisjointGroupsType>(); }

}  // namespace gavotte::sudoku::internal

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
                  .form = Form::kSwitch}) {}

  bool Holds(const Instance& rule, const Grid& grid) const override {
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
    std::vector<std::vector<Cell>> groups(board.size);
    for (const std::vector<Cell>& region : board.regions) {
      for (int i = 0; i < board.size; ++i) groups[i].push_back(region[i]);
    }
    for (std::vector<Cell>& cells : groups)
      std::sort(cells.begin(), cells.end());
    return groups;
  }
};

}  // namespace

const RuleType& DisjointGroups() { return TheOne<DisjointGroupsType>(); }

}  // namespace gavotte::sudoku::internal

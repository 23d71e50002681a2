// Windoku: further boxes, a cell away from the edges and from each other.

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class WindowsType final : public RuleType {
 public:
  WindowsType()
      : RuleType({.name = "windows",
                  .noun = "windows",
                  .spellings = "windoku hyper nrc",
                  .kind = RuleKind::kHouses,
                  .form = Form::kSwitch,
                  .speaks_for_itself = true,
                  .iss = {{"Windoku"}}}) {}

  std::string FindFault(const Instance& rule) const override {
    return rule.board->box_rows() == 1 || rule.board->box_columns() == 1
               ? "a grid without boxes has no windows"
               : "";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    return std::ranges::all_of(
        WindowsOf(*rule.board),
        [&](const std::vector<Cell>& cells) { return AllDiffer(cells, grid); });
  }

  void Lower(const Instance& rule, Model& model) const override {
    int number = 0;
    for (const std::vector<Cell>& cells : WindowsOf(*rule.board))
      model.AddHouse({House::Kind::kWindow, ++number, cells});
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits do not repeat in a grey window.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    for (const std::vector<Cell>& cells : WindowsOf(*rule.board))
      canvas.Shade(cells, "#e2e2e2");
  }

 private:
  static std::vector<std::vector<Cell>> WindowsOf(const Board& board) {
    const int height = board.box_rows();
    const int width = board.box_columns();
    std::vector<std::vector<Cell>> windows;
    for (const auto& [row, column] : board.grids()) {
      for (int top = 1; top + height < board.shape().rows; top += height + 1) {
        for (int left = 1; left + width < board.shape().columns;
             left += width + 1)
          windows.push_back(
              board.Block({row + top, column + left}, height, width));
      }
    }
    return windows;
  }
};

}  // namespace

const RuleType& Windows() { return TheOne<WindowsType>(); }

}  // namespace gavotte::sudoku::internal

// No boxes: only rows and columns remain. The board itself sees to that.

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class NoBoxesType final : public RuleType {
 public:
  NoBoxesType()
      : RuleType({.name = "no_boxes",
                  .noun = "no boxes",
                  .spellings = "nobox latinsquare",
                  .kind = RuleKind::kHouses,
                  .form = Form::kSwitch,
                  .speaks_for_itself = true}) {}

  bool Holds(const Instance& /*rule*/, const Grid& /*grid*/) const override {
    return true;
  }

  void Lower(const Instance& /*rule*/, Model& /*model*/) const override {}

  std::string Words(const Instance& /*rule*/) const override {
    return "There are no boxes.";
  }
};

}  // namespace

const RuleType& NoBoxes() { return TheOne<NoBoxesType>(); }

}  // namespace gavotte::sudoku::internal

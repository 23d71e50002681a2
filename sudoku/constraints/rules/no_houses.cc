// No boxes, or no rule on rows and columns. The board itself sees to that.

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class NoHousesType final : public RuleType {
 public:
  explicit NoHousesType(bool boxes)
      : RuleType({.name = boxes ? "no_boxes" : "no_lines",
                  .noun = boxes ? "no boxes" : "no lines",
                  .spellings = boxes ? "nobox latinsquare" : "",
                  .has_everyday_name = !boxes,
                  .kind = RuleKind::kHouses,
                  .form = Form::kSwitch,
                  .is_global = true,
                  .speaks_for_itself = boxes,
                  .iss = {{boxes ? "NoBoxes" : ""}}}),
        boxes_(boxes) {}

  bool Holds(const Instance& /*rule*/, const Values& /*grid*/) const override {
    return true;
  }

  void Lower(const Instance& /*rule*/, Model& /*model*/) const override {}

  std::string Words(const Instance& /*rule*/) const override {
    return boxes_ ? "There are no boxes."
                  : "Digits may repeat in a row or column.";
  }

 private:
  bool boxes_;
};

}  // namespace

const RuleType& NoBoxes() { return TheOne<NoHousesType, true>(); }
const RuleType& NoLines() { return TheOne<NoHousesType, false>(); }

}  // namespace gavotte::sudoku::internal

// Neighbours on a line differ by at least some amount.

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class WhisperType final : public RuleType {
 public:
  WhisperType()
      : RuleType(
            {.name = "whisper_lines",
             .noun = "whisper line",
             .spellings = "whisper germanwhisper",
             .fewest_cells = 1,
             .value_key = "difference",
             .fpuzzles = {"whispers", FpuzzlesName::kLines, "#7FDC7F", true},
             .iss = {{"Whisper", IssName::kNumberAndCells, 5}},
             .maker = {401, MakerName::kLines, "lines", "minDifference"}}) {}

  std::optional<int> DefaultValue(int num_digits) const override {
    return (num_digits + 1) / 2;
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::vector<int> digits = rule.ValuesOf(grid);
    return std::ranges::adjacent_find(digits, [&](int a, int b) {
             return std::abs(a - b) < rule.value;
           }) == digits.end();
  }

  void Lower(const Instance& rule, Model& model) const override {
    for (size_t i = 1; i < rule.cells.size(); ++i) {
      model.AddPair(rule.cells[i - 1], rule.cells[i], [&](int a, int b) {
        return a >= b + rule.value || b >= a + rule.value;
      });
    }
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat(
        "Neighbours on a green line",
        IsUsual(rule) ? "" : absl::StrCat(" marked ", rule.value),
        " differ by at least ", rule.value, ".");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kWhisperTint);
    if (!IsUsual(rule))
      DrawTag(rule, canvas, absl::StrCat(rule.value), "#1b7d1b");
  }

 private:
  bool IsUsual(const Instance& rule) const {
    return rule.value == DefaultValue(rule.board->num_digits());
  }
};

}  // namespace

const RuleType& WhisperLines() { return TheOne<WhisperType>(); }

}  // namespace gavotte::sudoku::internal

// Lines on which any few cells in a row come from different classes of digits:
// the low, middle and high thirds on an entropic line, and the residues on a
// modular one.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ClassLineType final : public RuleType {
 public:
  explicit ClassLineType(bool modular)
      : RuleType({.name = modular ? "modular_lines" : "entropic_lines",
                  .noun = modular ? "modular line" : "entropic line",
                  .spellings = modular ? "modular" : "entropic",
                  .fewest_cells = 1,
                  .value_key = modular ? "modulus" : "",
                  .least_value = 1}),
        modular_(modular) {}

  std::optional<int> DefaultValue(int /*size*/) const override { return 3; }

  std::string FindFault(const Instance& rule) const override {
    return modular_ && rule.value > rule.size()
               ? "its modulus is above the greatest digit"
               : "";
  }

  bool Holds(const Instance& rule, const Grid& grid) const override {
    const std::vector<int> digits = rule.DigitsOf(grid);
    for (int i = 0; i < std::ssize(digits); ++i) {
      for (int j = std::max(0, i - NumClasses(rule) + 1); j < i; ++j) {
        if (ClassOf(digits[i], rule) == ClassOf(digits[j], rule)) return false;
      }
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const override {
    // The first cells differ in class, and from there on the classes repeat.
    const int period = NumClasses(rule);
    for (int i = 0; i < std::ssize(rule.cells); ++i) {
      for (int j = std::max(0, i - period); j < i; ++j) {
        model.AddPair(rule.cells[j], rule.cells[i], [&](int a, int b) {
          return (ClassOf(a, rule) == ClassOf(b, rule)) == (i - j == period);
        });
      }
    }
  }

  std::string Words(const Instance& rule) const override {
    if (!modular_)
      return "Any three in a row on a peach line are a low, a middle and a "
             "high digit.";
    return absl::StrCat(
        "Any ", rule.value, " in a row on a teal line",
        rule.value == 3 ? "" : absl::StrCat(" marked ", rule.value),
        " differ modulo ", rule.value, ".");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, modular_ ? "#62c9bd" : "#ffc7a3");
    if (NumClasses(rule) != 3)
      canvas.Text(rule.Points()[0] + Point{0.32, -0.32},
                  absl::StrCat(rule.value), 0.26, "#00695c");
  }

 private:
  int NumClasses(const Instance& rule) const {
    return modular_ ? rule.value : 3;
  }

  int ClassOf(int digit, const Instance& rule) const {
    if (modular_) return digit % rule.value;
    // The low and the high third are as large as each other.
    const int third = (rule.size() + 1) / 3;
    return digit <= third ? 0 : digit <= rule.size() - third ? 1 : 2;
  }

  bool modular_;
};

}  // namespace

const RuleType& EntropicLines() { return TheOne<ClassLineType, false>(); }
const RuleType& ModularLines() { return TheOne<ClassLineType, true>(); }

}  // namespace gavotte::sudoku::internal

// Lines on which any few cells in a row come from different classes of digits:
// the low, middle and high thirds on an entropic line, the residues on a
// modular one, or any classes that the rule lists.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/classes.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ClassLineType : public RuleType {
 public:
  ClassLineType()
      : RuleType({.name = "class_lines",
                  .noun = "class line",
                  .has_everyday_name = true,
                  .fewest_cells = 1,
                  .table_key = "classes",
                  .maker = {406}}) {}

  std::string FindFault(const Instance& rule) const override {
    return FaultOfClasses(rule, ClassesOf(rule));
  }

  bool Holds(const Instance& rule, const Values& grid) const final {
    const Classes classes = ClassesOf(rule);
    const Values digits = rule.ValuesOf(grid);
    for (int i = 0; i < std::ssize(digits); ++i) {
      if (ClassOf(digits[i], classes) < 0) return false;
      for (auto j = std::max<int64_t>(0, i - std::ssize(classes) + 1); j < i;
           ++j) {
        if (ClassOf(digits[i], classes) == ClassOf(digits[j], classes))
          return false;
      }
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const final {
    // The first cells differ in class, and from there on the classes repeat.
    const Classes classes = ClassesOf(rule);
    const auto period = static_cast<int>(classes.size());
    for (int i = 0; i < std::ssize(rule.cells); ++i) {
      model.Restrict(rule.cells[i],
                     [&](int digit) { return ClassOf(digit, classes) >= 0; });
      for (int j = std::max(0, i - period); j < i; ++j) {
        model.AddPair(rule.cells[j], rule.cells[i], [&](int a, int b) {
          return (ClassOf(a, classes) == ClassOf(b, classes)) ==
                 (i - j == period);
        });
      }
    }
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat("Any ", rule.table.size(), " in a row of ",
                        NamesOf(rule, rule.cells), " have one digit each of ",
                        WordsFor(rule.table), ".");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kClassLineTint);
  }

 protected:
  using RuleType::RuleType;

 private:
  virtual Classes ClassesOf(const Instance& rule) const { return rule.table; }
};

class EntropicType final : public ClassLineType {
 public:
  EntropicType()
      : ClassLineType(
            {.name = "entropic_lines",
             .noun = "entropic line",
             .spellings = "entropic",
             .fewest_cells = 1,
             .fpuzzles = {"entropicline", FpuzzlesName::kLines, "#FFC7A3"},
             .iss = {{"Entropic", IssName::kCells}}}) {}

  std::string Words(const Instance& /*rule*/) const override {
    return "Any three in a row on a peach line are a low, a middle and a "
           "high digit.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kEntropicTint);
  }

 private:
  Classes ClassesOf(const Instance& rule) const override {
    return Thirds(*rule.board);
  }
};

class ModularType final : public ClassLineType {
 public:
  ModularType()
      : ClassLineType(
            {.name = "modular_lines",
             .noun = "modular line",
             .spellings = "modular",
             .fewest_cells = 1,
             .value_key = "modulus",
             .least_value = 1,
             .fpuzzles = {"modularline", FpuzzlesName::kLines, "#62C9BD"},
             .iss = {{"Modular", IssName::kNumberAndCells}}}) {}

  std::optional<int> DefaultValue(int /*num_digits*/) const override {
    return 3;
  }

  std::string FindFault(const Instance& rule) const override {
    return rule.value > rule.board->num_digits()
               ? "its modulus is above the greatest digit"
               : "";
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat(
        "Any ", rule.value, " in a row on a teal line",
        rule.value == 3 ? "" : absl::StrCat(" marked ", rule.value),
        " differ modulo ", rule.value, ".");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kModularTint);
    if (rule.value != 3)
      DrawTag(rule, canvas, absl::StrCat(rule.value), "#00695c");
  }

 private:
  Classes ClassesOf(const Instance& rule) const override {
    return Residues(*rule.board, rule.value);
  }
};

}  // namespace

const RuleType& ClassLines() { return TheOne<ClassLineType>(); }
const RuleType& EntropicLines() { return TheOne<EntropicType>(); }
const RuleType& ModularLines() { return TheOne<ModularType>(); }

}  // namespace gavotte::sudoku::internal

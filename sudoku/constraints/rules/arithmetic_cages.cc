// KenKen's cages, whose digits may repeat. A difference or a quotient takes the
// others from the greatest. Without an operation, any of the four may hold.

#include <algorithm>
#include <array>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

// Of "+-*/". None if the text names no operation.
std::string OperationsOf(const std::string& text) {
  constexpr std::string_view kNames[][6] = {
      {"+", "add", "plus", "sum", "addition", "="},
      {"-", "−", "subtract", "minus", "sub", "subtraction"},
      {"*", "×", "x", "multiply", "mul", "multiplication"},
      {"/", "÷", ":", "divide", "div", "division"}};
  if (text.empty() || text == "?") return "+-*/";
  for (const auto& names : kNames) {
    if (std::ranges::count(names, absl::AsciiStrToLower(text)) > 0)
      return std::string(names[0]);
  }
  return "";
}

class ArithmeticCageType final : public RuleType {
 public:
  ArithmeticCageType()
      : RuleType({.name = "arithmetic_cages",
                  .noun = "arithmetic cage",
                  .fewest_cells = 1,
                  .most_cells = kMaxSize,
                  .cells_differ = true,
                  .value_key = "target",
                  .text_key = "operation"}) {}

  std::string FindFault(const Instance& rule) const override {
    return OperationsOf(rule.text).empty()
               ? absl::StrCat(text::Quote(rule.text), " is none of + - * /")
               : "";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    Values digits = rule.ValuesOf(grid);
    std::sort(digits.rbegin(), digits.rend());
    // Exact wherever it is near a target.
    double product = 1;
    int sum = 0;
    for (const int digit : std::span(digits).subspan(1)) {
      product *= digit;
      sum += digit;
    }
    return std::ranges::any_of(OperationsOf(rule.text), [&](char operation) {
      if (operation == '+') return digits[0] + sum == rule.value;
      if (operation == '-') return digits[0] - sum == rule.value;
      if (operation == '*') return digits[0] * product == rule.value;
      return product != 0 && digits[0] == product * rule.value;
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    const std::string operations = OperationsOf(rule.text);
    if (operations == "+" || rule.cells.size() == 1)
      return model.AddLinear(TermsOf(rule.cells), rule.value);
    // The greatest digit so far, and the sum and the product of the others.
    // Both stop where they are too large for any operation.
    using State = std::array<int, 3>;
    const int cap = std::max(rule.value, rule.board->greatest_value()) + 1;
    const auto has = [&](std::string_view some) {
      return operations.find_first_of(some) != std::string::npos;
    };
    const auto next = [&](State state, int position,
                          int digit) -> std::optional<State> {
      if (position == 0) return State{digit, 0, 1};
      const int other = std::min(state[0], digit);
      const int most = std::max(state[0], digit);
      const int sum = has("+-") ? std::min(state[1] + other, cap) : 0;
      int product = has("*/") ? std::min(state[2] * other, cap) : 1;
      if (product > kMaxSize && rule.value % product != 0) product = cap;
      if (position + 1 == std::ssize(rule.cells) &&
          !((has("+") && most + sum == rule.value) ||
            (has("-") && most - sum == rule.value) ||
            (has("*") && most * product == rule.value) ||
            (has("/") && product != 0 &&
             most == int64_t{product} * rule.value)))
        return std::nullopt;
      return State{most, sum, product};
    };
    model.AddAutomaton(rule.cells, Numbering(State(), next));
  }

  std::string Words(const Instance& rule) const override {
    return OperationsOf(rule.text).size() > 1 && rule.cells.size() > 1
               ? "A cage with no sign gives its number by one of + − × ÷."
               : "The digits of a cage give its number by its sign, and may "
                 "repeat.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const std::string operations = OperationsOf(rule.text);
    canvas.Outline(rule.cells,
                   absl::StrCat(rule.value, operations == "+"   ? "+"
                                            : operations == "-" ? "−"
                                            : operations == "*" ? "×"
                                            : operations == "/" ? "÷"
                                                                : ""),
                   kBlack);
  }
};

}  // namespace

const RuleType& ArithmeticCages() { return TheOne<ArithmeticCageType>(); }

}  // namespace gavotte::sudoku::internal

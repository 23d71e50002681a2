// The sum of the digits between the least and the greatest: of a row or column,
// or of any different digits in a lunchbox.

#include <algorithm>
#include <numeric>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::internal {
namespace {

class LunchboxType : public RuleType {
 public:
  LunchboxType()
      : RuleType({.name = "lunchboxes",
                  .noun = "lunchbox",
                  .spellings = "lunchbox",
                  .cells_differ = true,
                  .value_key = "sum",
                  .iss = {{"Lunchbox", IssName::kNumberAndCells}}}) {}

  std::string FindFault(const Instance& rule) const final {
    return rule.cells.size() < 2 ? "it has just one cell"
                                 : FaultOfCageSize(rule);
  }

  bool Holds(const Instance& rule, const Values& grid) const final {
    const Values digits = rule.ValuesOf(grid);
    const auto [least, greatest] = std::ranges::minmax_element(digits);
    return AllDiffer(rule.cells, grid) &&
           std::accumulate(std::min(least, greatest) + 1,
                           std::max(least, greatest), 0) == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const final {
    if (!model.AreAllPeers(rule.cells)) model.AddDistinct(rule.cells);
    const Board& board = *rule.board;
    if (std::ssize(rule.cells) == board.num_digits())
      return model.AddAutomaton(
          rule.cells, [&](int64_t state, int position, int digit) {
            return Next(rule, board.least_value(), board.greatest_value(),
                        state, position, digit);
          });
    // Otherwise the crusts are helpers, which are read first.
    std::vector<Cell> cells = rule.cells;
    for (const int sign : {1, -1}) {
      cells.insert(
          cells.begin(),
          model.AddFunction(rule.cells, [sign](int64_t best, int position,
                                               int digit) {
            return position == 0 || sign * digit > sign * best ? digit : best;
          }));
    }
    using State = std::tuple<int, int, int64_t>;
    model.AddAutomaton(
        cells,
        Numbering(
            State(),
            [&](State state, int position, int digit) -> std::optional<State> {
              const auto [low, high, inner] = state;
              if (position == 0) return State(digit, 0, 0);
              if (position == 1 && digit - low + 1 >= std::ssize(rule.cells))
                return State(low, digit, 0);
              if (position == 1 || digit < low || digit > high)
                return std::nullopt;
              const std::optional<int64_t> after =
                  Next(rule, low, high, inner, position - 2, digit);
              if (!after) return std::nullopt;
              return State(low, high, *after);
            }));
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "Digits on an orange line differ, and those between its least and "
           "its greatest add up to its number.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawLine(rule, canvas, kSandwichLineTint, 0.34);
    DrawTag(rule, canvas, absl::StrCat(rule.value), "#a85b00");
  }

 protected:
  using RuleType::RuleType;

 private:
  // Between the crusts, the state has the sum, the first crust, and on a small
  // grid the digits so far. Those rule out far more than the sum alone.
  static std::optional<int64_t> Next(const Instance& rule, int low, int high,
                                     int64_t state, int position, int digit) {
    constexpr int64_t kBefore = 0;
    constexpr int64_t kAfter = -1;
    constexpr int kSumBits = 10;
    const bool crust = digit == low || digit == high;
    const int64_t seen =
        crust || rule.board->num_digits() <= tuning::kLargestSizeWithSetStates
            ? int64_t{1} << (kSumBits + digit)
            : 0;
    const int64_t sum = state % (1 << kSumBits);
    if (state == kAfter) return crust ? std::nullopt : std::optional(kAfter);
    if ((state & seen) != 0) return std::nullopt;
    if (state != kBefore && crust)
      return sum == rule.value ? std::optional(kAfter) : std::nullopt;
    if (position + 1 == std::ssize(rule.cells)) return std::nullopt;
    if (state == kBefore) return crust ? seen : kBefore;
    if (sum + digit > rule.value) return std::nullopt;
    return state + seen + digit;
  }
};

class SandwichType final : public LunchboxType {
 public:
  SandwichType()
      : LunchboxType(
            {.name = "sandwiches",
             .noun = "sandwich",
             .spellings = "sandwich sandwichsum",
             .form = Form::kOutside,
             .cells_key = "from",
             .value_key = "sum",
             .fpuzzles = {"sandwichsum", FpuzzlesName::kCell, "", true},
             .iss = {{"Sandwich", IssName::kNumberAndLine}},
             .maker = {501, MakerName::kOutside}}) {}

  std::string Words(const Instance& rule) const override {
    const Board& board = *rule.board;
    return absl::StrCat(
        "A plain number beside the grid is the sum between ",
        std::ssize(rule.cells) == board.num_digits()
            ? absl::StrCat(board.least_value(), " and ", board.greatest_value())
            : "the least and the greatest digit",
        " in its line.");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Text(OutsidePoint(rule), absl::StrCat(rule.value), 0.44, kBlack);
  }
};

}  // namespace

const RuleType& Lunchboxes() { return TheOne<LunchboxType>(); }
const RuleType& Sandwiches() { return TheOne<SandwichType>(); }

}  // namespace gavotte::sudoku::internal

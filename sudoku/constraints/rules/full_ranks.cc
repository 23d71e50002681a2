// Each row and column, read from either end, is a number. A clue gives its
// line's rank among them all, from 1 for the least. By default such a line ties
// with no other; one switch allows that, and one forbids all ties.
//
// Just one line from each side of the grid begins with a given digit. So a rank
// tells the first digit, and the order among four lines.

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

using Line = std::vector<Cell>;

// From the left, the right, the top and the bottom.
std::array<std::vector<Line>, 4> LinesBySide(const Board& board) {
  std::array<std::vector<Line>, 4> sides;
  for (const House& line : board.lines()) {
    const int side = line.kind == House::Kind::kRow ? 0 : 2;
    sides[side].push_back(line.cells);
    sides[side + 1].emplace_back(line.cells.rbegin(), line.cells.rend());
  }
  return sides;
}

std::multiset<Values> NumbersOf(const Board& board, const Values& grid) {
  std::multiset<Values> numbers;
  for (const std::vector<Line>& side : LinesBySide(board)) {
    for (const Line& line : side)
      numbers.insert(Instance{.cells = line}.ValuesOf(grid));
  }
  return numbers;
}

std::string FaultOfBoard(const Board& board) {
  return !board.lines().empty() && board.grids().size() == 1 &&
                 board.num_rows() == board.num_digits() &&
                 board.num_columns() == board.num_digits()
             ? ""
             : "it needs one grid whose rows and columns have all digits";
}

Line Interleaved(const Line& a, const Line& b) {
  Line cells;
  for (size_t i = 0; i < a.size(); ++i) cells.insert(cells.end(), {a[i], b[i]});
  return cells;
}

class FullRankType final : public RuleType {
 public:
  FullRankType()
      : RuleType({.name = "full_ranks",
                  .noun = "rank",
                  .has_everyday_name = true,
                  .form = Form::kOutside,
                  .cells_key = "from",
                  .value_key = "rank",
                  .least_value = 1,
                  .iss = {{"FullRank", IssName::kLineAndBothEnds}}}) {}

  std::string FindFault(const Instance& rule) const override {
    return FaultOfBoard(*rule.board);
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::multiset<Values> numbers = NumbersOf(*rule.board, grid);
    const Values own = rule.ValuesOf(grid);
    return std::distance(numbers.begin(), numbers.lower_bound(own)) + 1 ==
               rule.value &&
           (MayTie(rule) || numbers.count(own) == 1);
  }

  void Lower(const Instance& rule, Model& model) const override {
    const int first = rule.board->ValueOf((rule.value + 3) / 4);
    if (!rule.board->HasValue(first)) return model.Contradict();
    model.Restrict(rule.cells[0], [&](int digit) { return digit == first; });
    const bool may_tie = MayTie(rule);
    model.AddAutomaton(
        AddOrders(rule, first, model),
        [&](int64_t below, int position, int order) -> std::optional<int64_t> {
          below += order == kLess ? 1 : 0;
          if ((order == kTied && !may_tie) ||
              (position == 2 && below != (rule.value - 1) % 4))
            return std::nullopt;
          return below;
        });
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat(
        "A number after # is the rank of its line, from the least, among all "
        "rows and columns read as numbers from either end.",
        MayTie(rule) ? "" : " No other line equals it.");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Text(OutsidePoint(rule), absl::StrCat("#", rule.value), 0.36,
                kBlack);
  }

 private:
  static constexpr int64_t kLess = 1;
  static constexpr int64_t kTied = 2;
  static constexpr int64_t kGreater = 3;

  static bool MayTie(const Instance& rule) {
    return !rule.RulesOf(AnyRankTies()).empty();
  }

  // Helpers for how the line that begins with `first` on each other side
  // compares with the clue's own. Each line has an automaton that reads its
  // first digit, the helper, and then the two lines by turns.
  static std::vector<Cell> AddOrders(const Instance& rule, int first,
                                     Model& model) {
    std::vector<Cell> orders;
    std::vector<Line> comparisons;
    for (const std::vector<Line>& side : LinesBySide(*rule.board)) {
      if (std::ranges::count(side, rule.cells) > 0) continue;
      orders.push_back(model.AddHelper());
      for (const Line& line : side)
        comparisons.emplace_back(Interleaved(line, rule.cells))[1] =
            orders.back();
    }
    // The state is the order that is still to be shown, plus 4 times one more
    // than the other line's digit while that waits for its partner.
    constexpr int64_t kShown = -1;
    const auto last = std::ssize(comparisons[0]) - 1;
    const auto next = [&](int64_t state, int position,
                          int digit) -> std::optional<int64_t> {
      if (position == 0) return digit == first ? 0 : kShown;
      if (state == kShown) return kShown;
      if (position == 1) return digit % 4;
      if (position % 2 == 0)
        return digit != first ? std::optional(state + 4 * (digit + 1))
                              : std::nullopt;
      const int64_t other = state / 4 - 1;
      if (other == digit && position < last) return state % 4;
      const int64_t order = other < digit   ? kLess
                            : other > digit ? kGreater
                                            : kTied;
      return order == state % 4 ? std::optional(kShown) : std::nullopt;
    };
    model.Define([&] {
      for (const Cell order : orders)
        model.Restrict(order, [](int digit) {
          return digit >= kLess && digit <= kGreater;
        });
      model.AddAutomata(comparisons, next);
    });
    return orders;
  }
};

class RankTiesType final : public RuleType {
 public:
  explicit RankTiesType(bool allowed)
      : RuleType({.name = allowed ? "any_rank_ties" : "no_rank_ties",
                  .noun = allowed ? "any rank ties" : "no rank ties",
                  .form = Form::kSwitch,
                  .is_global = true,
                  .iss = {{.name = "FullRankTies",
                           .mark = allowed ? "any" : "none"}}}),
        allowed_(allowed) {}

  std::string FindFault(const Instance& rule) const override {
    return FaultOfBoard(*rule.board);
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::multiset<Values> numbers = NumbersOf(*rule.board, grid);
    return allowed_ || std::ranges::adjacent_find(numbers) == numbers.end();
  }

  void Lower(const Instance& rule, Model& model) const override {
    if (allowed_) return;
    // Read backwards, each other pair of sides is one of these.
    const std::array<std::vector<Line>, 4> sides = LinesBySide(*rule.board);
    std::vector<Line> pairs;
    for (const auto& [one, other] :
         {std::pair(0, 1), std::pair(2, 3), std::pair(0, 2), std::pair(0, 3)}) {
      for (size_t i = 0; i < sides[one].size(); ++i) {
        for (size_t j = other == one + 1 ? i + 1 : 0; j < sides[other].size();
             ++j) {
          if (!AreSurelyDifferent(sides[one][i], sides[other][j], model))
            pairs.push_back(Interleaved(sides[one][i], sides[other][j]));
        }
      }
    }
    constexpr int64_t kDifferent = -1;
    model.AddAutomata(
        pairs,
        [&](int64_t held, int position, int digit) -> std::optional<int64_t> {
          if (held == kDifferent) return kDifferent;
          if (position % 2 == 0) return digit;
          if (held != digit) return kDifferent;
          if (position + 1 == std::ssize(pairs[0])) return std::nullopt;
          return 0;
        });
  }

  std::string Words(const Instance& /*rule*/) const override {
    return allowed_ ? "Equal lines share the lowest of their ranks."
                    : "No two rows or columns read the same, from either end.";
  }

 private:
  static bool AreSurelyDifferent(const Line& a, const Line& b,
                                 const Model& model) {
    return !std::ranges::equal(a, b, [&](Cell one, Cell other) {
      return !model.ArePeers(one, other);
    });
  }

  bool allowed_;
};

}  // namespace

const RuleType& FullRanks() { return TheOne<FullRankType>(); }
const RuleType& AnyRankTies() { return TheOne<RankTiesType, true>(); }
const RuleType& NoRankTies() { return TheOne<RankTiesType, false>(); }

}  // namespace gavotte::sudoku::internal

// No digit stands again at just its own distance, counted in steps to
// neighbours.

#include <cstdlib>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class AntiTaxicabType final : public RuleType {
 public:
  AntiTaxicabType()
      : RuleType({.name = "anti_taxicab",
                  .noun = "anti-taxicab",
                  .form = Form::kSwitch,
                  .iss = {{"AntiTaxicab"}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    for (const Cell cell : rule.board->cells()) {
      const int reach = grid[cell];
      for (int down = 0; down <= reach && reach > 0; ++down) {
        for (const int right : {reach - down, down - reach}) {
          const auto other = rule.board->Beside(cell, {down, right});
          if (other && grid[*other] == reach) return false;
        }
      }
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const override {
    const Board& board = *rule.board;
    for (const Cell a : board.cells()) {
      for (Cell b = a + 1; b < board.area() && !model.is_too_large(); ++b) {
        const int distance =
            std::abs(board.PlaceOf(a).first - board.PlaceOf(b).first) +
            std::abs(board.PlaceOf(a).second - board.PlaceOf(b).second);
        if (!board.is_hole(b) && board.HasValue(distance) &&
            !model.ArePeers(a, b))
          model.AddPair(a, b, [distance](int first, int second) {
            return first != distance || second != distance;
          });
      }
    }
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "No digit X is just X steps from another X, going along rows and "
           "columns.";
  }
};

}  // namespace

const RuleType& AntiTaxicab() { return TheOne<AntiTaxicabType>(); }

}  // namespace gavotte::sudoku::internal

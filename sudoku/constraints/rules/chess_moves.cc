// Cells a knight's or a king's move apart differ. A king's other moves stay in
// a row or column.

#include <array>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

class ChessMoveType final : public RuleType {
 public:
  explicit ChessMoveType(int reach)
      : RuleType({.name = reach == 2 ? "anti_knight" : "anti_king",
                  .noun = reach == 2 ? "anti-knight" : "anti-king",
                  .spellings = reach == 2 ? "knight knightmove knightsmove"
                                          : "king kingmove kingsmove touchles",
                  .kind = RuleKind::kPeers,
                  .form = Form::kSwitch,
                  .fpuzzles = {reach == 2 ? "antiknight" : "antiking",
                               FpuzzlesName::kSwitch},
                  .iss = {{reach == 2 ? "AntiKnight" : "AntiKing"}},
                  .maker = {reach == 2 ? 13 : 12, MakerName::kSwitch}}),
        reach_(reach) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    for (const Cell a : rule.board->cells()) {
      for (Cell b = 0; b < a && a < rule.board->area(); ++b) {
        const auto [a_row, a_column] = rule.board->PlaceOf(a);
        const auto [b_row, b_column] = rule.board->PlaceOf(b);
        if (!rule.board->is_hole(b) && grid[a] == grid[b] &&
            (a_row - b_row) * std::abs(a_column - b_column) == reach_)
          return false;
      }
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const override {
    for (const Cell cell : rule.board->cells()) {
      for (const Place& move : {Place(1, reach_), Place(1, -reach_),
                                Place(reach_, 1), Place(reach_, -1)}) {
        if (const std::optional<Cell> other = rule.board->Beside(cell, move))
          model.MakePeers(std::array{cell, *other});
      }
    }
  }

  std::string Words(const Instance& /*rule*/) const override {
    return absl::StrCat("Cells a ", reach_ == 2 ? "knight" : "king",
                        "'s move apart differ.");
  }

 private:
  int reach_;  // The longer side of the move.
};

}  // namespace

const RuleType& AntiKnight() { return TheOne<ChessMoveType, 2>(); }
const RuleType& AntiKing() { return TheOne<ChessMoveType, 1>(); }

}  // namespace gavotte::sudoku::internal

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
                  .form = Form::kSwitch}),
        reach_(reach) {}

  bool Holds(const Instance& rule, const Grid& grid) const override {
    const int size = rule.size();
    for (Cell a = 0; a < size * size; ++a) {
      for (Cell b = 0; b < a; ++b) {
        if (grid[a] == grid[b] &&
            (a / size - b / size) * std::abs(a % size - b % size) == reach_)
          return false;
      }
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const override {
    const int size = rule.size();
    for (Cell cell = 0; cell < size * size; ++cell) {
      for (const auto& [down, right] : {Place(1, reach_), Place(1, -reach_),
                                        Place(reach_, 1), Place(reach_, -1)}) {
        const int column = cell % size + right;
        if (cell / size + down < size && column >= 0 && column < size)
          model.MakePeers(std::array{cell, cell + down * size + right});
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

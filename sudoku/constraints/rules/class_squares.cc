// Every 2x2 square has a digit of each class: of the thirds under global
// entropy, of the residues modulo 3, or of any classes that the rule lists.

#include <set>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/classes.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

enum Squares : uint8_t { kListedSquares, kEntropySquares, kModuloSquares };

Signature SignatureOf(Squares squares) {
  if (squares == kListedSquares)
    return {.name = "class_squares",
            .noun = "rule of squares",
            .has_everyday_name = true,
            .fewest_cells = 0,
            .most_cells = 0,
            .table_key = "classes",
            .maker = {16, MakerName::kSwitch}};
  const bool entropy = squares == kEntropySquares;
  return {.name = entropy ? "global_entropy" : "global_modulo",
          .noun = entropy ? "global entropy" : "global modulo",
          .spellings = entropy ? "" : "globalmod",
          .form = Form::kSwitch,
          .iss = {{entropy ? "GlobalEntropy" : "GlobalMod"}}};
}

class ClassSquareType final : public RuleType {
 public:
  explicit ClassSquareType(Squares squares)
      : RuleType(SignatureOf(squares)), squares_(squares) {}

  std::string FindFault(const Instance& rule) const override {
    return FaultOfClasses(rule, ClassesOf(rule));
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const Classes classes = ClassesOf(rule);
    for (const std::vector<Cell>& square : SquaresOf(*rule.board)) {
      std::set<int> found;
      for (const Cell cell : square) found.insert(ClassOf(grid[cell], classes));
      found.erase(-1);
      if (found.size() < classes.size()) return false;
    }
    return true;
  }

  void Lower(const Instance& rule, Model& model) const override {
    const Classes classes = ClassesOf(rule);
    model.AddAutomata(
        SquaresOf(*rule.board),
        [&](int64_t found, int position, int digit) -> std::optional<int64_t> {
          found |= 1 << (ClassOf(digit, classes) + 1) >> 1;
          if (position == 3 && found + 1 != 1 << classes.size())
            return std::nullopt;
          return found;
        });
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat("Every 2x2 square has a digit from each of ",
                        WordsFor(ClassesOf(rule)), ".");
  }

 private:
  static std::vector<std::vector<Cell>> SquaresOf(const Board& board) {
    std::vector<std::vector<Cell>> squares;
    for (const Cell cell : board.cells())
      squares.push_back(board.Block(board.PlaceOf(cell), 2, 2));
    std::erase(squares, std::vector<Cell>());
    return squares;
  }

  Classes ClassesOf(const Instance& rule) const {
    return squares_ == kEntropySquares  ? Thirds(*rule.board)
           : squares_ == kModuloSquares ? Residues(*rule.board, 3)
                                        : rule.table;
  }

  Squares squares_;
};

}  // namespace

const RuleType& ClassSquares() {
  return TheOne<ClassSquareType, kListedSquares>();
}
const RuleType& GlobalEntropy() {
  return TheOne<ClassSquareType, kEntropySquares>();
}
const RuleType& GlobalModulo() {
  return TheOne<ClassSquareType, kModuloSquares>();
}

}  // namespace gavotte::sudoku::internal

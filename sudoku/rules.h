// A board and the constraints on it, as data.

#ifndef SUDOKU_RULES_H_
#define SUDOKU_RULES_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/board.h"

namespace gavotte::sudoku {

namespace internal {
class RuleSet;
}  // namespace internal

// Cells that hold different digits, which add up to `sum` unless that is 0.
struct Cage {
  bool operator==(const Cage&) const = default;

  int sum = 0;
  std::vector<Place> cells;
};

// One rule of any type: a thermometer, a dot, a switch that is on.
// docs/rules.md says which members each type takes.
struct Rule {
  bool operator==(const Rule&) const = default;

  std::string type;  // Its key in JSON, such as "thermometers".
  // A clue beside the grid is in the row or column -1, or one past the last.
  std::vector<Place> cells;
  std::vector<Place> other_cells;
  std::optional<int> value;
  std::vector<int> values;
  std::vector<int> group_sizes;  // If `cells` are several groups in a row.
  std::string text;              // Such as a pattern.
  std::vector<std::vector<int>> table;
  std::vector<Rule> rules;  // Those that it combines.
};

// These combine freely.
struct RuleOptions {
  bool operator==(const RuleOptions&) const = default;

  // 0 and 0 ask for the `UsualBox`. A prime size has only boxes of one row,
  // which makes it a Latin square.
  int box_rows = 0;
  int box_columns = 0;
  // Jigsaw: any label for each cell, in place of the boxes.
  std::vector<std::string> regions;
  bool diagonals = false;
  // Further boxes, a cell away from the edges and from each other.
  bool windows = false;
  // Cells a knight's or a king's move apart must differ.
  bool anti_knight = false;
  bool anti_king = false;
  std::vector<Cage> cages;
  // Any rules. Those that a member above can express are moved there.
  std::vector<Rule> more;
  BoardShape board;
};

// Immutable, cheap to copy, and safe to share between threads.
class Rules {
 public:
  Rules();  // Classic 9x9.
  // `size` stands for whatever the board's shape leaves open.
  static absl::StatusOr<Rules> Create(int size,
                                      const RuleOptions& options = {});

  bool operator==(const Rules& other) const;

  const Board& board() const;
  // The number of digits. Only on a square board is that its side too.
  int size() const { return num_digits_; }
  int num_cells() const { return num_cells_; }
  // Whether these are the default rules of their size.
  bool is_classic() const { return classic_; }

  // With the box and default values filled in, and `more` sorted by type.
  const RuleOptions& options() const;
  // Each rule beyond rows, columns and regions, sorted by type.
  const std::vector<Rule>& all() const;
  // False for a jigsaw or a Latin square.
  bool has_boxes() const;
  // Rows, columns, boxes or regions, and then any others, in so far as they
  // hold all digits.
  const std::vector<House>& houses() const;
  // The cells that cannot share a digit with `cell`, in order.
  const std::vector<Cell>& peers(Cell cell) const;

  std::vector<Cell> CellsOf(const Cage& cage) const;

  // For example "r1c2".
  std::string CellName(Cell cell) const;

 private:
  friend class internal::RuleSet;

  Rules(bool classic, std::shared_ptr<const internal::RuleSet> set);
  static Rules Classic(int size);

  // Copies, since every puzzle of a batch is asked for them.
  int num_digits_;
  int num_cells_;
  bool classic_;
  std::shared_ptr<const internal::RuleSet> set_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_RULES_H_

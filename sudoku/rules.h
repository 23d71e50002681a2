// The shape of a grid and the constraints on it, as data.

#ifndef SUDOKU_RULES_H_
#define SUDOKU_RULES_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"

namespace gavotte::sudoku {

namespace internal {
class RuleSet;
}  // namespace internal

inline constexpr int kMinSize = 4;
inline constexpr int kMaxSize = 25;

// Cells are numbered from 0, row by row.
using Cell = int;

// As many cells as there are digits, which hold each digit once.
struct House {
  enum class Kind : uint8_t {
    kRow,
    kColumn,
    kBox,
    kRegion,
    kDiagonal,
    kWindow,
    kExtraRegion,
    kDisjointGroup
  };

  // For example "row 1".
  std::string Name() const;

  Kind kind = Kind::kRow;
  int number = 1;  // From 1, among the houses of its kind.
  std::vector<Cell> cells;
};

// Cells that hold different digits, which add up to `sum` unless that is 0.
struct Cage {
  bool operator==(const Cage&) const = default;

  int sum = 0;
  std::vector<std::pair<int, int>> cells;  // Rows and columns, from 0.
};

// One rule of any type: a thermometer, a dot, a switch that is on.
// docs/rules.md says which members each type takes.
struct Rule {
  bool operator==(const Rule&) const = default;

  std::string type;  // Its key in JSON, such as "thermometers".
  // Rows and columns, from 0. A clue beside the grid is at -1 or the size.
  std::vector<std::pair<int, int>> cells;
  std::vector<std::pair<int, int>> other_cells;
  std::optional<int> value;
  std::vector<int> values;
};

// These combine freely.
struct RuleOptions {
  bool operator==(const RuleOptions&) const = default;

  // 0 and 0 ask for the squarest box that is no taller than wide. A prime size
  // has only boxes of one row, which makes it a Latin square.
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
};

// Immutable, cheap to copy, and safe to share between threads.
class Rules {
 public:
  Rules();  // Classic 9x9.
  static absl::StatusOr<Rules> Create(int size,
                                      const RuleOptions& options = {});

  bool operator==(const Rules& other) const;

  int size() const { return size_; }
  int num_cells() const { return size_ * size_; }
  // Whether these are the default rules of their size.
  bool is_classic() const { return classic_; }

  // With the box and default values filled in, and `more` sorted by type.
  const RuleOptions& options() const;
  // False for a jigsaw or a Latin square.
  bool has_boxes() const;
  // Rows, columns, boxes or regions, and then any others.
  const std::vector<House>& houses() const;
  // The cells that cannot share a digit with `cell`, in order.
  const std::vector<Cell>& peers(Cell cell) const;

  std::vector<Cell> CellsOf(const Cage& cage) const;

  // For example "r1c2".
  std::string CellName(Cell cell) const;

 private:
  friend class internal::RuleSet;

  Rules(int size, bool classic, std::shared_ptr<const internal::RuleSet> set);
  static Rules Classic(int size);

  int size_;
  bool classic_;
  std::shared_ptr<const internal::RuleSet> set_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_RULES_H_

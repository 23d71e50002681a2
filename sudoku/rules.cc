#include "sudoku/rules.h"

#include <array>
#include <atomic>
#include <mutex>
#include <utility>

#include "sudoku/constraints/rule_set.h"

namespace gavotte::sudoku {

using internal::RuleSet;

Rules::Rules() : Rules(Classic(9)) {}

Rules::Rules(bool classic, std::shared_ptr<const RuleSet> set)
    : num_digits_(set->board().num_digits()),
      num_cells_(set->board().num_cells()),
      classic_(classic),
      set_(std::move(set)) {}

Rules Rules::Classic(int size) {
  // Not `absl::call_once`, which would hang for ever after an exception.
  static std::mutex mutex;
  static std::array<std::atomic<const RuleSet*>, kMaxSize + 1> sets;
  if (sets[size] == nullptr) {
    const std::lock_guard lock(mutex);
    if (sets[size] == nullptr)
      sets[size] = RuleSet::Create(size, {})->release();
  }
  // These live for ever, so the pointer needs no owner, and threads that copy
  // it contend for no reference count.
  return {true, {std::shared_ptr<void>(), sets[size].load()}};
}

absl::StatusOr<Rules> Rules::Create(int size, const RuleOptions& options) {
  if (size >= kMinSize && size <= kMaxSize &&
      (options == RuleOptions() || options == Classic(size).options()))
    return Classic(size);
  auto set = RuleSet::Create(size, options);
  if (!set.ok()) return set.status();
  const Board& board = (*set)->board();
  const RuleOptions& made = (*set)->options();
  const auto [rows, columns] =
      UsualBox(board.num_rows(), board.num_columns(), board.num_digits());
  if (made == RuleOptions{rows, columns}) return Classic(board.num_digits());
  return Rules(false, *std::move(set));
}

bool Rules::operator==(const Rules& other) const {
  return set_ == other.set_ ||
         (num_digits_ == other.num_digits_ && options() == other.options() &&
          set_->lifted() == other.set_->lifted());
}

const Board& Rules::board() const { return set_->board(); }

const RuleOptions& Rules::options() const { return set_->options(); }

const std::vector<Rule>& Rules::all() const { return set_->rules(); }

bool Rules::has_boxes() const {
  return board().has_regions() && options().regions.empty();
}

std::vector<Cell> Rules::CellsOf(const Cage& cage) const {
  std::vector<Cell> cells;
  cells.reserve(cage.cells.size());
  for (const Place& place : cage.cells)
    cells.push_back(board().At(place).value());
  return cells;
}

const std::vector<House>& Rules::houses() const {
  return set_->model().houses();
}

const std::vector<Cell>& Rules::peers(Cell cell) const {
  return set_->model().peers_on_board(cell);
}

std::string Rules::CellName(Cell cell) const { return board().Name(cell); }

}  // namespace gavotte::sudoku

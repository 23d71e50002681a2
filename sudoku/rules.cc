#include "sudoku/rules.h"

#include <array>
#include <atomic>
#include <mutex>
#include <utility>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/rule_set.h"

namespace gavotte::sudoku {
namespace {

using internal::RuleSet;

RuleOptions DefaultOptions(int size) {
  int rows = 1;
  for (int divisor = 2; divisor * divisor <= size; ++divisor) {
    if (size % divisor == 0) rows = divisor;
  }
  return {.box_rows = rows, .box_columns = size / rows};
}

}  // namespace

std::string House::Name() const {
  constexpr const char* kKinds[] = {"row",          "column",        "box",
                                    "region",       "diagonal",      "window",
                                    "extra region", "disjoint group"};
  return absl::StrCat(kKinds[static_cast<int>(kind)], " ", number);
}

Rules::Rules() : Rules(Classic(9)) {}

Rules::Rules(int size, bool classic, std::shared_ptr<const RuleSet> set)
    : size_(size), classic_(classic), set_(std::move(set)) {}

Rules Rules::Classic(int size) {
  // Not `absl::call_once`, which would hang for ever after an exception.
  static std::mutex mutex;
  static std::array<std::atomic<const RuleSet*>, kMaxSize + 1> sets;
  if (sets[size] == nullptr) {
    const std::lock_guard lock(mutex);
    if (sets[size] == nullptr)
      sets[size] = RuleSet::Create(size, DefaultOptions(size))->release();
  }
  // These live for ever, so the pointer needs no owner, and threads that copy
  // it contend for no reference count.
  return {size, true, {std::shared_ptr<void>(), sets[size].load()}};
}

absl::StatusOr<Rules> Rules::Create(int size, const RuleOptions& options) {
  if (size < kMinSize || size > kMaxSize) {
    return absl::InvalidArgumentError(absl::StrCat(
        "the size is ", size, ", not from ", kMinSize, " to ", kMaxSize));
  }
  const RuleOptions classic = DefaultOptions(size);
  RuleOptions chosen = options;
  if (chosen.box_rows == 0 && chosen.box_columns == 0) {
    chosen.box_rows = classic.box_rows;
    chosen.box_columns = classic.box_columns;
  }
  if (chosen == classic) return Classic(size);
  auto set = RuleSet::Create(size, std::move(chosen));
  if (!set.ok()) return set.status();
  if ((*set)->options() == classic) return Classic(size);
  return Rules(size, false, *std::move(set));
}

bool Rules::operator==(const Rules& other) const {
  return set_ == other.set_ ||
         (size_ == other.size_ && options() == other.options() &&
          set_->lifted() == other.set_->lifted());
}

const RuleOptions& Rules::options() const { return set_->options(); }

bool Rules::has_boxes() const {
  return set_->board().has_regions && options().regions.empty();
}

std::vector<Cell> Rules::CellsOf(const Cage& cage) const {
  std::vector<Cell> cells;
  cells.reserve(cage.cells.size());
  for (const auto& [row, column] : cage.cells)
    cells.push_back(row * size_ + column);
  return cells;
}

const std::vector<House>& Rules::houses() const {
  return set_->model().houses();
}

const std::vector<Cell>& Rules::peers(Cell cell) const {
  return set_->model().peers(cell);
}

std::string Rules::CellName(Cell cell) const {
  return internal::PlaceName({cell / size_, cell % size_});
}

}  // namespace gavotte::sudoku

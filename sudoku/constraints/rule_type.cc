#include "sudoku/constraints/rule_type.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace gavotte::sudoku::internal {

Values Instance::ValuesOf(const Values& grid) const {
  Values own;
  own.reserve(cells.size());
  for (const Cell cell : cells) own.push_back(grid[cell]);
  return own;
}

std::vector<std::vector<Cell>> Instance::Groups() const {
  if (group_sizes.empty()) return {cells};
  std::vector<std::vector<Cell>> groups;
  auto next = cells.begin();
  for (const int count : group_sizes) {
    groups.emplace_back(next, next + count);
    next += count;
  }
  return groups;
}

std::vector<const Instance*> Instance::RulesOf(const RuleType& other) const {
  std::vector<const Instance*> found;
  for (const Instance* rule : *in_force) {
    if (rule->type == &other) found.push_back(rule);
  }
  return found;
}

int SumOf(std::span<const Cell> cells, const Values& grid) {
  int sum = 0;
  for (const Cell cell : cells) sum += grid[cell];
  return sum;
}

bool AllDiffer(std::span<const Cell> cells, const Values& grid) {
  uint32_t seen = 0;
  uint32_t twice = 0;
  for (const Cell cell : cells) {
    twice |= seen & 1U << grid[cell];
    seen |= 1U << grid[cell];
  }
  return twice == 0;
}

std::string FaultOfDigits(const Instance& rule, std::span<const int> values) {
  for (const int value : values) {
    if (!rule.board->HasValue(value))
      return absl::StrCat(value, " is no digit of the grid");
  }
  return "";
}

std::string FaultOfCageSize(const Instance& rule) {
  return std::ssize(rule.cells) > rule.board->num_digits()
             ? "it has more cells than there are digits"
             : "";
}

std::string NamesOf(const Instance& rule, std::span<const Cell> cells) {
  return absl::StrJoin(cells, ", ", [&](std::string* out, Cell cell) {
    *out += rule.board->Name(cell);
  });
}

Rule Moved(Rule rule, Place step) {
  for (std::vector<Place>* places : {&rule.cells, &rule.other_cells}) {
    for (Place& place : *places)
      place = {place.first + step.first, place.second + step.second};
  }
  for (Rule& part : rule.rules) part = Moved(std::move(part), step);
  return rule;
}

}  // namespace gavotte::sudoku::internal

#include "sudoku/constraints/checks.h"

#include <map>
#include <string>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::internal {
namespace {

// Each becomes an option of the exact-cover problem.
constexpr size_t kMostCombinations = 500'000;

template <typename... Words>
absl::Status RuleFault(const Words&... words) {
  return absl::InvalidArgumentError(absl::StrCat(words...));
}

void AddCombinations(int count, int sum, int greatest, DigitSet chosen,
                     std::vector<DigitSet>& all) {
  const int least_sum = count * (count + 1) / 2;
  if (count > greatest || sum < least_sum ||
      sum > least_sum + count * (greatest - count))
    return;
  if (count == 0) return all.push_back(chosen);
  AddCombinations(count - 1, sum - greatest, greatest - 1,
                  chosen | DigitBit(greatest), all);
  AddCombinations(count, sum, greatest - 1, chosen, all);
}

absl::Status ValidateRegions(int size,
                             const std::vector<std::string>& regions) {
  if (regions.empty()) return absl::OkStatus();
  if (std::ssize(regions) != size * size)
    return RuleFault("the regions have ", regions.size(), " labels for ",
                     size * size, " cells");
  std::map<std::string, int> sizes;
  for (const std::string& label : regions) ++sizes[label];
  for (const auto& [label, cells] : sizes) {
    if (cells != size)
      return RuleFault("region ", text::Quote(label), " has ",
                       text::Plural(cells, "cell"), ", not ", size);
  }
  return absl::OkStatus();
}

absl::Status ValidateCages(int size, const std::vector<Cage>& cages) {
  std::vector<int> owners(static_cast<size_t>(size) * size);
  size_t combinations = 0;
  int number = 0;
  for (const Cage& cage : cages) {
    ++number;
    for (const auto& [row, column] : cage.cells) {
      const std::string cell =
          absl::StrCat("r", int64_t{row} + 1, "c", int64_t{column} + 1);
      if (row < 0 || row >= size || column < 0 || column >= size)
        return RuleFault("cage ", number, " has ", cell,
                         ", which is off the grid");
      int& owner = owners[row * size + column];
      if (owner == number)
        return RuleFault("cage ", number, " has ", cell, " twice");
      if (owner != 0)
        return RuleFault("cages ", owner, " and ", number, " overlap at ",
                         cell);
      owner = number;
    }
    const size_t ways =
        cage.cells.empty() ? 0 : CombinationsOf(cage, size).size();
    if (ways == 0)
      return RuleFault("cage ", number, ": no ", cage.cells.size(),
                       " different digits add up to ", cage.sum);
    combinations += ways;
    if (combinations > kMostCombinations)
      return RuleFault("the cages have more than ", kMostCombinations,
                       " combinations of digits");
  }
  return absl::OkStatus();
}

}  // namespace

std::vector<DigitSet> CombinationsOf(const Cage& cage, int size) {
  std::vector<DigitSet> all;
  AddCombinations(static_cast<int>(cage.cells.size()), cage.sum, size, 0, all);
  return all;
}

absl::Status ValidateRules(int size, const RuleOptions& options) {
  if (options.box_rows < 1 ||
      int64_t{options.box_rows} * options.box_columns != size) {
    return RuleFault("a ", options.box_rows, "x", options.box_columns,
                     " box does not have ", size, " cells");
  }
  if (options.windows && (options.box_rows == 1 || options.box_columns == 1))
    return RuleFault("a grid without boxes has no windows");
  absl::Status status = ValidateRegions(size, options.regions);
  status.Update(ValidateCages(size, options.cages));
  return status;
}

}  // namespace gavotte::sudoku::internal

#include "sudoku/constraints/checks.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::internal {
namespace {

template <typename... Words>
absl::Status RuleFault(const Words&... words) {
  return absl::InvalidArgumentError(absl::StrCat(words...));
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

absl::Status ResolveCells(const std::vector<Place>& places,
                          const Instance& instance, std::vector<Cell>& cells) {
  const int size = instance.size();
  for (const auto& [row, column] : places) {
    if (row < 0 || row >= size || column < 0 || column >= size)
      return RuleFault(NameOf(instance), " has ", PlaceName({row, column}),
                       ", which is off the grid");
    cells.push_back(row * size + column);
    if (&cells == &instance.cells && instance.type->signature().cells_differ &&
        std::ranges::count(cells, cells.back()) > 1)
      return RuleFault(NameOf(instance), " has ", PlaceName({row, column}),
                       " twice");
  }
  return absl::OkStatus();
}

// The cells of the line that a clue beside the grid looks along.
absl::Status ResolveLine(Place clue, Instance& instance) {
  const int size = instance.size();
  const auto inwards = [size](int index) {
    return index == -1 ? 1 : index == size ? -1 : 0;
  };
  const auto inside = [size](int index) { return index >= 0 && index < size; };
  const auto [row, column] = clue;
  if (!(inwards(row) != 0 && inside(column)) &&
      !(inwards(column) != 0 && inside(row)))
    return RuleFault(NameOf(instance), " is at ", PlaceName(clue),
                     ", which is not just beside a row or column");
  for (int i = 1; i <= size; ++i)
    instance.cells.push_back((row + i * inwards(row)) * size + column +
                             i * inwards(column));
  return absl::OkStatus();
}

// What does not fit the signature, or empty.
std::string FindMisfit(const Rule& rule, const Signature& signature) {
  const bool has_no_cells =
      signature.form == Form::kSwitch || signature.form == Form::kNumbers;
  const int fixed = has_no_cells ? 0 : 1;
  const int fewest =
      signature.form == Form::kList ? signature.fewest_cells : fixed;
  const int most = signature.form == Form::kList ? signature.most_cells : fixed;
  const auto count = std::ssize(rule.cells);
  if (count < fewest || count > most) {
    return absl::StrCat("it has ", text::Plural(count, "cell"), ", and takes ",
                        fewest == most   ? ""
                        : count < fewest ? "at least "
                                         : "at most ",
                        count < fewest ? fewest : most);
  }
  const bool takes_values =
      signature.form == Form::kNumbers || !signature.values_key.empty();
  if ((signature.other_cells_key.empty() && !rule.other_cells.empty()) ||
      (signature.value_key.empty() && rule.value) ||
      (!takes_values && !rule.values.empty()))
    return "it has an argument that its type does not take";
  if (!signature.other_cells_key.empty() &&
      (rule.other_cells.empty() || rule.other_cells.size() > kManyCells))
    return absl::StrCat("its ", text::Absl(signature.other_cells_key), " has ",
                        text::Plural(rule.other_cells.size(), "cell"));
  if (!signature.value_key.empty() && !rule.value)
    return absl::StrCat("it has no ", text::Absl(signature.value_key));
  if (rule.value &&
      (*rule.value < signature.least_value || *rule.value > kGreatestValue))
    return absl::StrCat("its ", text::Absl(signature.value_key), " cannot be ",
                        *rule.value);
  if (signature.form == Form::kNumbers && rule.values.empty())
    return "it has no numbers";
  for (const int value : rule.values) {
    if (value < -kGreatestValue || value > kGreatestValue)
      return absl::StrCat(value, " is too large");
  }
  return "";
}

}  // namespace

absl::Status ValidateBoard(int size, const RuleOptions& options) {
  if (options.box_rows < 1 ||
      int64_t{options.box_rows} * options.box_columns != size) {
    return RuleFault("a ", options.box_rows, "x", options.box_columns,
                     " box does not have ", size, " cells");
  }
  return ValidateRegions(size, options.regions);
}

absl::Status ResolveRule(const Rule& rule, Instance& instance) {
  const Signature& signature = instance.type->signature();
  std::string fault = FindMisfit(rule, signature);
  if (fault.empty()) {
    absl::Status status =
        signature.form == Form::kOutside
            ? ResolveLine(rule.cells[0], instance)
            : ResolveCells(rule.cells, instance, instance.cells);
    status.Update(
        ResolveCells(rule.other_cells, instance, instance.other_cells));
    if (!status.ok()) return status;
    instance.value = rule.value.value_or(0);
    instance.values = rule.values;
    fault = instance.type->FindFault(instance);
  }
  return fault.empty() ? absl::OkStatus()
                       : RuleFault(NameOf(instance), ": ", fault);
}

std::string NameOf(const Instance& instance) {
  const Signature& signature = instance.type->signature();
  if (signature.form == Form::kSwitch || signature.form == Form::kNumbers)
    return std::string(signature.noun);
  return absl::StrCat(text::Absl(signature.noun), " ", instance.number);
}

}  // namespace gavotte::sudoku::internal

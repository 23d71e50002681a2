#include "sudoku/constraints/checks.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/fault.h"

namespace gavotte::sudoku::internal {
namespace {

absl::Status ResolveCells(const std::vector<Place>& places,
                          const Instance& instance, std::vector<Cell>& cells) {
  for (const Place& place : places) {
    const std::optional<Cell> cell = instance.board->At(place);
    if (!cell)
      return Fault(NameOf(instance), " has ", PlaceName(place),
                   ", which is off the grid");
    cells.push_back(*cell);
    if (&cells == &instance.cells && instance.type->signature().cells_differ &&
        std::ranges::count(cells, *cell) > 1)
      return Fault(NameOf(instance), " has ", PlaceName(place), " twice");
  }
  return absl::OkStatus();
}

// The cells of the line that a clue beside the grid looks along.
absl::Status ResolveLine(Place clue, Instance& instance) {
  const Board& board = *instance.board;
  instance.from = clue;
  int found = 0;
  for (const House& line : board.lines()) {
    const int down = line.kind == House::Kind::kColumn ? 1 : 0;
    const auto [top, left] = board.PlaceOf(line.cells.front());
    const auto [bottom, right] = board.PlaceOf(line.cells.back());
    if (clue == Place(top - down, left - (1 - down))) {
      instance.cells = line.cells;
      ++found;
    } else if (clue == Place(bottom + down, right + (1 - down))) {
      instance.cells.assign(line.cells.rbegin(), line.cells.rend());
      ++found;
    }
  }
  if (found == 1 && !board.InGridAt(clue)) return absl::OkStatus();
  return Fault(NameOf(instance), " is at ", PlaceName(clue),
               board.lines().empty()
                   ? ", but rows and columns may repeat digits"
               : found > 1 ? ", which is beside several rows or columns"
                           : ", which is not just beside a row or column");
}

bool HasGroupsThatFit(const Rule& rule) {
  return rule.group_sizes.empty() ||
         (std::ranges::min(rule.group_sizes) >= 0 &&
          std::accumulate(rule.group_sizes.begin(), rule.group_sizes.end(),
                          int64_t{0}) == std::ssize(rule.cells));
}

// What does not fit the signature, or empty.
std::string FindMisfit(const Rule& rule, const Signature& signature) {
  const int fixed =
      signature.form == Form::kEachCell || signature.form == Form::kOutside ? 1
                                                                            : 0;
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
  const bool takes_rules = signature.form == Form::kAllOf ||
                           signature.form == Form::kAnyOf ||
                           !signature.rules_key.empty();
  if ((signature.other_cells_key.empty() && !rule.other_cells.empty()) ||
      (!signature.has_groups && !rule.group_sizes.empty()) ||
      (signature.text_key.empty() && !rule.text.empty()) ||
      (signature.table_key.empty() && !rule.table.empty()) ||
      (!takes_rules && !rule.rules.empty()) ||
      (signature.value_key.empty() && rule.value) ||
      (!takes_values && !rule.values.empty()))
    return "it has an argument that its type does not take";
  if (!HasGroupsThatFit(rule)) return "its groups do not fit its cells";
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

absl::Status ResolveRule(const Rule& rule, Instance& instance) {
  const Signature& signature = instance.type->signature();
  if (const std::string misfit = FindMisfit(rule, signature); !misfit.empty())
    return Fault(NameOf(instance), ": ", misfit);
  absl::Status status =
      signature.form == Form::kOutside
          ? ResolveLine(rule.cells[0], instance)
          : ResolveCells(rule.cells, instance, instance.cells);
  status.Update(ResolveCells(rule.other_cells, instance, instance.other_cells));
  if (!status.ok()) return status;
  instance.value = rule.value.value_or(0);
  instance.values = rule.values;
  instance.group_sizes = rule.group_sizes;
  instance.text = rule.text;
  instance.table = rule.table;
  const std::string fault = instance.type->FindFault(instance);
  return fault.empty() ? absl::OkStatus()
                       : Fault(NameOf(instance), ": ", fault);
}

std::string NameOf(const Instance& instance) {
  const Signature& signature = instance.type->signature();
  if (signature.form == Form::kSwitch || signature.form == Form::kNumbers)
    return std::string(signature.noun);
  return absl::StrCat(text::Absl(signature.noun), " ", instance.number);
}

}  // namespace gavotte::sudoku::internal

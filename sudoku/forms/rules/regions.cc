#include "sudoku/forms/rules/regions.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/cells.h"
#include "sudoku/forms/values/places.h"
#include "sudoku/forms/values/words.h"

namespace gavotte::sudoku::forms {
namespace {

// With spaces or commas between labels of several characters, it is split
// there.
void AddLabelsOfText(std::string_view row, std::vector<std::string>& labels) {
  constexpr std::string_view kBetween = " \t\r\n,";
  std::vector<std::string_view> words;
  for (size_t start = 0;
       (start = row.find_first_not_of(kBetween, start)) != row.npos;) {
    words.push_back(
        row.substr(start, row.find_first_of(kBetween, start) - start));
    start += words.back().size();
  }
  const auto is_number = [](std::string_view word) {
    return word.size() <= 2 && text::IsDigit(word[0]);
  };
  // Such words are groups of labels on a grid of up to 9x9, as in "11 22".
  constexpr size_t kMostGroups = 9;
  const bool numbers =
      words.size() > kMostGroups &&
      std::all_of(words.begin(), words.end(), is_number) &&
      std::any_of(words.begin(), words.end(),
                  [](std::string_view word) { return word.size() == 1; });
  for (std::string_view word : words) {
    while (!word.empty())
      labels.emplace_back(numbers ? std::exchange(word, {})
                                  : text::TakeCharacter(word));
  }
}

void AddLabels(const Value& value, bool is_row,
               std::vector<std::string>& labels) {
  if (value.is_array()) {
    for (const Value& element : value)
      AddLabels(element,
                is_row && value.size() <= kMaxSize &&
                    (element.is_array() || (element.is_string() &&
                                            element.text().size() >= kMinSize)),
                labels);
  } else if (value.is_string() && is_row) {
    AddLabelsOfText(value.text(), labels);
  } else {
    labels.emplace_back(value.text());
  }
}

// Empty unless the value lists regions, in which each cell occurs once.
std::vector<std::string> LabelsOfCellLists(const Value& regions) {
  const auto size = static_cast<int>(regions.size());
  if (size > kMaxSize) return {};
  Places places;
  for (const Value& region : regions) {
    const Value* const cells = CellListOf(region);
    if (cells == nullptr || cells->size() != regions.size()) return {};
    for (const Value& cell : *cells) {
      if (!places.Add(cell)) return {};
    }
  }
  const auto cells = places.Resolve(size);
  if (!cells.ok()) return {};
  std::vector<std::string> labels(cells->size());
  for (size_t i = 0; i < cells->size(); ++i) {
    const auto [row, column] = (*cells)[i];
    if (row < 0 || row >= size || column < 0 || column >= size ||
        !labels[row * size + column].empty())
      return {};
    labels[row * size + column] = absl::StrCat(i / size + 1);
  }
  return labels;
}

}  // namespace

absl::StatusOr<std::vector<std::string>> ReadRegions(const Value& value) {
  std::vector<std::string> labels = LabelsOfCellLists(value);
  if (labels.empty() && !value.is_object())
    AddLabels(value, /*is_row=*/true, labels);
  if (labels.empty() || std::count(labels.begin(), labels.end(), "") > 0)
    return absl::InvalidArgumentError(
        "the regions must be a label for each cell, or lists of their cells");
  return labels;
}

bool AreRegions(const std::vector<std::string>& labels, int size) {
  // To `IsMap`, a label such as 0 would be a blank.
  std::vector<std::string> marked;
  for (const std::string& label : labels) {
    if (std::ranges::count(labels, label) != size) return false;
    marked.push_back("#" + label);
  }
  return std::ssize(labels) == size * size &&
         IsMap({marked.begin(), marked.end()});
}

bool AreBoxes(const std::vector<std::string>& labels, const Rules& rules) {
  if (!rules.board().is_square() || !AreRegions(labels, rules.size()))
    return false;
  for (const House& house : rules.houses()) {
    for (const Cell cell : house.cells) {
      if (house.kind == House::Kind::kBox &&
          labels[cell] != labels[house.cells[0]])
        return false;
    }
  }
  return true;
}

}  // namespace gavotte::sudoku::forms

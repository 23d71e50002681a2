#include "sudoku/forms/rules/regions.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/cells.h"
#include "sudoku/forms/values/places.h"
#include "sudoku/import/shapes/roles.h"

namespace gavotte::sudoku::reading {
namespace {

constexpr std::string_view kCageCellStems =
    "cell position coord coordinate indice indexe square member";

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

// The cells of a region or cage: the value itself, or one of its members.
const Value* CellListOf(const Value& group) {
  const Value* const cells =
      group.is_object() ? FindMember(group, kCageCellStems) : &group;
  return cells != nullptr && cells->is_array() ? cells : nullptr;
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

// Whether a further member leaves a cage what it is by default. Most others,
// such as "operation", would change its meaning.
bool IsHarmlessInCage(const Value& member) {
  const std::string stem = StemOf(member.key());
  if (IsAmong(stem, "op operation operator type"))
    return member.text() == "+" ||
           IsAmong(StemOf(member.text()),
                   "add addition sum plu cage killer killercage");
  if (IsAmong(stem, "unique distinct")) return member.text() == "true";
  return IsAmong(stem,
                 "id index name label color colour size outlinec fontc") ||
         member.is_null();
}

// Adds its cells to `places`, and returns its sum, or 0 if it has none.
std::optional<int> ReadCage(const Value& cage, Places& places) {
  const Value* sum = nullptr;
  const Value* cells = nullptr;
  if (cage.is_object()) {
    sum = FindMember(cage, "sum total target value clue");
    cells = CellListOf(cage);
    for (const Value& member : cage) {
      if (&member != sum && &member != cells && !IsHarmlessInCage(member))
        return std::nullopt;
    }
  } else if (cage.size() == 2) {
    sum = &cage.front();
    cells = &*++cage.begin();
    if (sum->is_array()) std::swap(sum, cells);
  }
  if (cells == nullptr || !cells->is_array()) return std::nullopt;
  for (const Value& cell : *cells) {
    if (!places.Add(cell)) return std::nullopt;
  }
  return sum == nullptr || sum->is_null() ? 0 : WholeNumberOf(*sum);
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

bool AreJigsawPieces(const std::vector<std::string>& labels, int size) {
  if (std::ssize(labels) != size * size) return false;
  std::vector<bool> reached(labels.size());
  for (Cell first = 0; first < size * size; ++first) {
    if (reached[first]) continue;
    std::vector<Cell> piece = {first};
    reached[first] = true;
    for (size_t next = 0; next < piece.size(); ++next) {
      const Cell cell = piece[next];
      for (const Cell other :
           {cell - size, cell + size, cell % size > 0 ? cell - 1 : -1,
            cell % size < size - 1 ? cell + 1 : -1}) {
        if (other < 0 || other >= size * size || reached[other] ||
            labels[other] != labels[cell])
          continue;
        reached[other] = true;
        piece.push_back(other);
      }
    }
    if (std::ssize(piece) != size ||
        std::count(labels.begin(), labels.end(), labels[first]) != size)
      return false;
  }
  return true;
}

bool AreBoxes(const std::vector<std::string>& labels, const Rules& rules) {
  if (!AreJigsawPieces(labels, rules.size())) return false;
  for (const House& house : rules.houses()) {
    for (const Cell cell : house.cells) {
      if (house.kind == House::Kind::kBox &&
          labels[cell] != labels[house.cells[0]])
        return false;
    }
  }
  return true;
}

bool LooksLikeCages(const Value& value) {
  return value.is_array() && value.size() > 0 && value.front().is_object() &&
         CellListOf(value.front()) != nullptr &&
         FindMember(value.front(), "sum total") != nullptr;
}

absl::StatusOr<std::vector<Cage>> ReadCages(const Value& value, int size) {
  if (!value.is_container())
    return absl::InvalidArgumentError("the cages must be a list");
  std::vector<Cage> cages;
  Places places;
  for (const Value& cage : value) {
    const size_t before = places.size();
    const std::optional<int> sum = ReadCage(cage, places);
    if (!sum)
      return absl::InvalidArgumentError(absl::StrCat(
          "cage ", cages.size() + 1,
          R"( is not like {"sum": 10, "cells": ["r1c1", "r1c2"]})"));
    cages.push_back(
        {*sum, std::vector<std::pair<int, int>>(places.size() - before)});
  }
  // Cages that cover a whole grid show its size.
  const int least = places.LeastSize();
  if (size == 0 && places.size() == static_cast<size_t>(least) * least)
    size = least;
  if (size == 0 && places.has_indices())
    return absl::InvalidArgumentError(
        "cells given by one number need the size of the grid");
  const auto cells = places.Resolve(size == 0 ? kMaxSize : size);
  if (!cells.ok()) return cells.status();
  auto next = cells->begin();
  for (Cage& cage : cages) {
    for (auto& cell : cage.cells) cell = *next++;
  }
  return cages;
}

int SizeOfCagedGrid(const std::vector<Cage>& cages) {
  int size = 0;
  size_t cells = 0;
  for (const Cage& cage : cages) {
    cells += cage.cells.size();
    for (const auto& [row, column] : cage.cells)
      size = std::max({size, row + 1, column + 1});
  }
  return size == 9 || size == SideOf(cells) ? size : 0;
}

}  // namespace gavotte::sudoku::reading

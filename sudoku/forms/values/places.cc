#include "sudoku/forms/values/places.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/ascii.h"
#include "sudoku/forms/values/words.h"

namespace gavotte::sudoku::forms {
const Value* CellListOf(const Value& group) {
  const Value* const cells =
      group.is_object()
          ? FindMember(
                group,
                "cell position coord coordinate indice indexe square member")
          : &group;
  return cells != nullptr && cells->is_array() ? cells : nullptr;
}

bool Places::Add(const Value& value) {
  if (!value.is_container()) return Add(value.text());
  const Value* row = nullptr;
  const Value* column = nullptr;
  if (value.is_object()) {
    row = FindMember(value, "row r y rowindex");
    column = FindMember(value, "col column c x colindex columnindex");
    const Value* const whole = FindMember(value, "cell po position index");
    if (row == nullptr && column == nullptr && whole != nullptr)
      return Add(*whole);
  } else if (value.size() == 2) {
    row = &value.front();
    column = &*++value.begin();
  }
  if (row == nullptr || column == nullptr || !WholeNumberOf(*row) ||
      !WholeNumberOf(*column))
    return false;
  AddPair(*WholeNumberOf(*row), *WholeNumberOf(*column));
  return true;
}

bool Places::Add(std::string_view text) {
  if (const std::optional<int> index = WholeNumberIn(text)) {
    places_.push_back({Kind::kIndex, *index, *index});
    return true;
  }
  // A letter for the row and a number for the column.
  if (const std::optional<int> column =
          text.size() > 1 && absl::ascii_isalpha(text[0]) &&
                  absl::ascii_tolower(text[0]) <= 'p' &&
                  absl::ascii_isdigit(text[1])
              ? WholeNumberIn(text.substr(1))
              : std::nullopt) {
    places_.push_back(
        {Kind::kNamed, absl::ascii_tolower(text[0]) - 'a' + 1, *column});
    return true;
  }
  const bool named = text.starts_with('r') || text.starts_with('R');
  if (named) text.remove_prefix(1);
  if (text.starts_with('(') && text.ends_with(')'))
    text = text.substr(1, text.size() - 2);
  const size_t middle = text.find_first_of(named ? "cC" : ",_-");
  if (middle == text.npos) return false;
  const std::optional<int> row = WholeNumberIn(text.substr(0, middle));
  const std::optional<int> column = WholeNumberIn(text.substr(middle + 1));
  if (!row || !column) return false;
  places_.push_back({named ? Kind::kNamed : Kind::kPair, *row, *column});
  return true;
}

bool Places::HasZero() const {
  return std::any_of(places_.begin(), places_.end(), [](const Place& place) {
    return place.kind != Kind::kNamed && (place.row == 0 || place.column == 0);
  });
}

bool Places::has_indices() const {
  return std::any_of(places_.begin(), places_.end(), [](const Place& place) {
    return place.kind == Kind::kIndex;
  });
}

int Places::LeastSize() const {
  const int from_zero = HasZero() ? 1 : 0;
  int size = 0;
  for (const Place& place : places_) {
    const int last = std::max({place.row, place.column, 0}) +
                     (place.kind == Kind::kNamed ? 0 : from_zero);
    size = std::max(size, place.kind == Kind::kIndex
                              ? static_cast<int>(std::ceil(std::sqrt(last)))
                              : last);
  }
  return size;
}

absl::StatusOr<std::vector<std::pair<int, int>>> Places::Resolve(
    int size, bool from_zero) const {
  size = std::max(size, 1);
  const bool has_zero = HasZero();
  bool has_numbers = false;
  bool has_last = false;  // A number that fits only if they count from 1.
  for (const Place& place : places_) {
    if (place.kind == Kind::kNamed) continue;
    has_numbers = true;
    has_last |= std::max(place.row, place.column) >=
                (place.kind == Kind::kIndex ? size * size : size);
  }
  if (has_numbers && !has_zero && !has_last && !from_zero)
    return absl::InvalidArgumentError(
        "its cells could be counted from 0 or from 1");
  const int first = has_last && !has_zero ? 1 : 0;
  std::vector<std::pair<int, int>> cells;
  for (const Place& place : places_) {
    const int base = place.kind == Kind::kNamed ? 1 : first;
    if (place.kind == Kind::kIndex) {
      cells.emplace_back((place.row - base) / size, (place.row - base) % size);
    } else {
      cells.emplace_back(place.row - base, place.column - base);
    }
  }
  return cells;
}

}  // namespace gavotte::sudoku::forms

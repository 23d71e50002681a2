#include "sudoku/forms/rules/board_fields.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/fault.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/places.h"
#include "sudoku/forms/values/words.h"

namespace gavotte::sudoku::forms {
namespace {

// From "6x8", "0-8" or [6, 8]. One number gives only the second.
std::optional<std::pair<int, int>> TwoNumbersOf(const Value& value,
                                                std::string_view between) {
  std::string_view first =
      value.text().substr(0, value.text().find_first_of(between));
  std::string_view second =
      value.text().substr(std::min(first.size() + 1, value.text().size()));
  if (value.is_array() && value.size() == 2) {
    first = value.front().text();
    second = std::next(value.begin())->text();
  }
  if (WholeNumberOf(value)) return std::pair(-1, *WholeNumberOf(value));
  if (!WholeNumberIn(first) || !WholeNumberIn(second)) return std::nullopt;
  return std::pair(*WholeNumberIn(first), *WholeNumberIn(second));
}

absl::Status ReadPlaces(const Value& member, std::vector<Place>& cells) {
  Places places;
  if (!member.is_array() ||
      !std::ranges::all_of(
          member, [&](const Value& cell) { return places.Add(cell); }) ||
      places.has_indices())
    return Fault("\"", text::Absl(member.key()),
                 R"(" must be a list like ["r1c1", ...])");
  absl::StatusOr<std::vector<Place>> resolved = places.Resolve(kMaxSide);
  if (resolved.ok()) cells.swap(*resolved);
  return resolved.status();
}

// Samurai's pattern: rows of grids, each joined at the corners by those of the
// rows between.
std::vector<Place> Chequered(int rows, int columns) {
  std::vector<Place> grids;
  for (int row = 0; row < rows; ++row) {
    for (int column = row % 2; column < columns; column += 2)
      grids.emplace_back(6 * row, 6 * column);
  }
  return grids;
}

}  // namespace

bool IsBoardField(std::string_view name) {
  return IsAmong(StemOf(name), "board digit grid extracell");
}

absl::Status ReadBoardField(const Value& member, BoardShape& shape) {
  const std::string stem = StemOf(member.key());
  if (stem == "grid") return ReadPlaces(member, shape.grids);
  if (stem == "extracell") return ReadPlaces(member, shape.extra_cells);
  const auto numbers = TwoNumbersOf(member, stem == "board" ? "xX" : "-");
  if (stem == "board") {
    if (!numbers || numbers->first == 0 || numbers->second < 1)
      return Fault(R"("board" must be rows by columns, like "6x8")");
    shape.columns = numbers->second;
    shape.rows = numbers->first < 0 ? shape.columns : numbers->first;
    return absl::OkStatus();
  }
  if (!numbers || numbers->second < 1)
    return Fault(R"("digits" must be a range, like "0-8")");
  shape.least_digit = numbers->first < 0 ? 1 : numbers->first;
  shape.num_digits = numbers->second - shape.least_digit + 1;
  return absl::OkStatus();
}

JsonMembers BoardFieldsOf(const Board& board) {
  constexpr int kClassicSize = 9;
  const BoardShape& shape = board.shape();
  const auto as_json = [](Place place) {
    return text::JsonString(PlaceName(place));
  };
  JsonMembers fields;
  const bool is_full =
      shape.rows == shape.num_digits && shape.columns == shape.num_digits;
  if (!is_full || !shape.extra_cells.empty())
    fields.emplace_back(
        "board", absl::StrCat("\"", shape.rows, "x", shape.columns, "\""));
  if (shape.least_digit != 1 ||
      shape.num_digits != (shape.grids.empty()
                               ? std::max(shape.rows, shape.columns)
                               : kClassicSize))
    fields.emplace_back("digits", absl::StrCat("\"", board.least_value(), "-",
                                               board.greatest_value(), "\""));
  if (!shape.grids.empty())
    fields.emplace_back("grids", JsonArray(shape.grids, as_json));
  if (!shape.extra_cells.empty())
    fields.emplace_back("extra_cells", JsonArray(shape.extra_cells, as_json));
  return fields;
}

const std::vector<GridLayout>& UsualLayouts() {
  static const auto* const layouts = new std::vector<GridLayout>{
      {"samurai", Chequered(3, 3)},
      {"gattai5", Chequered(3, 3)},
      {"gattai8", Chequered(3, 5)},
      {"twodoku", Chequered(2, 2)},
      {"sumo", Chequered(5, 5)},
      {"shogun", Chequered(3, 7)},
      {"sohei", {{0, 6}, {6, 0}, {6, 12}, {12, 6}}},
      {"butterfly", {{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
      {"flower", {{0, 3}, {3, 0}, {3, 3}, {3, 6}, {6, 3}}},
      {"windmill", {{0, 3}, {3, 12}, {6, 6}, {9, 0}, {12, 9}}}};
  return *layouts;
}

const GridLayout* TakeLayout(std::string& phrase, bool sure) {
  constexpr size_t kLongestPhrase = 80;
  if (phrase.size() > kLongestPhrase) return nullptr;
  const std::string lower = absl::AsciiStrToLower(phrase);
  for (const GridLayout& layout : UsualLayouts()) {
    const std::string_view word =
        layout.name.substr(0, layout.name.find_first_of("58"));
    const size_t at = lower.find(word);
    if (at == lower.npos ||
        !StemOf(lower.substr(at)).starts_with(layout.name) ||
        (!sure && RuleMeaningOf(word).rule != RuleName::kLayout))
      continue;
    phrase.erase(at, word.size());
    return &layout;
  }
  return nullptr;
}

void NoteBoard(const Member& member, BoardShape& shape) {
  if (!MayGiveBoard(member)) return;
  JsonTape tape;
  const Value& value = tape.Unpack(*member.value);
  std::string phrase(member.rule == RuleName::kLayout && IsOn(value)
                         ? member.name
                         : value.text());
  if (const GridLayout* const layout = TakeLayout(phrase, member.surely_rule))
    shape.grids = layout->grids;
  for (const Value& inner : value) {
    if (value.is_array()) {
      NoteBoard({member, &inner, member.name}, shape);
    } else if (member.surely_rule && IsBoardField(inner.key())) {
      ReadBoardField(inner, shape).IgnoreError();
    } else if (member.surely_rule) {
      Meaning meaning = RuleMeaningOf(inner.key());
      meaning.surely_rule = true;
      NoteBoard({meaning, &inner, inner.key()}, shape);
    }
  }
}

}  // namespace gavotte::sudoku::forms

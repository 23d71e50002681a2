#include "sudoku/import/shapes/cell_lists.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/leftovers.h"
#include "sudoku/forms/rules/regions.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/places.h"
#include "sudoku/import/shapes/roles.h"

namespace gavotte::sudoku::forms::importer {
namespace {

constexpr size_t kLongestCellText = 2;

const Value* DigitOfCell(const Value& cell) {
  const Value* const digit = FindMember(cell, "value val v digit number num n");
  return digit != nullptr && !digit->is_container() &&
                 (digit->is_null() || digit->text().size() <= kLongestCellText)
             ? digit
             : nullptr;
}

bool IsCellObject(const Value& value) {
  // Anything longer may be a puzzle, which makes this a record.
  const auto is_bulky = [](const Value& member) {
    return member.text().size() >= kMinSize * kMinSize ||
           member.parts().size() > kMaxSize + 1;
  };
  return value.is_object() && DigitOfCell(value) != nullptr &&
         std::none_of(value.begin(), value.end(), is_bulky);
}

bool IsTriple(const Value& value) {
  return value.is_array() && value.size() == 3 &&
         std::all_of(value.begin(), value.end(), [](const Value& number) {
           return number.is_number() &&
                  number.text().size() <= kLongestCellText;
         });
}

// The entries of a list, or of its rows.
std::vector<const Value*> EntriesOf(const Value& list) {
  std::vector<const Value*> entries;
  for (const Value& entry : list) {
    if (!entry.is_array() || IsTriple(entry)) {
      entries.push_back(&entry);
      continue;
    }
    for (const Value& inner : entry) entries.push_back(&inner);
  }
  return entries;
}

// The first entry that shows what kind of thing the entries are. Blank cells do
// not, when they have only a few switches.
const Value* FindTellingEntry(const Value& list) {
  for (const Value& entry : list) {
    const Value* const found =
        entry.is_array() ? FindTellingEntry(entry) : &entry;
    if (found != nullptr && found->is_object() && found->size() > 0 &&
        (DigitOfCell(*found) != nullptr || found->size() > 3 ||
         !found->front().is_boolean()))
      return found;
  }
  return nullptr;
}

struct ListedCell {
  std::string_view digit;
  std::string_view solution;
  std::optional<bool> given;
  std::vector<const Value*> others;
  std::string_view unknown_switch;
};

// Returns what is wrong with the cell, if anything is.
std::string ReadCellObject(const Value& object, ListedCell& cell) {
  const Value* const digit = DigitOfCell(object);
  if (digit != nullptr) cell.digit = digit->text();
  for (const Value& member : object) {
    const Meaning meaning = MeaningOf(member.key());
    const std::string stem = StemOf(member.key());
    const bool is_switch =
        member.is_boolean() ||
        (member.is_string() && IsAmong(member.text(), "true false"));
    if (&member == digit) continue;
    if (meaning.rule == RuleName::kUnsupported ||
        meaning.rule == RuleName::kType) {
      if (!IsOff(member) || member.text() == "0")
        return absl::StrCat("its cells have the rule ",
                            text::Quote(member.key()),
                            ", which is not supported there");

    } else if (meaning.role == Role::kSolution && !is_switch) {
      cell.solution = member.text();
    } else if ((meaning.marks == Marks::kGivens ||
                meaning.marks == Marks::kBlanks) &&
               !member.is_container()) {
      // A switch, or the digit that the cell began with.
      cell.given = cell.given.value_or(false) ||
                   IsOff(member) == (meaning.marks == Marks::kBlanks);
    } else if (is_switch || IsAmong(stem, "type state statu kind")) {
      cell.unknown_switch = member.key();
    } else {
      cell.others.push_back(&member);
    }
  }
  return "";
}

// Reads the entries, and their places if they have any.
std::string ReadEntries(const Value& list, std::vector<ListedCell>& cells,
                        Places& places) {
  for (const Value* entry : EntriesOf(list)) {
    ListedCell& cell = cells.emplace_back();
    if (list.is_object()) {
      cell.digit = entry->text();
      if (entry->is_container() || !places.Add(entry->key()))
        return absl::StrCat(text::Quote(entry->key()),
                            " is no cell with a digit");
    } else if (IsTriple(*entry)) {
      const auto numbers = entry->parts().subspan(1);
      places.AddPair(WholeNumberOf(numbers[0]).value_or(-1),
                     WholeNumberOf(numbers[1]).value_or(-1));
      cell.digit = numbers[2].text();
    } else if (!entry->is_object()) {
      if (!entry->is_null())
        return absl::StrCat("entry ", cells.size(), " is no cell");
    } else if (std::string fault = ReadCellObject(*entry, cell);
               !fault.empty()) {
      return fault;
    } else {
      places.Add(*entry);
    }
  }
  return places.size() == 0 || places.size() == cells.size()
             ? ""
             : "only some cells have coordinates";
}

// Puts cells with coordinates in their places, row by row.
std::string Arrange(const Places& places, int size,
                    std::vector<ListedCell>& cells) {
  if (size == 0) {
    size = places.LeastSize();
    for (const ListedCell& cell : cells) {
      int digit = 0;
      if (absl::SimpleAtoi(text::Absl(cell.digit), &digit))
        size = std::max(size, digit);
    }
    // An 8x8 could as well be a 9x9 whose last row, column and digit are
    // unused.
    if (SideOf(cells.size()) != size &&
        !IsAmong(absl::StrCat(size), "4 6 9 12 16 25"))
      return R"(the coordinates do not show the grid's size; give it in a field "size")";
  }
  const auto resolved = places.Resolve(size);
  if (!resolved.ok()) return text::Message(resolved.status());
  std::vector<ListedCell> grid(static_cast<size_t>(size) * size);
  std::vector<bool> listed(grid.size());
  for (size_t i = 0; i < cells.size(); ++i) {
    const auto [row, column] = (*resolved)[i];
    if (row < 0 || row >= size || column < 0 || column >= size)
      return absl::StrCat("entry ", i + 1, " is off the grid");
    if (listed[row * size + column])
      return absl::StrCat("r", row + 1, "c", column + 1, " is listed twice");
    listed[row * size + column] = true;
    grid[row * size + column] = std::move(cells[i]);
  }
  cells = std::move(grid);
  return "";
}

// Of the cells' other members, none may name cells or label regions or cages.
std::string CheckOtherMembers(const std::vector<ListedCell>& cells) {
  std::map<std::string_view, std::vector<std::string>> columns;
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    for (const Value* member : cells[cell].others) {
      if (Leftovers({}).ToField(member->key(), *member).weight ==
          Objection::Weight::kRefusal)
        return absl::StrCat("its cells have ", text::Quote(member->key()),
                            ", which may be a rule that is not known");
      columns[member->key()].resize(cells.size());
      columns[member->key()][cell] =
          absl::StrCat("#", text::Absl(member->text()));
    }
  }
  const int size = SideOf(cells.size());
  for (const auto& [name, labels] : columns) {
    const auto is_line = [&, &labels = labels](int stride) {
      return labels[0] == labels[stride] &&
             labels[0] == labels[(size - 1) * stride];
    };
    // Fewer labels are more likely a cell's state.
    if (size == 0 || std::set(labels.begin(), labels.end()).size() < kMinSize ||
        !IsMap({labels.begin(), labels.end()}) ||
        AreBoxes(labels, *Rules::Create(size)) ||
        (AreRegions(labels, size) && (is_line(1) || is_line(size))))
      continue;
    return absl::StrCat(
        "its cells' ", text::Quote(name),
        R"( marks regions that are not the boxes; give those in a field "regions" or "cages")");
  }
  return "";
}

}  // namespace

bool IsCellList(const Value& value) {
  if (value.size() == 0) return false;
  const Value& first = value.front();
  const bool rows = value.is_array() && first.is_array() && first.size() > 0 &&
                    first.front().is_object();
  const bool pair_key = first.key().size() >= 2 && first.key().size() <= 8 &&
                        !first.is_container() &&
                        first.text().size() <= kLongestCellText;
  if (value.is_array() ? !rows && !first.is_object() && !IsTriple(first)
                       : !pair_key)
    return false;
  const Role role = MeaningOf(value.key()).role;
  const bool named =
      role == Role::kPuzzle || role == Role::kGrid || role == Role::kSolution;
  if (value.is_object())
    return (named || value.key().empty()) &&
           first.key().find_first_not_of("0123456789") !=
               std::string_view::npos &&
           Places().Add(first.key()) &&
           Places().Add(value.parts().back().key());
  if (IsTriple(first)) return named && value.size() >= kMinSize;

  const Value* const cell = FindTellingEntry(value);
  if (cell == nullptr || !IsCellObject(*cell)) return false;
  return named || value.key().empty() ||
         (rows ? first.size() == value.size()
               : SideOf(value.size()) != 0 && !Places().Add(*cell));
}

GridText SplitCellList(const Value& list, CellPart part, int size) {
  std::vector<ListedCell> cells;
  Places places;
  GridText grid{.error = ReadEntries(list, cells, places)};
  if (grid.error.empty() && places.size() > 0)
    grid.error = Arrange(places, size, cells);
  if (grid.error.empty()) grid.error = CheckOtherMembers(cells);
  if (!grid.error.empty()) return grid;

  const auto any = [&](auto test) {
    return std::any_of(cells.begin(), cells.end(), test);
  };
  const bool full =
      !any([](const ListedCell& cell) { return IsBlank(cell.digit); });
  // A cell without the switch is no clue if the others say only "given". Beside
  // cells that say the opposite, it could be either.
  const bool flagged =
      any([](const ListedCell& cell) { return cell.given.has_value(); });
  const bool unflagged_digits = any([](const ListedCell& cell) {
    return !cell.given && !IsBlank(cell.digit);
  });
  if (flagged && unflagged_digits &&
      any([](const ListedCell& cell) { return cell.given == false; }))
    return {.error = "only some cells say whether they are given"};
  for (const ListedCell& cell : cells) {
    if (full && !flagged && !cell.unknown_switch.empty())
      return {.error = absl::StrCat(
                  "the grid is full, and it is not clear whether ",
                  text::Quote(cell.unknown_switch),
                  R"( marks the clues; call that "given" or "editable")")};
  }
  const bool has_solution =
      any([](const ListedCell& cell) { return !cell.solution.empty(); });
  if (part == CellPart::kSolution && !has_solution && !(full && flagged))
    return grid;
  for (const ListedCell& cell : cells) {
    if (part == CellPart::kSolution) {
      grid.cells.push_back(has_solution ? cell.solution : cell.digit);
    } else {
      grid.cells.push_back(!flagged || cell.given == true ? cell.digit : "");
    }
  }
  return grid;
}

std::optional<absl::StatusOr<std::vector<bool>>> ReadMask(const Value& value,
                                                          int size,
                                                          bool from_zero) {
  const auto num_cells = static_cast<size_t>(size) * size;
  JsonTape tape;
  if (const Value* parsed = value.text().starts_with('[')
                                ? tape.ParseWhole(value.text())
                                : nullptr)
    return ReadMask(*parsed, size, from_zero);
  std::vector<bool> marked;
  bool switches = !value.is_object() && !value.is_null();
  for (const Value& part : value.parts()) {
    if (part.is_string() && part.text().size() >= static_cast<size_t>(size) &&
        !IsOn(part) && !IsOff(part)) {
      for (const std::string_view cell : SplitCells(part.text()).cells) {
        switches &= IsAmong(cell, "0 1 T F t f");
        marked.push_back(IsAmong(cell, "1 T t"));
      }
    } else if (!part.is_array()) {
      switches &= IsOn(part) || (IsOff(part) && !part.is_object());
      marked.push_back(IsOn(part));
    }
  }
  if (switches && marked.size() == num_cells) return marked;

  // A list with an entry for each cell, or each row, is a grid.
  if (!value.is_array() || value.size() == 0 || value.size() >= num_cells)
    return std::nullopt;
  Places places;
  for (const Value& entry : value) {
    if (DigitOfCell(entry) != nullptr || !places.Add(entry))
      return std::nullopt;
  }
  const auto cells = places.Resolve(size, from_zero);
  if (!cells.ok()) return cells.status();
  marked.assign(num_cells, false);
  for (const auto& [row, column] : *cells) {
    if (row < 0 || row >= size || column < 0 || column >= size ||
        marked[row * size + column])
      return std::nullopt;
    marked[row * size + column] = true;
  }
  return marked;
}

}  // namespace gavotte::sudoku::forms::importer

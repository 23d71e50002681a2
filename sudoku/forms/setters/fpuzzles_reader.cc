// Reads the JSON object of f-puzzles.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "dlx/base/text.h"
#include "sudoku/constraints/table.h"
#include "sudoku/forms/rules/names.h"
#include "sudoku/forms/setters/fpuzzles_extras.h"
#include "sudoku/forms/setters/fpuzzles_keys.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/forms/values/places.h"

namespace gavotte::sudoku::forms {
namespace {

using internal::FpuzzlesName;

constexpr std::string_view kCellKeys =
    "value given region givenPencilMarks centerPencilMarks cornerPencilMarks "
    "candidates c highlight cArray highlightArray";
constexpr std::string_view kEntryKeys =
    "cell cells cloneCells lines value values direction outlineC fontC baseC";

const internal::RuleType* FindKey(std::string_view key) {
  for (internal::GetRuleType* const get : internal::kRuleTypes) {
    if (!key.empty() && get().signature().fpuzzles.key == key) return &get();
  }
  return nullptr;
}

// Remembers the first fault, so that each step needs no check.
class FpuzzlesReader {
 public:
  explicit FpuzzlesReader(const ReadOptions& options)
      : options_(options), extras_(options, puzzle_) {}

  absl::StatusOr<SetterPuzzle> Read(const Value& object) && {
    const Value* const grid = MemberOf(object, "grid");
    const Value* const size = MemberOf(object, "size");
    const int side = size != nullptr ? WholeNumberOf(*size).value_or(0) : 0;
    if (grid == nullptr || side < kMinSize || side > kMaxSize)
      return Fault("an f-puzzles puzzle needs a grid, and a size from ",
                   kMinSize, " to ", kMaxSize);
    puzzle_.Resize(side);
    key_ = "grid";
    ReadGrid(*grid);
    if (!status_.ok()) return status_;
    for (const Value& member : object) {
      key_ = member.key();
      ReadMember(member);
    }
    if (!status_.ok()) return status_;
    AddNegatives();
    extras_.Finish();
    return std::move(puzzle_);
  }

 private:
  template <typename... Words>
  void Fail(const Words&... words) {
    const std::string cause = absl::StrCat(words...);
    status_.Update(Fault(key_ == "grid" ? "the f-puzzles grid: " + cause
                                        : RefusalOf(key_, cause)));
  }

  int Number(const Value& value) {
    const std::optional<int> number = WholeNumberOf(value);
    if (!number) Fail(text::Quote(value.text()), " is not a number");
    return number.value_or(0);
  }

  DigitSet Digit(const Value& value) {
    const int digit = Number(value);
    if (digit >= 1 && digit <= puzzle_.size) return DigitBit(digit);
    Fail(digit, " is not one of its digits");
    return 0;
  }

  void ReadGrid(const Value& grid) {
    const int size = puzzle_.size;
    const Rules classic = *Rules::Create(size);

    std::vector<int> regions;
    bool moved = false;
    if (grid.size() != static_cast<size_t>(size))
      return Fail("it does not have ", size, " rows");
    for (const Value& row : grid) {
      if (row.size() != grid.size())
        return Fail("a row does not have ", size, " cells");
      for (const Value& cell : row) {
        const auto index = static_cast<Cell>(regions.size());
        if (!cell.is_object())
          return Fail(classic.CellName(index), " is not an object");
        ReadCell(cell, puzzle_.marks[index]);
        extras_.AddColours(classic.CellName(index), cell);
        const int usual = classic.board().region_of(index);
        const Value* const region = MemberOf(cell, "region");
        regions.push_back(region == nullptr   ? usual
                          : region->is_null() ? -1
                                              : Number(*region));
        moved |= regions.back() != usual;
      }
    }
    if (moved && !options_.rules) SetRegions(regions);
  }

  void ReadCell(const Value& cell, DigitSet& marks) {
    const Value* const given = MemberOf(cell, "given");
    const Value* const value = MemberOf(cell, "value");
    if (given != nullptr && !IsOff(*given) && value != nullptr &&
        !IsOff(*value))
      marks = Digit(*value);
    const Value* const allowed = MemberOf(cell, "givenPencilMarks");
    if (allowed == nullptr || allowed->size() == 0) return;
    DigitSet digits = 0;
    for (const Value& digit : *allowed) digits |= Digit(digit);
    marks &= digits;
  }

  // A cell may be in no region, and then the others are extra regions.
  void SetRegions(const std::vector<int>& regions) {
    const int size = puzzle_.size;
    std::map<int, std::vector<Place>> pieces;
    for (Cell cell = 0; cell < size * size; ++cell) {
      if (regions[cell] >= 0)
        pieces[regions[cell]].emplace_back(cell / size, cell % size);
    }
    for (const auto& [region, cells] : pieces) {
      if (std::ssize(cells) != size)
        return Fail("region ", region, " has ",
                    text::Plural(cells.size(), "cell"), ", not ", size);
    }
    std::erase_if(pieces, [](const auto& piece) {
      return piece.second.front().first == piece.second.back().first;
    });
    if (!pieces.empty() && std::ranges::min(regions) >= 0) {
      for (const int region : regions)
        puzzle_.rules.regions.push_back(absl::StrCat(region + 1));
      return;
    }
    puzzle_.rules.more.push_back({"no_boxes"});
    for (const auto& [region, cells] : pieces)
      puzzle_.rules.more.push_back({"extra_regions", cells});
  }

  void ReadMember(const Value& member) {
    const internal::RuleType* const type = FindKey(key_);
    if ((type == nullptr && !IsAmong(key_, "nonconsecutive negative")) ||
        IsIgnored(key_, options_)) {
      if (const std::string cause = extras_.AddMember(member); !cause.empty())
        Fail(cause);
      return;
    }
    if (options_.rules ||
        (member.is_container() ? member.size() == 0 : IsOff(member)))
      return;
    if (key_ == "nonconsecutive" && IsOn(member))
      return void(negatives_.insert("nonconsecutive"));
    if (key_ == "negative" && member.is_array()) {
      for (const Value& name : member) {
        if (!IsAmong(name.text(), "ratio difference xv"))
          Fail("unknown rule ", text::Quote(name.text()));
        negatives_.emplace(name.text());
      }
      return;
    }
    if (type == nullptr) return Fail("its value is not understood");
    if (type->signature().fpuzzles.syntax == FpuzzlesName::kSwitch)
      return IsOn(member) ? puzzle_.rules.more.push_back(
                                {std::string(type->signature().name)})
                          : Fail("it must be true or false");
    if (!member.is_array()) return Fail("it must be a list");
    for (const Value& entry : member) ReadEntry(*type, entry);
  }

  std::vector<Place> PlacesOf(const Value* value) {
    Places places;
    if (value == nullptr) Fail("an entry lacks its cells");
    for (const Value& part :
         value != nullptr ? value->parts() : std::span<const Value>()) {
      if (&part == value && part.is_array()) continue;
      if (!(part.text().starts_with('R') || part.text().starts_with('r')) ||
          !places.Add(part.text()))
        Fail(text::Quote(part.text()), " is not a cell");
    }
    return places.Resolve(puzzle_.size).value_or(std::vector<Place>());
  }

  // The cells that a little killer's arrow points along.
  std::vector<Place> DiagonalOf(const Value& entry) {
    const std::vector<Place> clue = PlacesOf(MemberOf(entry, "cell"));
    const Value* const direction = MemberOf(entry, "direction");
    std::vector<Place> places;
    if (clue.size() != 1 || direction == nullptr ||
        !IsAmong(direction->text(), "UL UR DL DR")) {
      Fail("an entry lacks its cells, or its cell and direction");
      return places;
    }
    for (auto [row, column] = clue[0];;) {
      row += direction->text()[0] == 'D' ? 1 : -1;
      column += direction->text()[1] == 'R' ? 1 : -1;
      if (std::min(row, column) < 0 || std::max(row, column) >= puzzle_.size)
        return places;
      places.emplace_back(row, column);
    }
  }

  // Returns whether the entry is a rule. A value that is blank or no number may
  // have its meaning in the prose.
  bool ReadValue(const internal::RuleType& type, const Value& entry,
                 Rule& rule) {
    const Value* const value = MemberOf(entry, "value");
    const std::string_view text =
        value == nullptr || value->is_null() ? "" : text::Trim(value->text());
    const FpuzzlesName& key = type.signature().fpuzzles;
    const bool is_cage = &type == &internal::Cages();
    const bool has_default = type.DefaultValue(puzzle_.size).has_value();
    rule.value = key.key == "xv" && IsAmong(text, "X x") ? 10
                 : key.key == "xv" && IsAmong(text, "V v")
                     ? 5
                     : WholeNumberIn(text);
    if (rule.value || (text.empty() && has_default)) return true;
    // A question mark is any sum or count.
    if (text != "?" || (has_default && !is_cage) || key.key == "xv")
      extras_.AddMark(key_, entry);
    return is_cage;
  }

  void ReadEntry(const internal::RuleType& type, const Value& entry) {
    const FpuzzlesName& key = type.signature().fpuzzles;
    if (!entry.is_object()) return Fail("an entry is not an object");
    for (const Value& member : entry) {
      if (!IsOff(member) && (!IsAmong(member.key(), kEntryKeys) ||
                             (member.key() == "value" && !key.has_value)))
        Fail("an entry has ", text::Quote(member.key()),
             ", which is not understood");
    }
    if (extras_.AddNote(entry)) return;
    Rule rule{std::string(type.signature().name)};
    if (key.has_value && !ReadValue(type, entry, rule)) return;
    if (key.syntax == FpuzzlesName::kLines)
      return ReadLines(entry, type, std::move(rule));
    rule.cells =
        key.key == "littlekillersum" && MemberOf(entry, "cells") == nullptr
            ? DiagonalOf(entry)
            : PlacesOf(MemberOf(
                  entry, key.syntax == FpuzzlesName::kCell ? "cell" : "cells"));
    if (key.key == "clone")
      rule.other_cells = PlacesOf(MemberOf(entry, "cloneCells"));
    if (const Value* const digits = MemberOf(entry, "values")) {
      for (const Value& digit : *digits) rule.values.push_back(Number(digit));
    }
    if (key.key == "quadruple" && rule.values.empty())
      return extras_.AddMark(key_, entry);
    if (key.syntax != FpuzzlesName::kEachCell)
      return puzzle_.rules.more.push_back(std::move(rule));
    for (const Place& place : rule.cells)
      puzzle_.rules.more.push_back({rule.type, {place}});
  }

  void ReadLines(const Value& entry, const internal::RuleType& type,
                 Rule rule) {
    const Value* const lines = MemberOf(entry, "lines");
    if (lines == nullptr || !lines->is_array())
      return Fail("an entry lacks its lines");
    if (lines->size() == 0) extras_.AddMark(key_, entry);
    for (const Value& line : *lines) {
      std::vector<Place> places = PlacesOf(&line);
      if (&type == &internal::Arrows() && !places.empty()) {
        // An arrow's line begins within its circle.
        rule.cells = PlacesOf(MemberOf(entry, "cells"));
        rule.other_cells.assign(places.begin() + 1, places.end());
      } else {
        // Where the order does not matter, a loop or a fork is drawn by passing
        // over a cell again.
        rule.cells.clear();
        for (const Place& place : places) {
          if (!type.signature().cells_differ ||
              std::ranges::count(rule.cells, place) == 0)
            rule.cells.push_back(place);
        }
      }
      puzzle_.rules.more.push_back(rule);
    }
  }

  // A negative rule bars the values that are in use, or else the usual one.
  void AddNegatives() {
    std::vector<Rule>& rules = puzzle_.rules.more;
    const auto values_of = [&](const char* name, const char* type, int usual) {
      std::set<int> values;
      if (!negatives_.contains(name)) return values;
      for (const Rule& rule : rules) {
        if (rule.type == type) values.insert(rule.value.value_or(usual));
      }
      return values.empty() ? std::set{usual} : values;
    };
    std::set<int> differences = values_of("difference", "difference_dots", 1);
    const std::set<int> ratios = values_of("ratio", "ratio_dots", 2);
    if (negatives_.contains("nonconsecutive")) differences.insert(1);
    const bool has_dots = std::ranges::any_of(
        rules, [](const Rule& rule) { return rule.type.ends_with("_dots"); });
    if (!has_dots && differences == std::set{1}) {
      rules.push_back({"non_consecutive"});
    } else if (!differences.empty()) {
      rules.push_back({.type = "negative_differences",
                       .values = {differences.begin(), differences.end()}});
    }
    if (!ratios.empty())
      rules.push_back({.type = "negative_ratios",
                       .values = {ratios.begin(), ratios.end()}});
    if (negatives_.contains("xv")) rules.push_back({"negative_xv"});
  }

  const ReadOptions& options_;
  SetterPuzzle puzzle_;
  FpuzzlesExtras extras_;
  std::string_view key_;  // The one that is being read.
  std::set<std::string> negatives_;
  absl::Status status_;
};

}  // namespace

// Other programs also save a size, and rows of objects with a value. In theirs
// every value may be a clue, so one of ours must show itself in some way.
bool IsFpuzzlesObject(const Value& value) {
  if (!value.is_object()) return false;
  const Value* const grid = MemberOf(value, "grid");
  if (grid == nullptr || !grid->is_array() || grid->size() == 0 ||
      !grid->front().is_array() || grid->front().size() == 0 ||
      !grid->front().front().is_object() || MemberOf(value, "size") == nullptr)
    return false;
  if (std::any_of(value.begin(), value.end(), [](const Value& member) {
        return FindKey(member.key()) != nullptr || member.key() == "ruleset";
      }))
    return true;
  bool has_values = false;
  bool has_givens = false;
  for (const Value& part : grid->parts().subspan(1)) {
    if (!part.key().empty() && !IsAmong(part.key(), kCellKeys)) return false;
    if (part.key() == "given" && IsOff(part)) return false;
    has_values |= part.key() == "value";
    has_givens |= part.key() == "given";
  }
  return has_givens || !has_values;
}

absl::StatusOr<SetterPuzzle> ReadFpuzzlesObject(const Value& object,
                                                const ReadOptions& options) {
  return FpuzzlesReader(options).Read(object);
}

}  // namespace gavotte::sudoku::forms

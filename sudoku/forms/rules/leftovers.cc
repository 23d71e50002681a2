#include "sudoku/forms/rules/leftovers.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/rows.h"
#include "sudoku/forms/rules/regions.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/places.h"

namespace gavotte::sudoku::forms {
namespace {

using Weight = Objection::Weight;

Objection Refusal(std::string cause) {
  return {Weight::kRefusal, std::move(cause)};
}

// Removes a match of `pattern` from the front of `text`. In it, '#' is a number
// of up to two digits, ' ' any spaces, and '(' and ')' also square brackets.
bool Consume(std::string_view& text, std::string_view pattern) {
  size_t at = 0;
  for (const char wanted : pattern) {
    const size_t from = at;
    const size_t most = wanted == ' ' ? text.size() : wanted == '#' ? 2 : 1;
    for (; at < text.size() && at - from < most; ++at) {
      const char c = text[at];
      if (wanted != (text::IsDigit(c) ? '#'
                     : c == '['       ? '('
                     : c == ']'       ? ')'
                                      : absl::ascii_tolower(c)))
        break;
    }
    if (at == from && wanted != ' ') return false;
  }
  text.remove_prefix(at);
  return true;
}

bool NamesTitle(std::string_view field) {
  const std::vector<std::string> words = WordsOf(field);
  return !words.empty() && IsAmong(words.back(), "title name");
}

struct Census {
  int cells = 0;
  int words = 0;
};

Census CountCellsAndWords(std::string_view text) {
  Census found;
  int pairs = 0;
  while (!text.empty()) {
    if (Consume(text, "r#c#")) {
      ++found.cells;
    } else if (Consume(text, "( # , # )")) {
      ++pairs;
    } else {
      found.words += absl::ascii_isalpha(text[0]) ? 1 : 0;
      const auto word =
          std::ranges::find_if_not(text, absl::ascii_isalnum) - text.begin();
      text.remove_prefix(std::max<size_t>(word, 1));
    }
  }
  // Among words, one pair is as likely a size.
  if (pairs > 1 || found.words == 0) found.cells += pairs;
  return found;
}

// 0 for a blank, and -1 for what is no digit of the record's grid.
int DigitIn(std::string_view cell, const Record& record) {
  const int symbol = cell.empty() ? 0 : record.symbols.DigitOf(cell);
  const int digit = symbol != 0     ? symbol
                    : IsBlank(cell) ? 0
                                    : WholeNumberIn(cell).value_or(-1);
  return digit <= record.puzzle.rules.size() ? std::max(digit, -1) : -1;
}

// Whether the cells only tell the clues from the blanks.
bool IsMaskOfClues(const Cells& cells, const Grid& clues) {
  std::optional<std::string_view> marks[2];
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    std::optional<std::string_view>& mark = marks[clues[cell] != 0 ? 1 : 0];
    if (mark.value_or(cells[cell]) != cells[cell]) return false;
    mark = cells[cell];
  }
  return true;
}

// Whether the cells are the puzzle with more or fewer digits filled in.
bool IsStageOfSolving(const Cells& cells, const Record& record) {
  const Grid& clues = record.puzzle.clues;
  Grid digits;
  size_t kept = 0;
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    const int digit = DigitIn(cells[cell], record);
    if (digit < 0) return false;
    digits.push_back(digit);
    kept += digit != 0 && digit == clues[cell] ? 1 : 0;
  }
  const size_t blanks =
      std::max(std::ranges::count(digits, 0), std::ranges::count(clues, 0));
  return kept > 0 ? kept + blanks == cells.size()
                  : IsSolution(record.puzzle, digits);
}

}  // namespace

void Raise(const Objection& objection, std::string_view field, Record& record) {
  if (record.malformed()) return;
  if (objection.weight == Weight::kRefusal)
    record.error = RefusalOf(field, objection.cause);
  if (objection.weight == Weight::kProse)
    AddUnread(field, UnreadPart::Kind::kProse, record.unread);
}

bool IsListOfCells(std::string_view text) {
  const Census found = CountCellsAndWords(text);
  return found.cells >= std::max(found.words, 1);
}

Objection Leftovers::ToField(std::string_view name, const Value& value) const {
  if (options_.rules || value.is_null() || IsIgnored(name, options_) ||
      std::ranges::count(understood_, &value) > 0)
    return {};
  // A switch says what its name does.
  if (!value.is_container() && IsOn(value))
    return MentionsVariant(name) && !IsAboutSolving(name) ? ToTitle(name)
                                                          : Objection();
  if (value.is_number()) return {};
  const bool is_title = value.is_string() && Remembered<NamesTitle>(name);
  const Objection found =
      is_title ? ToTitle(value.text()) : ToValue(value, /*in_list=*/false);
  return found.is_to_words && IsAboutSolving(name) ? Objection() : found;
}

Objection Leftovers::ToTitle(std::string_view title) const {
  constexpr size_t kLongestTitle = 80;
  return options_.rules ? Objection()
                        : ToText(title, title.size() <= kLongestTitle);
}

Objection Leftovers::ToValue(const Value& value, bool in_list) const {
  if (value.text().starts_with('[') || value.text().starts_with('{')) {
    if (JsonTape tape; &tape.Unpack(value) != &value)
      return ToValue(*tape.root(), in_list);
  }
  if (Cells cells; HasEntryForEachCell(value, cells)) return ToGrid(cells);
  if (!value.is_container()) return ToText(value.text(), /*is_title=*/false);
  if (ListsCells(value, in_list))
    return Refusal("it lists cells, and may be a rule that is not known");
  Objection worst;
  for (const Value& inner : value) {
    if (IsIgnored(inner.key(), options_) ||
        std::ranges::count(understood_, &inner) > 0)
      continue;
    Objection found = value.is_object() && !in_list
                          ? ToField(inner.key(), inner)
                          : ToValue(inner, /*in_list=*/true);
    if (found && !found.is_to_words) return found;
    if (found.weight > worst.weight) worst = std::move(found);
  }
  return worst;
}

Objection Leftovers::ToText(std::string_view text, bool is_title) const {
  const Census found = CountCellsAndWords(text);
  if (found.cells >= std::max(found.words, 1))
    return Refusal("it names cells, and may be a rule that is not known");
  Objection worst{found.cells > 0 ? Weight::kProse : Weight::kNone, "",
                  found.cells > 0};
  if (found.words == 0 || !MentionsVariant(text)) return worst;
  // A puzzle with rules of its own may well have that variant in other words.
  const bool is_classic =
      record_ == nullptr || record_->puzzle.rules.is_classic();
  for (const Mention& variant : ReadVariantWords(text).variants) {
    if (!is_classic && (variant.rule == RuleName::kUnsupported ||
                        HasRule(record_->puzzle.rules.options(), variant)))
      continue;
    if (is_classic && is_title && variant.is_certain)
      return {Weight::kRefusal,
              absl::StrCat(text::Quote(text),
                           " names a variant, but the puzzle has no such rule; "
                           "--rules gives one"),
              true};
    worst = {Weight::kProse, "", true};
  }
  return worst;
}

Objection Leftovers::ToGrid(const Cells& cells) const {
  if (std::ranges::count(cells, cells[0]) == std::ssize(cells)) return {};
  const bool is_map = IsMap(cells);
  if (record_ != nullptr) {
    const Puzzle& puzzle = record_->puzzle;
    // The user who chooses the puzzle knows of the other grids.
    const bool is_passed_over =
        !options_.puzzle_field.empty() &&
        std::ranges::count_if(cells, [&](std::string_view cell) {
          return DigitIn(cell, *record_) > 1;
        }) > 0;
    if (IsMaskOfClues(cells, puzzle.clues) ||
        (is_map ? AreBoxes({cells.begin(), cells.end()}, puzzle.rules)
                : is_passed_over || IsStageOfSolving(cells, *record_)))
      return {};
  }
  return Refusal(
      is_map ? "it is a map of regions or cages, which is not understood"
             : "it is a second grid, which is not understood");
}

bool Leftovers::HasEntryForEachCell(const Value& value, Cells& cells) const {
  const size_t least =
      record_ != nullptr ? record_->puzzle.clues.size() : kMinSize * kMinSize;
  const size_t most = static_cast<size_t>(size()) * size();
  // Room for separators and a frame.
  constexpr size_t kMostPerCell = 12;
  if (value.is_object() ||
      std::max(value.text().size(), value.parts().size()) > kMostPerCell * most)
    return false;
  const bool has_rows_of_text = value.size() > 0 && value.size() <= kMaxSize &&
                                value.front().text().size() >= value.size();
  if (!value.is_array() && value.text().size() >= least)
    cells = SplitGrid(value.text()).cells;
  for (const Value& part : value.parts().subspan(1)) {
    if (part.is_object()) return false;
    const Cells more = has_rows_of_text
                           ? SplitCells(part.text()).cells
                           : Cells(part.is_array() ? 0 : 1, part.text());
    cells.insert(cells.end(), more.begin(), more.end());
  }
  if (cells.size() < least || cells.size() > most || SideOf(cells.size()) == 0)
    return false;
  // Text of that length may be a sentence or a hash.
  return (value.is_array() && !has_rows_of_text) || IsMap(cells) ||
         std::ranges::all_of(cells, [&](std::string_view cell) {
           return record_ != nullptr ? DigitIn(cell, *record_) >= 0
                                     : IsBlank(cell) || WholeNumberIn(cell);
         });
}

// `in_list` says that the value is, or is within, one of several alike. Alone,
// a few small numbers or a row and a column are more likely a size.
bool Leftovers::ListsCells(const Value& value, bool in_list) const {
  const auto names_cell = [&](std::string_view text) {
    Places place;
    return place.Add(text) && !place.has_indices() &&
           place.LeastSize() <= size() + 1;
  };
  const auto count = [&](auto test) {
    return std::ranges::count_if(value, test);
  };
  if (in_list && (IsListOfSmallNumbers(value) ||
                  (value.is_object() && Places().Add(value))))
    return true;
  if (value.is_object())
    return count([&](const Value& member) {
             return IsListOfCells(member.key());
           }) > 0 ||
           count([&](const Value& member) {
             return names_cell(member.key());
           }) > std::max<std::ptrdiff_t>(1, std::ssize(value) - 1) ||
           count([&](const Value& member) {
             return IsListOfSmallNumbers(member) &&
                    std::ranges::count(understood_, &member) == 0;
           }) > 1;
  const int gaps = (record_ != nullptr ? size() : kMinSize) - 1;
  const auto is_row = [&](const Value& row) {
    return row.is_array() && std::ssize(row) >= gaps;
  };
  // The last are marks between the cells, with a row or a column fewer.
  return count([&](const Value& entry) { return names_cell(entry.text()); }) >
             std::max<std::ptrdiff_t>(1, std::ssize(value) - 1) ||
         (count(is_row) >= gaps && !IsOff(value));
}

bool Leftovers::IsListOfSmallNumbers(const Value& value) const {
  return value.is_array() && value.size() > 1 &&
         std::ranges::all_of(value, [&](const Value& entry) {
           const int number = WholeNumberOf(entry).value_or(-1);
           return number >= 0 && number <= size() * size();
         });
}

}  // namespace gavotte::sudoku::forms

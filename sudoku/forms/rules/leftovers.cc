#include "sudoku/forms/rules/leftovers.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/rows.h"
#include "sudoku/forms/rules/regions.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/forms/values/cell_census.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/places.h"

namespace gavotte::sudoku::forms {
namespace {

using Weight = Objection::Weight;

constexpr int kShortestSentence = 5;

Objection Refusal(std::string cause) {
  return {Weight::kRefusal, std::move(cause)};
}

// Whether a sentence asks something of the digits, beyond the classic rules.
bool StatesRule(std::string_view sentence) {
  const auto has = [words = WordsOf(sentence)](std::string_view stems) {
    return std::ranges::any_of(words, [&](const std::string& word) {
      return IsAmong(StemOf(word), stems);
    });
  };
  return has("digit cell") && has("must cannot never differ") &&
         ReadVariantWords(sentence).has_unknown;
}

bool IsIdle(std::string_view text) {
  const CellCensus found = TakeCellCensus(text);
  return found.cells == 0 && found.words < kShortestSentence &&
         !text.starts_with('[') && !text.starts_with('{') &&
         !MentionsVariant(text);
}

bool NamesTitle(std::string_view field) {
  const std::vector<std::string> words = WordsOf(field);
  return !words.empty() && IsAmong(words.back(), "title name");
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

Objection Leftovers::ToField(std::string_view name, const Value& value) const {
  if (options_.rules || value.is_null() || IsIgnored(name, options_) ||
      std::ranges::count(understood_, &value) > 0)
    return {};
  // A switch says what its name does.
  if (!value.is_container() && IsOn(value))
    return MentionsVariant(name) && !IsAboutSolving(name) ? ToTitle(name)
                                                          : Objection();
  if (value.is_number() || (value.is_string() && IsPlainlyIdle(value.text())))
    return {};
  const bool is_title = value.is_string() && Remembered<NamesTitle>(name);
  const Objection found =
      is_title ? ToTitle(value.text()) : ToValue(value, /*in_list=*/false);
  return found.is_doubtful && IsAboutSolving(name) ? Objection() : found;
}

// The quick way for the ids, dates and grades that most records have.
bool Leftovers::IsPlainlyIdle(std::string_view text) const {
  return record_ != nullptr && text.size() < record_->puzzle.clues.size() &&
         HoldsOfShape<IsIdle>(text);
}

Objection Leftovers::ToTitle(std::string_view title) const {
  constexpr size_t kLongestTitle = 80;
  return options_.rules || HoldsOfShape<IsIdle>(title)
             ? Objection()
             : ToText(title, title.size() <= kLongestTitle);
}

Objection Leftovers::ToValue(const Value& value, bool in_list) const {
  if (value.is_string() && IsPlainlyIdle(value.text())) return {};
  if (value.text().starts_with('[') || value.text().starts_with('{')) {
    if (JsonTape tape; &tape.Unpack(value) != &value)
      return ToValue(*tape.root(), in_list);
  }
  if (Cells cells; HasEntryForEachCell(value, cells)) return ToGrid(cells);
  if (!value.is_container()) return ToText(value.text(), /*is_title=*/false);
  constexpr char kListsCells[] =
      "it lists cells, and may be a rule that is not known";
  if (ListsCells(value) || (in_list && MayBeCells(value)))
    return Refusal(kListsCells);
  // Alone, a few numbers or a row and a column are more likely a size.
  const auto may_be_cells = [&](const Value& member) {
    return MayBeCells(member) && std::ranges::count(understood_, &member) == 0;
  };
  if (value.is_object() && std::ranges::count_if(value, may_be_cells) > 1)
    return {Weight::kRefusal, kListsCells, true};
  Objection worst;
  for (const Value& inner : value) {
    if (IsIgnored(inner.key(), options_) ||
        std::ranges::count(understood_, &inner) > 0)
      continue;
    Objection found = value.is_object() && !in_list
                          ? ToField(inner.key(), inner)
                          : ToValue(inner, /*in_list=*/true);
    if (found && !found.is_doubtful) return found;
    if (found.weight > worst.weight) worst = std::move(found);
  }
  return worst;
}

Objection Leftovers::ToText(std::string_view text, bool is_title) const {
  const CellCensus found = TakeCellCensus(text);
  if (found.is_list())
    return Refusal("it names cells, and may be a rule that is not known");

  const bool is_sentence = found.words >= kShortestSentence;
  const Objection prose{Weight::kProse, "", true};
  Objection worst =
      found.cells > 0 || (is_sentence && Remembered<StatesRule>(text))
          ? prose
          : Objection();
  if (found.words == 0 || !MentionsVariant(text)) return worst;
  // A puzzle with rules of its own may well have that variant in other words.
  const bool is_classic =
      record_ == nullptr || record_->puzzle.rules.is_classic();
  const VariantWords words = ReadVariantWords(text);
  for (const Mention& variant : words.variants) {
    if (!is_classic && (variant.rule == RuleName::kUnsupported ||
                        HasRule(record_->puzzle.rules.options(), variant)))
      continue;
    if (is_classic && variant.is_certain && (is_title || !words.has_unknown))
      return {Weight::kRefusal,
              absl::StrCat(text::Quote(text),
                           " names a variant, but the puzzle has no such rule; "
                           "`rules` gives one"),
              true};
    if (variant.is_certain || is_title || is_sentence || !words.has_unknown)
      worst = prose;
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
  if (record_ != nullptr ? cells.size() != least
                         : cells.size() > most || SideOf(cells.size()) == 0)
    return false;
  // Text of that length may be a sentence or a hash.
  return (value.is_array() && !has_rows_of_text) || IsMap(cells) ||
         4 * std::ranges::count_if(cells, IsBlankMark) > std::ssize(cells) ||
         std::ranges::all_of(cells, [&](std::string_view cell) {
           return record_ != nullptr ? DigitIn(cell, *record_) >= 0
                                     : IsBlank(cell) || WholeNumberIn(cell);
         });
}

bool Leftovers::ListsCells(const Value& value) const {
  const auto name_of = value.is_object() ? &Value::key : &Value::text;
  const auto names_cell = [&](std::string_view text) {
    Places place;
    return place.Add(text) && !place.has_indices() &&
           place.LeastSize() <= size() + 1;
  };
  const auto is_cell_key = [](const Value& member) {
    return TakeCellCensus(member.key()).is_list();
  };
  // Marks between the cells have a row or a column fewer.
  const int gaps = (record_ != nullptr ? size() : kMinSize) - 1;
  const auto is_row = [&](const Value& row) {
    return row.is_array() && std::ssize(row) >= gaps;
  };
  return (value.size() > 1 &&
          std::ranges::all_of(value, names_cell, name_of)) ||
         std::ranges::any_of(value, is_cell_key) ||
         (value.is_array() && std::ranges::count_if(value, is_row) >= gaps &&
          !IsOff(value));
}

// A row and a column, a few cells by their numbers, or a clue for each row.
bool Leftovers::MayBeCells(const Value& value) const {
  const auto is_below = [](const Value& number, int limit) {
    return WholeNumberOf(number).value_or(-1) >= 0 &&
           *WholeNumberOf(number) <= limit;
  };
  if (value.is_object()) {
    const auto has = [&](std::string_view stems, int limit) {
      return std::ranges::any_of(value, [&](const Value& member) {
        return is_below(member, limit) &&
               std::ranges::any_of(WordsOf(member.key()),
                                   [&](const std::string& word) {
                                     return IsAmong(word, stems);
                                   });
      });
    };
    return (has("row r y", size() + 1) && has("col column c x", size() + 1)) ||
           has("cell", size() * size());
  }
  const auto numbers = std::ranges::count_if(value, [&](const Value& entry) {
    return is_below(entry, size() * size());
  });
  if (value.size() == 2 &&
      value.front().text() == std::next(value.begin())->text())
    return is_below(value.front(), size());
  return numbers > 1 && (numbers == std::ssize(value) ||
                         std::ssize(value) == size() || record_ == nullptr);
}

}  // namespace gavotte::sudoku::forms

#include "sudoku/import/shapes/grid_values.h"

#include <algorithm>
#include <array>

#include "sudoku/forms/rules/regions.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/import/shapes/links.h"
#include "sudoku/import/shapes/shape.h"

namespace gavotte::sudoku::forms::importer {
namespace {

void ReadLink(std::string_view text, GridDecoder& decoder, Record& record) {
  const LinkParts parts = SplitLink(text);
  if (parts.grid.empty()) {
    record.error = WhyLinkIsNotRead(text);
    return;
  }
  decoder.ReadPuzzle(parts.grid, record);
  const bool names_rules =
      MentionsVariant(text) || (text.find("variant=") != text.npos &&
                                text.find("variant=classic") == text.npos);
  if ((names_rules || parts.is_packed) && !decoder.options().rules) {
    record.error =
        "the link seems to have rules of its own, which are not read; give "
        "them with `rules`";
  } else if (!parts.other_grid.empty()) {
    GridDecoder::ReadClaim(parts.other_grid, record);
    if (!record.malformed() &&
        !IsSolution({record.puzzle.rules, Grid(record.claimed.size())},
                    record.claimed))
      record.error =
          "the link has a second grid, which is no solution and is not "
          "understood";
  }
}

}  // namespace

void ReadPuzzleValue(const Value& value, int size, GridDecoder& decoder,
                     Record& record) {
  if (std::array<char, 81> room;
      decoder.ReadPlainPuzzle(PlainCellsOf(value, room), record)) {
    if (value.size() == 9) record.layout = Layout::kSpacedRows;
  } else if (IsFpuzzlesObject(value)) {
    decoder.ReadSetterPuzzle(ReadFpuzzlesObject(value, decoder.options()),
                             record);
  } else if (IsSetterPuzzle(value)) {
    decoder.ReadPuzzle(value.text(), record);
  } else if (IsLink(value.text())) {
    ReadLink(value.text(), decoder, record);
  } else if (decoder.expects_board()) {
    decoder.ReadOnBoard(PictureOf(value), 0, record);
  } else {
    decoder.ReadPuzzle(SplitValue(value, size), record);
    if (record.malformed())
      decoder.TryOverlappingGrids(PictureOf(value), record);
  }
}

void ReadClaimValue(const Value& value, GridDecoder& decoder, Record& record) {
  if (std::array<char, 81> room; !PlainCellsOf(value, room).empty())
    return GridDecoder::ReadClaim(PlainCellsOf(value, room), record);
  // A table has these for a missing value.
  if (value.is_null() ||
      IsAmong(value.text(), "NaN nan NA N/A n/a #N/A null NULL"))
    return;
  if (!value.is_container())
    return GridDecoder::ReadClaim(value.text(), record);
  if (HasOtherBoard(record) && value.is_array())
    return GridDecoder::ReadClaim(PictureOf(value), record);
  if (IsGrid(value))
    return GridDecoder::ReadClaim(SplitValue(value, record.puzzle.rules.size()),
                                  record);
  const auto grid = std::find_if(
      value.parts().begin() + 1, value.parts().end(), [&](const Value& part) {
        return ShapeOf(part, decoder) != Shape::kNone;
      });
  if (grid != value.parts().end()) ReadClaimValue(*grid, decoder, record);
}

bool ReadSecondGrid(const Value& value, GridDecoder& decoder, Record& record) {
  ReadClaimValue(value, decoder, record);
  if (record.malformed() || HasOtherBoard(record) ||
      std::ranges::adjacent_find(record.claimed) == record.claimed.end())
    return true;
  const Cells cells = SplitValue(value).cells;
  if (!IsMap(cells)) return true;
  record.has_claim = false;
  RuleOptions rules = record.puzzle.rules.options();
  const bool has_regions =
      !std::exchange(rules.regions, {cells.begin(), cells.end()}).empty();
  if (AreBoxes(rules.regions, record.puzzle.rules) || decoder.options().rules)
    return false;
  if (has_regions || !AreRegions(rules.regions, record.puzzle.rules.size()))
    record.error =
        "its second grid is a map of regions or cages, which is not "
        "understood; `rules` gives them";
  decoder.ApplyRules(rules, record);
  return false;
}

}  // namespace gavotte::sudoku::forms::importer

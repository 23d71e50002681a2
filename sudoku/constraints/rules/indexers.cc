// A cell whose digit says where, in one of its houses, its own place's number
// stands. A column indexer at (r, c) with the digit v puts c at (r, v).
//
// A numbered room is alike: the first digit of its line says where the clue's
// digit stands.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/marks.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

// `line` repeats no digit, so it goes both ways.
void AddIndexing(Cell index, const std::vector<Cell>& line, int wanted,
                 Model& model) {
  model.Restrict(index, [&](int place) {
    return place >= 1 && place <= std::ssize(line);
  });
  for (int place = 1; place <= std::ssize(line); ++place) {
    model.AddPair(index, line[place - 1], [&](int pointed, int digit) {
      return (pointed == place) == (digit == wanted);
    });
  }
}

// -1 if there is no such place.
int ValueAt(int place, const std::vector<Cell>& line, const Values& grid) {
  return place >= 1 && place <= std::ssize(line) ? grid[line[place - 1]] : -1;
}

struct IndexerNames {
  std::string_view name, noun;
  Tint tint;
  std::string_view words;
  FpuzzlesName fpuzzles;
  std::string_view iss_mark;
  int maker;
};
enum Indexed : uint8_t { kIndexedRows, kIndexedColumns, kIndexedBoxes };
constexpr IndexerNames kIndexers[] = {
    {"row_indexers",
     "row indexer",
     kRowIndexerTint,
     "A blue cell's digit is the row, in its column, that holds the number of "
     "its own row.",
     {"rowindexer", FpuzzlesName::kEachCell, "#7CC7FA"},
     "R",
     600},
    {"column_indexers",
     "column indexer",
     kColumnIndexerTint,
     "A red cell's digit is the column, in its row, that holds the number of "
     "its own column.",
     {"columnindexer", FpuzzlesName::kEachCell, "#FA7C7C"},
     "C",
     601},
    {"box_indexers",
     "box indexer",
     kBoxIndexerTint,
     "A green cell's digit is the place, in its box, that holds the number of "
     "its own place.",
     {"boxindexer", FpuzzlesName::kEachCell, "#7CFA7C"},
     "",
     -1}};

class IndexerType final : public RuleType {
 public:
  explicit IndexerType(Indexed indexed)
      : RuleType({.name = kIndexers[indexed].name,
                  .noun = kIndexers[indexed].noun,
                  .form = Form::kEachCell,
                  .fpuzzles = kIndexers[indexed].fpuzzles,
                  .iss = {{indexed == kIndexedBoxes ? "" : "Indexing",
                           IssName::kEachCell,
                           {},
                           kIndexers[indexed].iss_mark}},
                  .maker = {kIndexers[indexed].maker, MakerName::kEachCell}}),
        indexed_(indexed) {}

  std::string FindFault(const Instance& rule) const override {
    if (indexed_ == kIndexedBoxes && !rule.board->has_regions())
      return "the grid has no boxes";
    return HousesOf(rule).size() == 1
               ? ""
               : "its cell must lie in just one such house";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    const std::vector<Cell> house = HousesOf(rule)[0];
    const int own = ValueAt(grid[rule.cells[0]], house, grid);
    return own >= 1 && own <= std::ssize(house) &&
           house[own - 1] == rule.cells[0];
  }

  void Lower(const Instance& rule, Model& model) const override {
    const std::vector<Cell> house = HousesOf(rule)[0];
    const auto own = std::ranges::find(house, rule.cells[0]) - house.begin();
    AddIndexing(rule.cells[0], house, static_cast<int>(own) + 1, model);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return std::string(kIndexers[indexed_].words);
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    const Tint& tint = kIndexers[indexed_].tint;
    canvas.Shade(rule.cells, tint.colour);
    for (const Point cell : PointsOf(rule))
      LetterCell(cell, tint.letter, canvas);
  }

 private:
  std::vector<std::vector<Cell>> HousesOf(const Instance& rule) const {
    const House::Kind other =
        indexed_ == kIndexedRows ? House::Kind::kRow : House::Kind::kColumn;
    std::vector<std::vector<Cell>> houses;
    for (const House& house : indexed_ == kIndexedBoxes ? rule.board->regions()
                                                        : rule.board->lines()) {
      if (house.kind != other &&
          std::ranges::count(house.cells, rule.cells[0]) > 0)
        houses.push_back(house.cells);
    }
    return houses;
  }

  Indexed indexed_;
};

class NumberedRoomType final : public RuleType {
 public:
  NumberedRoomType()
      : RuleType({.name = "numbered_rooms",
                  .noun = "numbered room",
                  .form = Form::kOutside,
                  .cells_key = "from",
                  .value_key = "digit",
                  .iss = {{"NumberedRoom", IssName::kLineAndBothEnds}},
                  .maker = {504, MakerName::kOutside}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    return ValueAt(grid[rule.cells[0]], rule.cells, grid) == rule.value;
  }

  void Lower(const Instance& rule, Model& model) const override {
    AddIndexing(rule.cells[0], rule.cells, rule.value, model);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "A number after R is the Nth digit of its line, where N is the "
           "first.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Text(OutsidePoint(rule), absl::StrCat("R", rule.value), 0.4, kBlack);
  }
};

}  // namespace

const RuleType& RowIndexers() { return TheOne<IndexerType, kIndexedRows>(); }
const RuleType& ColumnIndexers() {
  return TheOne<IndexerType, kIndexedColumns>();
}
const RuleType& BoxIndexers() { return TheOne<IndexerType, kIndexedBoxes>(); }
const RuleType& NumberedRooms() { return TheOne<NumberedRoomType>(); }

}  // namespace gavotte::sudoku::internal

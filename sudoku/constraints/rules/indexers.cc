// A cell whose digit says where, in one of its houses, its own place's number
// stands. A column indexer at (r, c) with the digit v puts c at (r, v).

#include <algorithm>

#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

struct IndexerNames {
  std::string_view name, noun, tint, words;
};
enum Indexed : uint8_t { kIndexedRows, kIndexedColumns, kIndexedBoxes };
constexpr IndexerNames kIndexers[] = {
    {"row_indexers", "row indexer", "#b9e0f7",
     "A blue cell's digit is the row, in its column, that holds the number of "
     "its own row."},
    {"column_indexers", "column indexer", "#f8c4c4",
     "A red cell's digit is the column, in its row, that holds the number of "
     "its own column."},
    {"box_indexers", "box indexer", "#c3ebc0",
     "A green cell's digit is the place, in its box, that holds the number of "
     "its own place."}};

class IndexerType final : public RuleType {
 public:
  explicit IndexerType(Indexed indexed)
      : RuleType({.name = kIndexers[indexed].name,
                  .noun = kIndexers[indexed].noun,
                  .form = Form::kEachCell}),
        indexed_(indexed) {}

  std::string FindFault(const Instance& rule) const override {
    return indexed_ == kIndexedBoxes && !rule.board->has_regions
               ? "the grid has no boxes"
               : "";
  }

  bool Holds(const Instance& rule, const Grid& grid) const override {
    const std::vector<Cell> house = HouseOf(rule);
    return house[grid[house[grid[rule.cells[0]] - 1]] - 1] == rule.cells[0];
  }

  void Lower(const Instance& rule, Model& model) const override {
    const std::vector<Cell> house = HouseOf(rule);
    const auto own =
        std::ranges::find(house, rule.cells[0]) - house.begin() + 1;
    // The house has that number only once, so it goes both ways.
    for (int place = 1; place <= rule.size(); ++place) {
      model.AddPair(rule.cells[0], house[place - 1], [&](int index, int digit) {
        return (index == place) == (digit == own);
      });
    }
  }

  std::string Words(const Instance& /*rule*/) const override {
    return std::string(kIndexers[indexed_].words);
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    canvas.Shade(rule.cells, kIndexers[indexed_].tint);
  }

 private:
  std::vector<Cell> HouseOf(const Instance& rule) const {
    const Cell cell = rule.cells[0];
    const int size = rule.size();
    if (indexed_ == kIndexedBoxes)
      return rule.board->regions[rule.board->region_of[cell]];
    std::vector<Cell> house(size);
    for (int i = 0; i < size; ++i)
      house[i] = indexed_ == kIndexedRows ? i * size + cell % size
                                          : cell - cell % size + i;
    return house;
  }

  Indexed indexed_;
};

}  // namespace

const RuleType& RowIndexers() { return TheOne<IndexerType, kIndexedRows>(); }
const RuleType& ColumnIndexers() {
  return TheOne<IndexerType, kIndexedColumns>();
}
const RuleType& BoxIndexers() { return TheOne<IndexerType, kIndexedBoxes>(); }

}  // namespace gavotte::sudoku::internal

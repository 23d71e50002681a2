// What a type of rule must provide. Each is one file in rules/, and a row in
// table.h; docs/extending.md has the recipe.

#ifndef SUDOKU_CONSTRAINTS_RULE_TYPE_H_
#define SUDOKU_CONSTRAINTS_RULE_TYPE_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku/constraints/canvas.h"
#include "sudoku/constraints/model.h"
#include "sudoku/constraints/traits.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::internal {

using Place = std::pair<int, int>;  // A row and a column, from 0.
// Such as "r1c2". It may be off the grid.
std::string PlaceName(Place place);

class RuleType;
struct Instance;

// The grid that rules lie on.
struct Board {
  Point PointOf(Cell cell) const {
    const int row = cell / size;
    return {static_cast<double>(cell % size), static_cast<double>(row)};
  }
  // The cells above, to the left, to the right and below.
  std::vector<Cell> NeighboursOf(Cell cell) const;
  // Each two cells that share a side, once.
  std::vector<std::pair<Cell, Cell>> NeighbourPairs() const;
  // The other rules of the puzzle, for those that depend on them.
  std::vector<const Instance*> RulesOf(const RuleType& type) const;

  int size = 0;
  int box_rows = 0;
  int box_columns = 0;
  // Whether `regions` are houses, and more than the rows or columns again.
  bool has_regions = false;
  // The boxes or jigsaw pieces, each in reading order.
  std::vector<std::vector<Cell>> regions;
  std::vector<int> region_of;
  const std::vector<Instance>* instances = nullptr;
};

// One rule, on its board.
struct Instance {
  int size() const { return board->size; }
  std::vector<int> DigitsOf(const Grid& grid) const;  // Those of `cells`.
  std::vector<Point> Points() const;                  // Likewise.

  const RuleType* type = nullptr;
  const Board* board = nullptr;
  int number = 0;  // From 1, among those of its type.
  // For a clue beside the grid, the cells of its line from there inwards.
  std::vector<Cell> cells;
  std::vector<Cell> other_cells;
  int value = 0;
  std::vector<int> values;
};

// How a type's rules stand under its key in JSON.
enum class Form : uint8_t {
  kSwitch,    // true
  kNumbers,   // [1, 2], which are the `values` of one rule.
  kEachCell,  // ["r1c1", "r5c5"], with a rule for each cell.
  kList,      // [{"cells": [...], ...}]; just the cells if it needs no more.
  kOutside,   // [{"from": "r0c3", ...}], where that is the rule's one cell.
};

inline constexpr int kManyCells = kMaxSize * kMaxSize;
// Far beyond any real clue, and far from overflow.
inline constexpr int kGreatestValue = 1'000'000;

// A type's names and arguments. An argument with an empty key is not taken.
struct Signature {
  std::string_view name;  // Its key in JSON.
  std::string_view noun;  // For one of them.
  // Other names that people use, in lower case, with no marks and no plural.
  std::string_view spellings;
  RuleKind kind = RuleKind::kValues;
  Form form = Form::kList;

  std::string_view cells_key = "cells";
  int fewest_cells = 2;
  int most_cells = kManyCells;
  bool cells_differ = false;  // Whether none may be listed twice.
  std::string_view other_cells_key;
  std::string_view value_key;
  int least_value = 0;
  std::string_view values_key;
  // Whether its mark tells a solver the rule, so that no words are needed.
  bool speaks_for_itself = false;
};

class RuleType {
 public:
  explicit RuleType(const Signature& signature) : signature_(signature) {}
  virtual ~RuleType() = default;

  const Signature& signature() const { return signature_; }

  // The value of a rule that gives none. Without one, the value is required.
  virtual std::optional<int> DefaultValue(int /*size*/) const {
    return std::nullopt;
  }
  // What is wrong with a rule that fits the signature, or empty.
  virtual std::string FindFault(const Instance& /*rule*/) const { return ""; }

  // The rule's meaning: a plain test of a grid that has each digit once in each
  // row and column. It shares no logic with `Lower`, which is tested against
  // it.
  virtual bool Holds(const Instance& rule, const Grid& grid) const = 0;
  virtual void Lower(const Instance& rule, Model& model) const = 0;

  // A sentence for a solver, which names the mark and not the cells.
  virtual std::string Words(const Instance& rule) const = 0;
  virtual void Draw(const Instance& /*rule*/, Canvas& /*canvas*/) const {}

 private:
  Signature signature_;
};

// The one object of a type.
template <typename Type, auto... kArguments>
const RuleType& TheOne() {
  static const auto* const type = new Type(kArguments...);
  return *type;
}

// For plain tests.
int SumOf(std::span<const Cell> cells, const Grid& grid);
bool AllDiffer(std::span<const Cell> cells, const Grid& grid);

// Marks that several rules share.

inline constexpr double kLineWidth = 0.2;
// A line along the cells, or a spot if there is one.
void DrawLine(const Instance& rule, Canvas& canvas, std::string_view colour,
              double width = kLineWidth);
// Rings around the first and the last cell.
void DrawEndRings(const Instance& rule, Canvas& canvas,
                  std::string_view colour);
// The two strokes of an arrow's head. `direction` may have any length.
void DrawHead(Canvas::Layer layer, Point tip, Point direction, double length,
              Pen pen, Canvas& canvas);
// Returns the point between a rule's two cells. Unless they are neighbours, it
// also draws a thin line between them.
Point JoinCells(const Instance& rule, Canvas& canvas);
// Where a clue beside the grid goes. Those of one line stand in a row.
Point OutsidePoint(const Instance& rule);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_RULE_TYPE_H_

// Cells as people name them: "r1c2", "A2", [0, 1], {"row": 0, "col": 1}, "1,2"
// or 1.

#ifndef SUDOKU_FORMS_VALUES_PLACES_H_
#define SUDOKU_FORMS_VALUES_PLACES_H_

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms {

// The cells of a region or a rule: the value itself, or the member with a name
// such as "cells". Null unless that is a list.
const Value* CellListOf(const Value& group);

// Numbers may count from 0 or from 1. That shows only in a whole set of them,
// so they are gathered first.
class Places {
 public:
  // These return false for what names no cell. An object may have other
  // members.
  bool Add(const Value& value);
  bool Add(std::string_view text);
  void AddPair(int row, int column) {
    places_.push_back({Kind::kPair, row, column});
  }

  size_t size() const { return places_.size(); }

  bool has_indices() const;

  // The least size of a grid that has them all, in so far as that can be told.
  int LeastSize() const;

  // Rows and columns from 0, which may lie off the grid. It fails if both ways
  // to count fit, unless `from_zero` settles that.
  absl::StatusOr<std::vector<std::pair<int, int>>> Resolve(
      int size, bool from_zero = false) const;

 private:
  enum class Kind : uint8_t { kNamed, kPair, kIndex };
  struct Place {
    Kind kind;
    int row;  // Or the index.
    int column;
  };

  bool HasZero() const;

  std::vector<Place> places_;
};

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_VALUES_PLACES_H_

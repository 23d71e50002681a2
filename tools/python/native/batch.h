// The puzzles of one call, in a form that threads can read without the GIL.

#ifndef TOOLS_PYTHON_NATIVE_BATCH_H_
#define TOOLS_PYTHON_NATIVE_BATCH_H_

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "sudoku/batch.h"
#include "tools/python/native/record.h"

namespace gavotte::python {

// Immutable. Later changes to the list or the array do not reach it.
class Batch {
 public:
  // Each is text, bytes with one value per cell, or a record.
  Batch(const py::list& puzzles, sudoku::ReadOptions options);
  // A contiguous array of numbers, with a puzzle in each row.
  Batch(const py::buffer& array, sudoku::ReadOptions options);

  size_t size() const { return size_; }
  // It refers to the batch.
  sudoku::GridList grids() const;
  sudoku::Record At(size_t position) const;

 private:
  using Digits = std::span<const uint8_t>;

  sudoku::GridSource SourceAt(size_t position) const;

  sudoku::ReadOptions options_;
  size_t size_ = 0;
  py::tuple owners_;  // Of what `items_` points to.
  std::vector<sudoku::GridSource> items_;
  std::unique_ptr<uint8_t[]> rows_;  // In place of `items_`, for an array.
  size_t row_length_ = 0;
};

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_BATCH_H_

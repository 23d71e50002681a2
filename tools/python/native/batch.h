// The puzzles of one call, in a form that threads can read without the GIL.

#ifndef TOOLS_PYTHON_NATIVE_BATCH_H_
#define TOOLS_PYTHON_NATIVE_BATCH_H_

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "sudoku/io/grid_decoder.h"
#include "tools/python/native/record.h"

namespace gavotte::python {

// Immutable. Later changes to the list or the array do not reach it.
class Batch {
 public:
  // Each is text, bytes with one value per cell, or a record.
  Batch(const py::list& puzzles, io::ReadOptions options);
  // A contiguous array of numbers, with a puzzle in each row.
  Batch(const py::buffer& array, io::ReadOptions options);

  size_t size() const { return size_; }
  const io::ReadOptions& options() const { return options_; }

  // Fills a record that is as `RecordBatch::Add` leaves it.
  void Decode(size_t position, io::GridDecoder& decoder,
              io::Record& record) const;
  io::Record At(size_t position) const;

 private:
  using Digits = std::span<const uint8_t>;

  io::ReadOptions options_;
  size_t size_ = 0;
  py::tuple owners_;  // Of what `items_` points to.
  std::vector<std::variant<std::string_view, Digits, const io::Record*>> items_;
  std::unique_ptr<uint8_t[]> rows_;  // In place of `items_`, for an array.
  size_t row_length_ = 0;
};

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_BATCH_H_

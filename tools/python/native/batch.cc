#include "tools/python/native/batch.h"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

#include "tools/python/native/call.h"

namespace gavotte::python {
namespace {

constexpr uint8_t kNoDigit = 255;

// 0, -1 and NaN are blanks.
template <typename Number>
uint8_t DigitOf(Number value) {
  if constexpr (std::is_floating_point_v<Number>) {
    if (value > 0 && value < kNoDigit && value == static_cast<uint8_t>(value))
      return static_cast<uint8_t>(value);
    return value == 0 || value == -1 || std::isnan(value) ? 0 : kNoDigit;
  } else {
    if (std::cmp_equal(value, -1)) return 0;
    return std::in_range<uint8_t>(value) ? value : kNoDigit;
  }
}

template <typename Number>
void ConvertCells(const void* numbers, std::span<uint8_t> digits) {
  const auto* const values = static_cast<const Number*>(numbers);
  // Nearly all arrays hold only bytes, and this loop vectorises.
  if constexpr (std::is_integral_v<Number>) {
    Number seen = 0;
    for (size_t i = 0; i < digits.size(); ++i) {
      seen |= values[i];
      digits[i] = static_cast<uint8_t>(values[i]);
    }
    if (std::in_range<uint8_t>(seen)) return;
  }
  std::transform(values, values + digits.size(), digits.begin(),
                 DigitOf<Number>);
}

using CellConverter = void (*)(const void*, std::span<uint8_t>);

CellConverter ConverterFor(const py::buffer_info& array) {
  switch (array.format.size() == 1 ? array.format[0] : 0) {
    case 'B':
      return ConvertCells<uint8_t>;
    case 'b':
      return ConvertCells<int8_t>;
    case 'h':
      return ConvertCells<int16_t>;
    case 'i':
      return ConvertCells<int32_t>;
    case 'd':
      return ConvertCells<double>;
    case 'l':
    case 'q':
      return array.itemsize == sizeof(int64_t) ? ConvertCells<int64_t>
                                               : ConvertCells<int32_t>;
    default:
      throw py::type_error("cannot read numbers of the format " + array.format);
  }
}

}  // namespace

Batch::Batch(const py::list& puzzles, sudoku::ReadOptions options)
    : options_(std::move(options)), size_(puzzles.size()), owners_(puzzles) {
  items_.reserve(size_);
  for (const py::handle puzzle : owners_) {
    if (py::isinstance<py::str>(puzzle)) {
      Py_ssize_t length = 0;
      const char* const text = PyUnicode_AsUTF8AndSize(puzzle.ptr(), &length);
      if (text == nullptr) PyErr_Clear();  // Half a surrogate pair: no puzzle.
      items_.emplace_back(text == nullptr ? std::string_view("?")
                                          : std::string_view(text, length));
    } else if (py::isinstance<py::bytes>(puzzle)) {
      const auto bytes = puzzle.cast<std::string_view>();
      items_.emplace_back(
          Digits(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()));
    } else {
      items_.emplace_back(&puzzle.cast<const sudoku::Record&>());
    }
  }
}

Batch::Batch(const py::buffer& array, sudoku::ReadOptions options)
    : options_(std::move(options)) {
  const py::buffer_info info = array.request();
  if (info.ndim != 2 || PyBuffer_IsContiguous(info.view(), 'C') == 0)
    throw py::type_error("the array must be contiguous, with two dimensions");
  const CellConverter convert = ConverterFor(info);
  size_ = info.shape[0];
  row_length_ = info.shape[1];
  rows_ = std::make_unique_for_overwrite<uint8_t[]>(size_ * row_length_);
  const GilRelease release;
  convert(info.ptr, {rows_.get(), size_ * row_length_});
}

sudoku::GridSource Batch::SourceAt(size_t position) const {
  if (rows_) return Digits(rows_.get() + position * row_length_, row_length_);
  return items_[position];
}

sudoku::GridList Batch::grids() const {
  return {size_, [this](size_t position) { return SourceAt(position); },
          options_};
}

sudoku::Record Batch::At(size_t position) const {
  if (position >= size_) throw py::index_error();
  return WithoutLeftovers(ReadGrid(SourceAt(position), options_));
}

void BindBatch(py::module_& native) {
  // Of a request, only the options for reading count.
  py::class_<Batch>(native, "Batch")
      .def(py::init(
          [](const py::list& puzzles, const service::Request* request) {
            return Batch(puzzles, request != nullptr ? request->read
                                                     : sudoku::ReadOptions());
          }))
      .def_static("of_array",
                  [](const py::buffer& array, const service::Request& request) {
                    return Batch(array, request.read);
                  })
      .def("__len__", &Batch::size)
      .def("at", &Batch::At);
}

}  // namespace gavotte::python

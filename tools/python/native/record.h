// Records as Python holds them: they point into no reader.

#ifndef TOOLS_PYTHON_NATIVE_RECORD_H_
#define TOOLS_PYTHON_NATIVE_RECORD_H_

#include <optional>
#include <string>

#include "sudoku/io/parser.h"
#include "sudoku/io/record.h"
#include "tools/python/native/bindings.h"

namespace gavotte::python {

namespace io = sudoku::io;

// Takes the rules as JSON.
io::ReadOptions MakeReadOptions(const std::optional<std::string>& rules,
                                const std::optional<std::string>& symbols);

// A copy that outlives the reader and its options. Needs the GIL.
io::Record Detach(io::Record record);

py::bytes ToBytes(const sudoku::Grid& grid);

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_RECORD_H_

// Records as Python holds them.

#ifndef TOOLS_PYTHON_NATIVE_RECORD_H_
#define TOOLS_PYTHON_NATIVE_RECORD_H_

#include <optional>
#include <string>
#include <vector>

#include "sudoku/read.h"
#include "sudoku/record.h"
#include "tools/python/native/bindings.h"

namespace gavotte::python {

// Takes the rules as JSON.
sudoku::ReadOptions MakeReadOptions(
    const std::optional<std::string>& rules,
    const std::optional<std::string>& symbols,
    std::vector<std::string> ignored_fields = {});

// Python compares and pickles every member, so this clears what has no meaning
// in a malformed record. Python also keeps the name of the file itself.
sudoku::Record WithoutLeftovers(sudoku::Record record);

py::bytes ToBytes(const sudoku::Grid& grid);

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_RECORD_H_

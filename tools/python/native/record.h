// Records as Python holds them.

#ifndef TOOLS_PYTHON_NATIVE_RECORD_H_
#define TOOLS_PYTHON_NATIVE_RECORD_H_

#include "sudoku/record.h"
#include "tools/python/native/bindings.h"

namespace gavotte::python {

// Python compares and pickles every member, so this clears what has no meaning
// in a malformed record. Python also keeps the name of the file itself.
sudoku::Record WithoutLeftovers(sudoku::Record record);

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_RECORD_H_

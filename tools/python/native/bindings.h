// The parts of the module `gavotte._native`, each in the file of its name.
// gavotte/_native.pyi describes them; the package's Python code is their only
// user.

#ifndef TOOLS_PYTHON_NATIVE_BINDINGS_H_
#define TOOLS_PYTHON_NATIVE_BINDINGS_H_

#include "pybind11/pybind11.h"
#include "pybind11/stl.h"

namespace gavotte::python {

namespace py = pybind11;

void BindRequest(py::module_& native);
void BindRecord(py::module_& native);
void BindBatch(py::module_& native);
void BindFindings(py::module_& native);
void BindQuickCheck(py::module_& native);
void BindCover(py::module_& native);

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_BINDINGS_H_

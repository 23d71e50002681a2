#include "dlx/search.h"
#include "tools/python/native/bindings.h"
#include "tools/python/native/call.h"

PYBIND11_MODULE(_native, native) {
  native.attr("VERSION") = GAVOTTE_VERSION;
  native.attr("SPLIT_VERSION") = gavotte::dlx::kSplitVersion;
  gavotte::python::NoteMainThread();
  gavotte::python::BindRequest(native);
  gavotte::python::BindRecord(native);
  gavotte::python::BindBatch(native);
  gavotte::python::BindFindings(native);
  gavotte::python::BindQuickCheck(native);
  gavotte::python::BindCover(native);
}

// Checks one ordinary puzzle on the calling thread, without giving up the GIL.
//
// Starting a thread that Ctrl-C can interrupt costs a hundred times as much as
// a typical check. So one puzzle first gets a search too short to need that.

#ifndef TOOLS_PYTHON_NATIVE_QUICK_CHECK_H_
#define TOOLS_PYTHON_NATIVE_QUICK_CHECK_H_

#include <cstdint>
#include <optional>

#include "dlx/limits.h"
#include "sudoku/checker.h"
#include "sudoku/record.h"

namespace gavotte::python {

// Nothing, unless the record is a classic 9x9 that is decided long before any
// of the limits. The result is then that of a full check.
std::optional<sudoku::CheckResult> CheckQuickly(const sudoku::Record& record,
                                                uint64_t max_solutions,
                                                const dlx::Limits& limits = {});

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_QUICK_CHECK_H_

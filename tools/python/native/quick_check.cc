#include "tools/python/native/quick_check.h"

#include <string_view>

#include "sudoku/read.h"
#include "sudoku/report.h"
#include "tools/python/native/bindings.h"

namespace gavotte::python {
namespace {

// These take under a millisecond, and settle nearly all of the hardest puzzles.
constexpr uint64_t kQuickNodes = 2000;
constexpr absl::Duration kAmpleTime = absl::Milliseconds(10);

py::object TextOrNone(const sudoku::Record& record, const sudoku::Grid& grid) {
  if (grid.empty()) return py::none();
  return py::str(record.symbols.Format(grid));
}

// The verdict, the two solutions as text and the reason, or None.
py::object CheckText(const py::str& text, uint64_t max_solutions) {
  Py_ssize_t length = 0;
  const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &length);
  if (bytes == nullptr) {
    PyErr_Clear();  // Half a surrogate pair, which the full check reports.
    return py::none();
  }
  const sudoku::Record record =
      sudoku::ReadGrid(std::string_view(bytes, length));
  if (!record.symbols.is_standard() || record.has_claim) return py::none();
  const std::optional<sudoku::CheckResult> found =
      CheckQuickly(record, max_solutions);
  if (!found) return py::none();
  const std::string reason = sudoku::ReasonOf({record, *found});
  return py::make_tuple(
      VerdictName(found->verdict), TextOrNone(record, found->solution),
      TextOrNone(record, found->other_solution),
      reason.empty() ? py::object(py::none()) : py::str(reason));
}

}  // namespace

std::optional<sudoku::CheckResult> CheckQuickly(const sudoku::Record& record,
                                                uint64_t max_solutions,
                                                const dlx::Limits& limits) {
  const sudoku::Rules& rules = record.puzzle.rules;
  if (record.malformed() || !record.unread.empty() || rules.size() != 9 ||
      !rules.is_classic() || max_solutions < 1 || max_solutions > 2 ||
      limits.max_nodes < kQuickNodes || limits.timeout < kAmpleTime)
    return std::nullopt;
  // The GIL guards them.
  static auto* const checkers = new sudoku::Checker[2]{
      sudoku::Checker(
          {.max_solutions = 1, .limits = {.max_nodes = kQuickNodes}}),
      sudoku::Checker(
          {.max_solutions = 2, .limits = {.max_nodes = kQuickNodes}})};
  sudoku::CheckResult result = checkers[max_solutions - 1].Check(record.puzzle);
  if (dlx::IsUndecided(result.stop)) return std::nullopt;
  return result;
}

void BindQuickCheck(py::module_& native) {
  native.def("check_text", &CheckText);
}

}  // namespace gavotte::python

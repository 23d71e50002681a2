#include "tools/python/native/quick_check.h"

#include <string_view>

#include "sudoku/read.h"
#include "sudoku/report.h"
#include "tools/python/native/bindings.h"
#include "tools/python/native/values.h"

namespace gavotte::python {
namespace {

// These take under a millisecond, and settle nearly all of the hardest puzzles.
constexpr uint64_t kQuickNodes = 2000;
constexpr absl::Duration kAmpleTime = absl::Milliseconds(10);

// The fields of the result, or None.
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
  return ResultFields::Of(sudoku::RecordKind::kCheck).ToDict({record, *found});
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

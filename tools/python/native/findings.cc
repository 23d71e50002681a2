// Asks the service about a batch of puzzles, and keeps what was found until
// Python asks for it.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tools/python/native/batch.h"
#include "tools/python/native/call.h"
#include "tools/python/native/check_table.h"
#include "tools/python/native/quick_check.h"
#include "tools/python/native/values.h"
#include "tools/service/tasks.h"

namespace gavotte::python {
namespace {

using sudoku::RecordKind;
using sudoku::Verdict;

struct Findings {
  // A check takes less time than its record would, so that is made on demand.
  bool is_only_checks() const {
    return kind == RecordKind::kCheck || kind == RecordKind::kCount;
  }

  void Keep(std::span<const sudoku::Report> reports) {
    checks.Append(reports);
    if (is_only_checks()) return;
    for (const sudoku::Report& report : reports) {
      places.push_back(records.end());
      fields.Write(report, records);
    }
  }

  RecordKind kind;
  CheckTable checks;
  const ResultFields& fields = ResultFields::Of(kind);
  ValueTape records;
  std::vector<size_t> places;
};

bool KeepQuickCheck(const service::Request& request,
                    const sudoku::Record& record, Findings& findings) {
  const uint64_t proof = request.first ? 1 : 2;
  const std::optional<sudoku::CheckResult> found = CheckQuickly(
      record,
      findings.kind == RecordKind::kCount ? request.limit.value_or(0) : proof,
      {request.max_nodes, request.timeout.value_or(absl::InfiniteDuration())});
  if (!found) return false;
  const sudoku::Report report{record, *found};
  findings.Keep({&report, 1});
  return true;
}

// `against` may be null.
Findings Examine(const service::Request& asked, const Batch& batch,
                 const Batch* against) {
  Findings findings{asked.task->record, CheckTable(batch.size())};
  if (findings.is_only_checks() && batch.size() == 1 &&
      KeepQuickCheck(asked, batch.At(0), findings))
    return findings;
  service::Request request = asked;
  request.input.grids = batch.grids();
  if (against != nullptr) request.against.grids = against->grids();
  ServeInterruptibly(
      request, {.take_reports = [&](std::span<const sudoku::Report> reports) {
        findings.Keep(reports);
      }});
  return findings;
}

py::list ListVerdicts(const Findings& findings) {
  std::vector<py::str> names;
  for (int verdict = 0; verdict <= static_cast<int>(Verdict::kSolved);
       ++verdict)
    names.emplace_back(VerdictName(static_cast<Verdict>(verdict)));
  py::list verdicts(findings.checks.size());
  for (size_t i = 0; i < findings.checks.size(); ++i)
    verdicts[i] = names[static_cast<int>(findings.checks.verdict(i))];
  return verdicts;
}

// All solutions end to end, with blanks for a puzzle that has none.
py::bytearray JoinSolutions(const Findings& findings, size_t cells) {
  std::string joined(findings.checks.size() * cells, 0);
  for (size_t i = 0; i < findings.checks.size(); ++i) {
    const std::span<const uint8_t> solution = findings.checks.solution(i);
    if (!solution.empty() && solution.size() != cells)
      Require(absl::InvalidArgumentError(
          "the puzzles have different sizes, so no array holds them"));
    std::copy(solution.begin(), solution.end(), &joined[i * cells]);
  }
  return {joined.data(), joined.size()};
}

py::dict FieldsAt(const Findings& findings, size_t position,
                  const sudoku::Record& record) {
  return findings.is_only_checks()
             ? findings.fields.ToDict({record, findings.checks.At(position)})
             : findings.fields.Read(findings.records,
                                    findings.places.at(position));
}

}  // namespace

void BindFindings(py::module_& native) {
  py::class_<Findings>(native, "Findings")
      .def(py::init(&Examine))
      .def("verdicts", &ListVerdicts)
      .def("solutions", &JoinSolutions)
      .def("fields", &FieldsAt)
      .def("has_wrong_claim", [](const Findings& findings, size_t position,
                                 const sudoku::Record& record) {
        return sudoku::HasWrongClaim({record, findings.checks.At(position)});
      });
}

}  // namespace gavotte::python

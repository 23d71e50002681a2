// Checks, counts, rates or repairs a batch on many threads, and keeps what was
// found until Python asks for it.

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "sudoku/batch.h"
#include "sudoku/book.h"
#include "sudoku/repair.h"
#include "sudoku/write.h"
#include "tools/python/native/batch.h"
#include "tools/python/native/call.h"
#include "tools/python/native/check_table.h"
#include "tools/python/native/quick_check.h"

namespace gavotte::python {
namespace {

using sudoku::CheckResult;
using sudoku::Verdict;

// What a report points to, beyond its check.
struct Answers {
  std::optional<sudoku::Difficulty> difficulty;
  sudoku::Diagnosis diagnosis;
  std::string refusal;
  std::string steps;  // As the command writes them in JSON.
  std::vector<sudoku::DigitSet> marks;
};

struct Findings {
  CheckTable checks;
  std::vector<Answers> answers;  // Empty after a plain check.
};

class KeepingHandler final : public sudoku::BatchHandler {
 public:
  KeepingHandler(Findings& findings, bool has_answers)
      : findings_(findings), has_answers_(has_answers) {}

  bool Finish(std::span<sudoku::Report> reports) override {
    findings_.checks.Append(reports);
    if (!has_answers_) return true;
    for (const sudoku::Report& report : reports) {
      Answers& answers = findings_.answers.emplace_back();
      if (report.difficulty != nullptr) answers.difficulty = *report.difficulty;
      if (report.diagnosis != nullptr) answers.diagnosis = *report.diagnosis;
      answers.refusal = report.refusal;
      if (report.steps != nullptr)
        sudoku::RecordWriter(sudoku::RecordFormat::kJsonLines,
                             {sudoku::Field::kSteps})
            .Append(report, answers.steps);
      answers.marks = report.record.puzzle.candidates;
    }
    return true;
  }

 private:
  Findings& findings_;
  bool has_answers_;
};

sudoku::GridList GridsOf(const Batch& batch) {
  return {batch.size(),
          [&batch](size_t position) { return batch.SourceAt(position); },
          batch.options()};
}

template <sudoku::Question kQuestion>
Findings Examine(const Batch& batch, const Budget& budget,
                 uint64_t max_solutions) {
  Findings findings{CheckTable(batch.size())};
  if (kQuestion == sudoku::Question::kCheck && batch.size() == 1) {
    const sudoku::Record record = batch.At(0);
    if (const auto found = CheckQuickly(record, max_solutions, budget.limits)) {
      const sudoku::Report report{record, *found};
      findings.checks.Append({&report, 1});
      return findings;
    }
  }
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    ExamineAll(GridsOf(batch),
               {.question = kQuestion,
                .check = {.max_solutions = max_solutions,
                          .limits = budget.LimitsWith(cancel)},
                .threads = budget.threads},
               [&] {
                 return std::make_unique<KeepingHandler>(
                     findings, kQuestion != sudoku::Question::kCheck);
               });
  });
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

py::tuple DescribeCheck(const Findings& findings, size_t position,
                        const sudoku::Record& record) {
  const CheckResult found = findings.checks.At(position);
  sudoku::Report report{record, found};
  if (!findings.answers.empty())
    report.refusal = findings.answers[position].refusal;
  std::string reason = ReasonOf(report);
  if (reason.empty() && found.verdict == Verdict::kUndecided)
    reason = "out of " + base::ExceededLimit(found.stop);
  std::optional<std::string> claimed;
  if (HasClaimToJudge(report))
    claimed = HasWrongClaim(report) ? "wrong" : "correct";
  return py::make_tuple(VerdictName(found.verdict), ToBytes(found.solution),
                        ToBytes(found.other_solution), ToPython(reason),
                        claimed);
}

std::pair<uint64_t, bool> DescribeCount(const Findings& findings,
                                        size_t position) {
  const CheckResult found = findings.checks.At(position);
  return {found.count, found.stop == dlx::Stop::kLimit};
}

py::object DescribeWalk(const Findings& findings, size_t position) {
  const std::optional<sudoku::Difficulty>& found =
      findings.answers.at(position).difficulty;
  if (!found) return py::none();
  std::optional<std::string_view> hardest;
  if (found->hardest) hardest = TechniqueName(*found->hardest);
  return py::make_tuple(found->rating / 10.0,
                        sudoku::GradeName(sudoku::GradeOf(found->rating)),
                        hardest, found->lower_bound, found->used.Names());
}

py::tuple DescribeDiagnosis(const Findings& findings, size_t position,
                            const sudoku::Record& record) {
  const sudoku::Diagnosis& found = findings.answers.at(position).diagnosis;
  py::list fixes;
  for (const sudoku::Fix& fix : found.fixes) {
    sudoku::Record mended = record;
    mended.puzzle = Mend(record.puzzle, fix);
    fixes.append(std::move(mended));
  }
  return py::make_tuple(found.conflict, found.open_cells, fixes, found.proved,
                        sudoku::FormatRules(found.conflict_rules));
}

sudoku::Record WithMarks(const Findings& findings, size_t position,
                         sudoku::Record record) {
  record.puzzle.candidates = findings.answers.at(position).marks;
  return record;
}

py::str MakeBook(const Batch& batch, const Budget& budget,
                 const std::string& title, bool as_svg, bool answers,
                 size_t per_page, bool sections, bool grades) {
  class Binder final : public sudoku::BatchHandler {
   public:
    explicit Binder(sudoku::Book& book) : book_(book) {}
    bool Finish(std::span<sudoku::Report> reports) override {
      for (const sudoku::Report& report : reports) book_.Add(report);
      return true;
    }

   private:
    sudoku::Book& book_;
  };
  std::string document;
  absl::Status status;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    sudoku::Book book({title, as_svg, answers, per_page, sections});
    ExamineAll(GridsOf(batch),
               {.question =
                    grades ? sudoku::Question::kRate : sudoku::Question::kCheck,
                .check = {.limits = budget.LimitsWith(cancel)},
                .threads = budget.threads},
               [&] { return std::make_unique<Binder>(book); });
    status = book.Write([&](std::string_view text) {
      document += text;
      return !cancel;
    });
  });
  Require(status);
  return ToPython(document);
}

template <sudoku::Question kQuestion>
Findings ExamineProper(const Batch& batch, const Budget& budget) {
  return Examine<kQuestion>(batch, budget, 2);
}

}  // namespace

void BindFindings(py::module_& native) {
  py::class_<Findings>(native, "Findings")
      .def("verdicts", &ListVerdicts)

      .def("solutions", &JoinSolutions)
      .def("check", &DescribeCheck)
      .def("has_wrong_claim",
           [](const Findings& findings, size_t position,
              const sudoku::Record& record) {
             return sudoku::HasWrongClaim(
                 {record, findings.checks.At(position)});
           })
      .def("count", &DescribeCount)
      .def("walk", &DescribeWalk)
      .def("diagnosis", &DescribeDiagnosis)
      .def("marked", &WithMarks)
      .def("steps", [](const Findings& findings, size_t position) {
        return ToPython(findings.answers.at(position).steps);
      });
  native.def("check", &Examine<sudoku::Question::kCheck>);
  native.def("rate", &ExamineProper<sudoku::Question::kRate>);
  native.def("explain", &ExamineProper<sudoku::Question::kExplain>);
  native.def("hint", &ExamineProper<sudoku::Question::kHint>);
  native.def("repair", &ExamineProper<sudoku::Question::kRepair>);
  native.def("candidates", &ExamineProper<sudoku::Question::kCandidates>);
  native.def("book", &MakeBook);
}

}  // namespace gavotte::python

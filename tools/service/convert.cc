// convert: the same puzzles in another form, or one puzzle's model.

#include <atomic>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "sudoku/write.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

class ConvertPresenter final : public Presenter {
 public:
  using Presenter::Presenter;

  bool WritesPuzzles(bool /*is_lines*/) const override { return true; }

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    const sudoku::Record& record = report.record;
    if (record.malformed()) remarks += Faults(report);
    AppendRecordText(record, out);
    if (!record.malformed() && !report.result.solution.empty())
      AppendClaimText(record, out);
  }
};

class LinkPresenter final : public Presenter {
 public:
  LinkPresenter(const Session& session, std::atomic<bool>& failed)
      : Presenter(session), failed_(failed) {}

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    // A comment keeps the lines in step with the records.
    if (report.record.malformed()) {
      remarks += Faults(report);
      return AppendRecordLine(report.record, out);
    }
    const absl::StatusOr<std::string> link = FpuzzlesLink(report.record);
    absl::StrAppend(&out, link.value_or("# does not fit"), "\n");
    if (link.ok()) return;
    failed_ = true;
    absl::StrAppend(&remarks, PlaceOf(report.record), link.status().message(),
                    "\n");
  }

 private:
  std::atomic<bool>& failed_;
};

Outcome WriteModel(Session& session) {
  const Request& request = session.request();
  sudoku::Reader reader(request.input.inputs, request.read);
  const std::vector<sudoku::Record> records =
      reader.Read(1, &session.cancel_flag());
  if (records.size() > 1 || !reader.Read(1, &session.cancel_flag()).empty())
    return Failure(absl::InvalidArgumentError(
        "`to` takes one puzzle, and there are several"));
  if (session.cancelled()) return {Code::kCancelled, Extent::kNone};
  if (records.empty() || !reader.errors().empty())
    return Failure(absl::InvalidArgumentError(
        reader.errors().empty() ? "`to` takes a text or a file"
                                : reader.errors().front()));
  const sudoku::Record& record = records.front();
  if (record.malformed())
    return Failure(absl::InvalidArgumentError(sudoku::ReasonOf({record, {}})));
  if (!record.unread.empty()) {
    // The model has only the rules that are data.
    sudoku::CheckResult result =
        sudoku::Checker({.limits = session.limits()}).Check(record.puzzle);
    AllowForUnread(record, result);
    if (session.cancelled()) return {Code::kCancelled, Extent::kNone};
    if (result.verdict == sudoku::Verdict::kUndecided) {
      session.Warn(PlaceOf(record) + sudoku::ReasonOf({record, result}));
      return {Code::kUndecided, Extent::kNone};
    }
  }
  if (absl::Status status = session.Begin(); !status.ok())
    return Failure(status);
  session.Write(request.to_model(record.puzzle));
  return {};
}

Outcome ConvertPuzzles(Session& session) {
  if (session.request().to_model != nullptr) return WriteModel(session);
  std::atomic<bool> failed = false;
  return RunOnPuzzles(
      session,
      {.question = Question::kNone,
       .new_presenter = session.format() == "fpuzzles"
                            ? Presenting<LinkPresenter>(session, failed)
                            : Presenting<ConvertPresenter>(session),
       .judges = PuzzleRun::Judges::kNothing,
       .misfits = &failed});
}

}  // namespace

Task ConvertTask() {
  const std::vector<Named<decltype(Request::to_model)>> models = {
      {sudoku::KnuthModel, "dlx"},
      {sudoku::CnfModel, "cnf"},
      {sudoku::LpModel, "lp"}};
  return {.name = "convert",
          .about = "Write the same puzzles in another form",
          .options = Gather(PuzzleOptions({"fpuzzles"}),
                            Choice("to", &Request::to_model, models,
                                   "Write one puzzle's model instead")),
          .run = ConvertPuzzles,
          .record = sudoku::RecordKind::kConvert};
}

}  // namespace gavotte::service

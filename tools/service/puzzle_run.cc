#include "tools/service/puzzle_run.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/spool.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "tools/service/inputs.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

using sudoku::Verdict;
using Judges = PuzzleRun::Judges;

struct Tally {
  uint64_t operator[](Verdict verdict) const {
    return verdicts[static_cast<int>(verdict)];
  }

  void Add(const Tally& other) {
    records += other.records;
    for (size_t i = 0; i < verdicts.size(); ++i)
      verdicts[i] += other.verdicts[i];
    wrong_claims += other.wrong_claims;
    full += other.full;
    failed += other.failed;
    appended += other.appended;
    unread += other.unread;
    nodes += other.nodes;
    methods.Add(other.methods);
  }

  uint64_t records = 0;
  std::array<uint64_t, 6> verdicts = {};
  uint64_t wrong_claims = 0;
  uint64_t full = 0;  // Grids without a blank.
  // Sound records that were refused, or met an internal error.
  uint64_t failed = 0;
  uint64_t appended = 0;  // Written with their rules after the grid.
  uint64_t unread = 0;    // Records with unread parts.
  uint64_t nodes = 0;
  dlx::Statistics methods;  // Only on request.
};

// What the batches of one run share.
struct Shared {
  Shared(Session& session, const PuzzleRun& run,
         std::optional<sudoku::RecordWriter> writer)
      : session(session),
        run(run),
        is_lines(session.format() == "line"),
        is_page(session.format() == "html" || session.format() == "svg"),
        writer(std::move(writer)),
        input(session.request().input, session.request().read) {}

  // Writes one or more whole records.
  bool Emit(std::string_view text) {
    if (text.empty()) return session.Write(text);
    const bool first = !std::exchange(wrote_record, true);
    if (writer && !first) session.Write(writer->separator());
    // In text, an empty line only separates records.
    if (!writer && first && text[0] == '\n') text.remove_prefix(1);
    return session.Write(text);
  }

  absl::Status EmitSorted() {
    constexpr size_t kBytesAtOnce = size_t{1} << 16;
    std::string pending;
    const absl::Status status =
        sorted.Replay([&](int /*key*/, std::string_view record) {
          if (writer && !pending.empty()) pending += writer->separator();
          pending += record;
          return pending.size() < kBytesAtOnce ||
                 (Emit(std::exchange(pending, "")) && !session.cancelled());
        });
    Emit(pending);
    return status;
  }

  Session& session;
  const PuzzleRun& run;
  const bool is_lines;
  const bool is_page;
  // For the forms that programs read.
  const std::optional<sudoku::RecordWriter> writer;
  PuzzleInput input;
  Tally tally;
  bool wrote_record = false;
  base::Spool sorted;
};

class WritingHandler final : public sudoku::BatchHandler {
 public:
  explicit WritingHandler(Shared& shared)
      : shared_(shared), presenter_(shared.run.new_presenter()) {}

  void Prepare(std::span<Report> reports) override {
    presenter_->Prepare(reports);
    if (!shared_.run.writes_in_sequence) Write(reports);
  }

  bool Finish(std::span<Report> reports) override {
    presenter_->Sequence(reports);
    if (shared_.run.writes_in_sequence) Write(reports);
    if (shared_.session.gives_reports()) shared_.session.GiveReports(reports);
    shared_.tally.Add(tally_);
    for (const auto& [key, record] : to_sort_) shared_.sorted.Add(key, record);
    const bool written = shared_.Emit(text_);
    shared_.session.Remark(remarks_);
    const uint64_t records = shared_.tally.records;
    shared_.session.ShowProgress({.fraction = shared_.input.progress(records),
                                  .count = records,
                                  .noun = "puzzle"});
    return written;
  }

 private:
  void Write(std::span<const Report> reports) {
    text_.clear();
    remarks_.clear();
    to_sort_.clear();
    tally_ = {.records = reports.size()};
    if (shared_.session.gives_reports()) return;
    const std::vector<Verdict>& only = shared_.session.request().only;
    const bool wants_stats = shared_.session.request().stats;
    for (const Report& report : reports) {
      const sudoku::CheckResult& result = report.result;
      ++tally_.verdicts[static_cast<int>(result.verdict)];
      tally_.nodes += result.nodes;
      if (wants_stats) tally_.methods.Add(result.statistics);
      const sudoku::Grid& clues = report.record.puzzle.clues;
      if (!report.record.malformed() &&
          std::memchr(clues.data(), 0, clues.size()) == nullptr)
        ++tally_.full;
      if (report.record.has_claim && shared_.run.judges == Judges::kPuzzles &&
          HasWrongClaim(report))
        ++tally_.wrong_claims;
      if (!result.status.ok()) Complain(report);
      if (!report.record.unread.empty() && !report.record.malformed())
        ++tally_.unread;
      if (!only.empty() && std::ranges::count(only, result.verdict) == 0)
        continue;
      // A task that gives no verdicts merely goes without the rating.
      const bool refused =
          !report.refusal.empty() && shared_.run.judges != Judges::kNothing;
      if (refused) Complain(report);
      if (!presenter_->IsShown(report)) {
        if (report.record.malformed()) remarks_ += presenter_->Faults(report);
        continue;
      }
      if (shared_.writer || !refused) WriteRecord(report);
      if (shared_.run.sort_key && !text_.empty())
        to_sort_.emplace_back(shared_.run.sort_key(report),
                              std::exchange(text_, ""));
    }
  }

  void WriteRecord(const Report& report) {
    if (shared_.writer) return shared_.writer->Append(report, text_);
    if (shared_.is_page) return presenter_->WriteHtml(report, text_, remarks_);
    if (!report.record.puzzle.rules.is_classic() &&
        !report.record.malformed() &&
        presenter_->WritesPuzzles(shared_.is_lines))
      ++tally_.appended;
    if (!shared_.is_lines)
      return presenter_->WriteText(report, text_, remarks_);
    if (report.record.malformed()) remarks_ += presenter_->Faults(report);
    presenter_->WriteLine(report, text_);
  }

  void Complain(const Report& report) {
    ++tally_.failed;
    absl::StrAppend(&remarks_, PlaceOf(report.record),
                    shared_.session.Reword(ReasonOf(report)), "\n");
  }

  Shared& shared_;
  std::unique_ptr<Presenter> presenter_;
  std::string text_;
  std::string remarks_;
  std::vector<std::pair<int, std::string>> to_sort_;
  Tally tally_;
};

std::string Summarise(const Shared& shared, const std::string& time) {
  const Tally& tally = shared.tally;
  std::vector<std::string> parts;
  for (const Verdict verdict :
       {Verdict::kUnique, Verdict::kSolved, Verdict::kMultiple,
        Verdict::kUnsolvable, Verdict::kUndecided, Verdict::kMalformed}) {
    if (tally[verdict] > 0 && (shared.run.judges != Judges::kNothing ||
                               verdict == Verdict::kMalformed)) {
      parts.push_back(
          absl::StrCat(tally[verdict], " ", text::Absl(VerdictName(verdict))));
    }
  }
  if (tally.wrong_claims > 0)
    parts.push_back(text::Plural(tally.wrong_claims, "wrong claimed solution"));
  if (tally.full > 0)
    parts.push_back(text::Plural(tally.full, "grid") + " already full");
  if (tally.unread > 0)
    parts.push_back(
        absl::StrCat(tally.unread, " with unread prose or drawings"));
  if (shared.session.request().stats)
    parts.push_back(DescribeWork(tally.nodes, tally.methods));
  return absl::StrCat(text::Plural(tally.records, "puzzle"), time,
                      parts.empty() ? "" : ": ", absl::StrJoin(parts, ", "));
}

Code CodeOf(const Tally& tally, const PuzzleRun& run, bool further_finding) {
  const Judges judges = run.judges;
  if (tally[Verdict::kMalformed] + tally.failed > 0) return Code::kError;
  const uint64_t faults = tally[Verdict::kMultiple] +
                          tally[Verdict::kUnsolvable] +
                          (run.replaces_claims ? 0 : tally.wrong_claims);
  if (further_finding || (judges == Judges::kPuzzles && faults > 0))
    return Code::kFinding;
  return judges != Judges::kNothing && tally[Verdict::kUndecided] > 0
             ? Code::kUndecided
             : Code::kOk;
}

}  // namespace

void Presenter::WriteLine(const Report& report, std::string& out) const {
  AppendRecordLine(report.record, out);
}

void AppendRecordLine(const sudoku::Record& record, std::string& out) {
  if (!record.malformed()) return sudoku::AppendPuzzleLine(record, out);
  absl::StrAppend(&out, "# malformed", record.source_text.empty() ? "" : ": ",
                  text::Printable(record.source_text), "\n");
}

void AppendRecordText(const sudoku::Record& record, std::string& out) {
  out += '\n';
  if (record.malformed()) return AppendRecordLine(record, out);
  sudoku::AppendPuzzleText(record, out);
}

void MakePage(const std::string& title, Session& session, PuzzleRun& run) {
  if (session.format() != "html") return;
  run.opening = sudoku::HtmlOpening(title) + sudoku::HtmlHeading(title);
  run.closing = [&session](const std::string& summary) {
    session.Write(sudoku::HtmlCard(summary, "", "") + sudoku::HtmlClosing());
    return absl::OkStatus();
  };
}

Outcome RunOnPuzzles(Session& session, const PuzzleRun& run) {
  const Request& request = session.request();
  auto writer =
      ChooseWriter(session, run.record.value_or(request.task->record));
  if (!writer.ok()) return Failure(writer.status());
  Shared shared(session, run, *std::move(writer));
  if (absl::Status status = session.Begin(); !status.ok())
    return Failure(status);
  if (shared.writer) session.Write(shared.writer->Header());
  if (shared.is_page) session.Write(run.opening);
  if (request.engine == sudoku::Engine::kSat) WarnIfNoSatEngine(session);
  shared.input.ExamineAll(
      {.question = run.question,
       .check = {request.engine, run.max_solutions, session.limits()},
       .techniques = request.techniques.empty() ? sudoku::TechniqueSet::All()
                                                : request.techniques,
       .threads = request.threads},
      [&shared] { return std::make_unique<WritingHandler>(shared); });
  if (absl::Status status =
          session.cancelled() ? absl::OkStatus() : shared.EmitSorted();
      !status.ok())
    return Failure(status);
  if (shared.writer) session.Write(shared.writer->Footer());

  const std::vector<std::string> errors = shared.input.errors();
  for (const std::string& error : errors) session.Warn(error);
  WarnOfAppendedRules(shared.tally.appended, session);
  if (shared.is_page && run.closing && !session.cancelled()) {
    if (absl::Status status = run.closing(Summarise(shared, "")); !status.ok())
      return Failure(status);
  }
  std::string summary =
      Summarise(shared, " in " + FormatSeconds(session.seconds()));
  const bool further_finding = run.sum_up && run.sum_up(summary);
  if (shared.tally.records > 0 && !session.cancelled())
    session.SumUp(DescribeInputs(shared.input.summaries(),
                                 run.judges == Judges::kNothing) +
                  summary);
  if (!errors.empty() || !run.other_input_is_whole)
    return {Code::kError, Extent::kWorthless};
  if (run.misfits != nullptr && *run.misfits)
    return {Code::kError, Extent::kCutShort};
  return {CodeOf(shared.tally, run, further_finding)};
}

absl::StatusOr<std::optional<sudoku::RecordWriter>> ChooseWriter(
    const Session& session, sudoku::RecordKind kind) {
  using enum sudoku::RecordFormat;
  const Request& request = session.request();
  const auto format = FindNamed<sudoku::RecordFormat>(
      {{kJson, "json"}, {kJsonLines, "jsonl"}, {kCsv, "csv"}},
      session.format());
  if (!request.fields.empty() && !format)
    return absl::InvalidArgumentError(
        "`fields` needs `format` json, jsonl or csv");
  for (const Field field : request.fields) {
    if (std::ranges::count(FieldsOf(kind, /*with_stats=*/true), field) == 0)
      return absl::InvalidArgumentError("this command has no field " +
                                        text::Quote(FieldName(field)));
  }
  if (!format || session.gives_reports()) return std::nullopt;
  return sudoku::RecordWriter(
      *format,
      request.fields.empty() ? FieldsOf(kind, request.stats) : request.fields,
      session.client().reword);
}

void WarnOfAppendedRules(uint64_t puzzles, Session& session) {
  if (puzzles == 0) return;
  session.Warn(absl::StrCat(
      "a grid has no room for the rules of ", text::Plural(puzzles, "puzzle"),
      ", so they follow it as JSON, which other programs may not read"));
}

}  // namespace gavotte::service

#include "tools/cli/puzzle_run.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/spool.h"
#include "dlx/base/text.h"
#include "sudoku/render.h"
#include "tools/cli/output.h"
#include "tools/cli/progress.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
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
};

// Later fields go last, so that the other columns of a table keep their places.
std::vector<Field> OfferedFields(const PuzzleRun& run, bool stats) {
  std::vector<Field> fields = run.fields;
  if (stats) fields.insert(fields.end(), {Field::kNodes, Field::kSeconds});
  fields.push_back(Field::kUnread);
  if (run.rewrites) fields.push_back(Field::kSourceText);
  return fields;
}

// What the batches of one run share.
struct Shared {
  Shared(const PuzzleFlags& flags, const PuzzleRun& run)
      : flags(flags),
        run(run),
        is_lines(flags.output.format() == "line"),
        is_page(flags.output.format() == "html" ||
                flags.output.format() == "svg"),
        reader(flags.NewReader(flags.paths())) {
    if (const auto format = flags.record_format())
      writer.emplace(*format, flags.fields.empty()
                                  ? OfferedFields(run, flags.search.stats())
                                  : flags.fields);
  }

  // Writes one or more whole records.
  bool Emit(std::string_view text) {
    if (text.empty()) return output.Write(text);
    const bool first = !std::exchange(wrote_record, true);
    if (writer && !first) output.Write(writer->separator());
    // In text, an empty line only separates records.
    if (!writer && first && text[0] == '\n') text.remove_prefix(1);
    return output.Write(text);
  }

  absl::Status EmitSorted() {
    constexpr size_t kBytesAtOnce = size_t{1} << 16;
    std::string pending;
    const absl::Status status =
        sorted.Replay([&](int /*key*/, std::string_view record) {
          if (writer && !pending.empty()) pending += writer->separator();
          pending += record;
          return pending.size() < kBytesAtOnce ||
                 (Emit(std::exchange(pending, "")) && !StopFlag());
        });
    Emit(pending);
    return status;
  }

  const PuzzleFlags& flags;
  const PuzzleRun& run;
  const bool is_lines;
  const bool is_page;
  // For the forms that programs read.
  std::optional<sudoku::RecordWriter> writer;
  sudoku::Reader reader;
  Output output;
  Progress progress;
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

    shared_.tally.Add(tally_);

    if (!text_.empty() || !remarks_.empty()) shared_.progress.Clear();
    for (const auto& [key, record] : to_sort_) shared_.sorted.Add(key, record);
    const bool written = shared_.Emit(text_);
    std::fputs(remarks_.c_str(), stderr);
    shared_.progress.Update(shared_.reader.progress(), shared_.tally.records,
                            "puzzle");
    return written;
  }

 private:
  void Write(std::span<const Report> reports) {
    text_.clear();
    remarks_.clear();

    to_sort_.clear();
    tally_ = {.records = reports.size()};
    const std::vector<Verdict>& only = shared_.flags.only;
    for (const Report& report : reports) {
      const sudoku::CheckResult& result = report.result;
      ++tally_.verdicts[static_cast<int>(result.verdict)];
      tally_.nodes += result.nodes;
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
      // A command that gives no verdicts merely goes without the rating.
      const bool refused =
          !report.refusal.empty() && shared_.run.judges != Judges::kNothing;
      if (refused) Complain(report);
      if (!presenter_->IsShown(report)) {
        if (report.record.malformed()) remarks_ += DescribeFaults(report);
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
    if (report.record.malformed()) remarks_ += DescribeFaults(report);
    presenter_->WriteLine(report, text_);
  }

  void Complain(const Report& report) {
    ++tally_.failed;
    absl::StrAppend(&remarks_, PlaceOf(report.record), ReasonOf(report), "\n");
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
  if (shared.flags.search.stats())
    parts.push_back(text::Plural(tally.nodes, "node"));
  return absl::StrCat(text::Plural(tally.records, "puzzle"), time,
                      parts.empty() ? "" : ": ", absl::StrJoin(parts, ", "));
}

Exit ExitOf(const Tally& tally, const PuzzleRun& run, bool further_finding) {
  const Judges judges = run.judges;
  if (tally[Verdict::kMalformed] + tally.failed > 0) return Exit::kError;
  const uint64_t faults = tally[Verdict::kMultiple] +
                          tally[Verdict::kUnsolvable] +
                          (run.replaces_claims ? 0 : tally.wrong_claims);
  if (further_finding || (judges == Judges::kPuzzles && faults > 0))
    return Exit::kFinding;
  return judges != Judges::kNothing && tally[Verdict::kUndecided] > 0
             ? Exit::kUndecided
             : Exit::kOk;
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

void MakePage(const std::string& title, PuzzleRun& run) {
  run.opening = sudoku::HtmlOpening(title) + sudoku::HtmlHeading(title);
  run.closing = [](const std::string& summary, Output& output) {
    output.Write(sudoku::HtmlCard(summary, "", "") + sudoku::HtmlClosing());
    return absl::OkStatus();
  };
}

Exit RunOnPuzzles(const PuzzleFlags& flags, const PuzzleRun& run) {
  Shared shared(flags, run);
  if (absl::Status status = flags.ValidateFields(
          OfferedFields(run, run.judges != Judges::kNothing));
      !status.ok())
    return Fail(status);
  std::vector<std::string> inputs = flags.paths();
  inputs.push_back(run.other_input);
  if (absl::Status status = shared.output.Open(flags.output, inputs);
      !status.ok())
    return Fail(status);
  if (shared.writer) shared.output.Write(shared.writer->Header());
  if (shared.is_page) shared.output.Write(run.opening);
  ExamineAll(shared.reader,
             flags.batch_options(run.question, run.max_solutions),
             [&shared] { return std::make_unique<WritingHandler>(shared); });
  shared.progress.Clear();
  if (absl::Status status = StopFlag() ? absl::OkStatus() : shared.EmitSorted();
      !status.ok())
    return Fail(status);
  if (shared.writer) shared.output.Write(shared.writer->Footer());

  for (const std::string& error : shared.reader.errors()) Warn(error);
  WarnOfAppendedRules(shared.tally.appended);
  if (shared.is_page && !StopFlag()) {
    if (absl::Status status = run.closing(Summarise(shared, ""), shared.output);
        !status.ok())
      return Fail(status);
  }
  std::string summary =
      Summarise(shared, " in " + FormatSeconds(shared.progress.seconds()));
  const bool further_finding = run.sum_up && run.sum_up(summary);
  if (shared.tally.records > 0 && !StopFlag())
    std::fprintf(stderr, "%s%s\n",
                 DescribeInputs(shared.reader.summaries(),
                                run.judges == Judges::kNothing)
                     .c_str(),
                 summary.c_str());
  if (!shared.reader.errors().empty() || !run.other_input_is_whole)
    return shared.output.Close(Exit::kError, Extent::kWorthless);
  if (run.misfits != nullptr && *run.misfits)
    return shared.output.Close(Exit::kError, Extent::kCutShort);
  return shared.output.Close(ExitOf(shared.tally, run, further_finding));
}

std::vector<Field> FieldsAround(const std::vector<Field>& own) {
  std::vector<Field> fields = {Field::kIndex, Field::kId, Field::kPuzzle,
                               Field::kCandidates};
  fields.insert(fields.end(), own.begin(), own.end());
  fields.insert(fields.end(), {Field::kReason, Field::kRules, Field::kMeta});
  return fields;
}

void WarnOfAppendedRules(uint64_t puzzles) {
  if (puzzles == 0) return;
  Warn(absl::StrCat(
      "a grid has no room for the rules of ", text::Plural(puzzles, "puzzle"),
      ", so they follow it as JSON, which other programs may not read"));
}

std::vector<Field> RatingFields() {
  return {Field::kVerdict, Field::kClaimed,    Field::kRating,    Field::kGrade,
          Field::kHardest, Field::kLowerBound, Field::kTechniques};
}

}  // namespace gavotte::cli
